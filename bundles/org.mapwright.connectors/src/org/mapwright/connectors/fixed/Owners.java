package org.mapwright.connectors.fixed;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.control.NoValue;
import org.mapwright.runtime.engine.RecordTypes;
import org.mapwright.runtime.source.TableFile;

/** The last record of each type that lends fields to the records after it. */
final class Owners {
  private final List<RecordTypes.Marker> markers;
  private final Map<String, FixedRecord> last = new HashMap<>();

  Owners(TableFile file) {
    RecordTypes types = file.layout().types();
    Set<@Nullable String> named = new HashSet<>();
    file.columns().forEach(column -> named.add(column.position().owner()));
    markers =
        Stream.concat(
                types.others().stream(), types.controls().stream().map(RecordTypes.Control::marker))
            .filter(marker -> named.contains(marker.text()))
            .toList();
  }

  /** As things stand now, for another thread. */
  Owners(Owners other) {
    markers = other.markers;
    other.last.forEach((marker, record) -> last.put(marker, record.copy()));
  }

  boolean areNeeded() {
    return !markers.isEmpty();
  }

  void note(FixedRecord record) {
    for (int i = 0; i < markers.size(); i++) {
      if (record.has(markers.get(i))) {
        last.put(markers.get(i).text(), record.copy());
      }
    }
  }

  FixedRecord last(String marker) throws NoValue {
    FixedRecord record = last.get(marker);
    if (record == null) {
      throw new NoValue("is in a record \"" + marker + "\", and none comes before this one");
    }
    return record;
  }
}
