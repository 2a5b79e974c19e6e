package org.mapwright.connectors.control;

import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Position;
import org.mapwright.runtime.engine.RecordTypes;
import org.mapwright.runtime.source.TableFile;

/** A record of any type, as far as it takes to tell the type and to read control figures. */
public interface Fields {
  boolean has(RecordTypes.Marker marker);

  /**
   * The field's text, with a number spelled as the column's format reads it.
   *
   * @throws NoValue if it holds none
   */
  @Nullable String text(Position position, TableFile.Wanted as) throws NoValue;

  String original();
}
