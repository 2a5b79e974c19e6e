/** What checks, tests, runs and previews gave: the Results and Preview views. */
package org.mapwright.workbench.results;
