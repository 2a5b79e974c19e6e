package org.mapwright.runtime.engine;

import java.util.List;

/**
 * What an event is a reaction to, where that can be put right elsewhere.
 *
 * @param name of the value set, or of the related objects' type
 * @param values what the lookup looked for, or the keys of the related objects
 */
public record Cause(Kind kind, String name, List<?> values) {
  /** What was not there. */
  public enum Kind {
    /** A lookup found no row. */
    MISSED,
    /** Related objects were rejected. */
    NEEDS
  }
}
