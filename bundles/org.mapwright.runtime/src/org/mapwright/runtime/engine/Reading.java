package org.mapwright.runtime.engine;

import java.util.List;

/**
 * Some columns of a table, by their places, that a view reads. A bad cell in another is no fault of
 * that view.
 */
public record Reading(String table, List<Integer> columns) {}
