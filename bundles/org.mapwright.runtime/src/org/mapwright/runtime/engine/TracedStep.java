package org.mapwright.runtime.engine;

import org.jspecify.annotations.Nullable;

/**
 * One thing that happened to a traced object.
 *
 * @param name of the value that it gave; empty for a remark
 * @param text that value as a map would spell it, or the remark
 * @param place null for a remark on the step that follows, such as a call of a rule
 */
public record TracedStep(String name, @Nullable Object value, String text, @Nullable Place place) {
  static TracedStep remark(String text, @Nullable Place place) {
    return new TracedStep("", null, text, place);
  }
}
