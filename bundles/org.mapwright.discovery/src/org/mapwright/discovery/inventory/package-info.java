/** What was discovered: tables with their columns, keys and references. */
package org.mapwright.discovery.inventory;
