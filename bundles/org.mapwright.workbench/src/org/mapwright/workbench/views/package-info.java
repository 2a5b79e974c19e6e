/** The views that show the model: objects, coverage, lineage, references and the search by name. */
package org.mapwright.workbench.views;
