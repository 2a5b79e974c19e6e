/** Works out a column's type and format from its cells. */
package org.mapwright.discovery.values;
