package org.mapwright.runtime.engine;

/**
 * What a job gives a table to read, in place of the table's own files.
 *
 * @param map the Source Map that has the table
 * @param path from the input folder; it may be a pattern
 */
public record JobFile(String map, String table, String path) {}
