/** Keeps each project's editor services in step with its files and editors, and its markers. */
package org.mapwright.workbench.projects;
