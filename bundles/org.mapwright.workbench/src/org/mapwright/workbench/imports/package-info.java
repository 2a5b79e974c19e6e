/** The wizard that imports structures into a project. */
package org.mapwright.workbench.imports;
