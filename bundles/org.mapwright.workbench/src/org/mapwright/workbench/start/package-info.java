/** The ways into a project: the first screen, and the wizard that starts one. */
package org.mapwright.workbench.start;
