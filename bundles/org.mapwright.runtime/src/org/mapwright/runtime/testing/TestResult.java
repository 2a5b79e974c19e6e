package org.mapwright.runtime.testing;

import java.time.Duration;
import java.util.List;
import org.mapwright.runtime.engine.Place;

/** How one test of a map ended. It passed if there are no failures. */
public record TestResult(
    String map, String title, Place place, List<String> failures, Duration time) {}
