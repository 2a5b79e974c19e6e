package org.mapwright.discovery.profile;

/**
 * A column whose values are keys of a table.
 *
 * @param share of its distinct values that are found there, from 0 to 1
 * @param missing how many are not
 * @param isExact whether all values were compared, and not a sample
 */
public record Link(
    String table,
    String column,
    String target,
    String targetColumn,
    double share,
    long missing,
    boolean isExact) {}
