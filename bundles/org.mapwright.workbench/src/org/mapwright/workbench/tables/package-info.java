/**
 * The mapping table and the value-set grid, which edit the maps' text for people who do not read
 * code.
 */
package org.mapwright.workbench.tables;
