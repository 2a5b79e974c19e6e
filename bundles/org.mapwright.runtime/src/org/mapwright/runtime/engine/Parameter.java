package org.mapwright.runtime.engine;

import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.DataType;

/**
 * A value that is given for each run.
 *
 * @param fallback the default, in the standard spelling
 */
public record Parameter(String name, DataType type, @Nullable String fallback, Place place) {}
