/** Table mappings, chains, trial runs, reruns, the archive and comparisons. */
package org.mapwright.tests.jobs;
