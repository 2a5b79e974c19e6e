/** The building blocks of all views: icons, colours, trees, grids, and work off the UI thread. */
package org.mapwright.workbench.widgets;
