/** What the Portal itself keeps, in SQLite. */
package org.mapwright.portal.store;
