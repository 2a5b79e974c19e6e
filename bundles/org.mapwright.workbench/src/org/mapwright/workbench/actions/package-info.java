/** The commands of the menus and the toolbar. */
package org.mapwright.workbench.actions;
