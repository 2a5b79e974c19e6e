/** The job form, the run archive and the comparison of runs. */
package org.mapwright.workbench.jobs;
