package org.mapwright.connectors.browse;

import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Position;
import org.mapwright.runtime.value.DataType;

/**
 * A column of a file.
 *
 * @param name as the file has it; made up where it has none, or has it twice
 * @param type null unless the file declares one
 * @param position how a map finds the column, if not by this name
 */
public record FoundColumn(String name, @Nullable DataType type, Position position) {}
