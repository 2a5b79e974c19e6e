/** Reads all rows of tables once, and says what is in them. */
package org.mapwright.discovery.profile;
