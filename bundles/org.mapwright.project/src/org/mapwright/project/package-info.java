/** What can be done with a project, written once for all front ends. */
package org.mapwright.project;
