package org.mapwright.runtime.engine;

import java.util.List;
import org.mapwright.runtime.value.Fault;

/**
 * A computation in a view that some values make fail.
 *
 * @param arguments the values for the fault's message
 */
public record Hazard(Fault fault, Place place, List<String> arguments) {}
