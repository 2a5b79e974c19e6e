/** Finds the tables in files, folders and databases that no map describes yet. */
package org.mapwright.discovery;
