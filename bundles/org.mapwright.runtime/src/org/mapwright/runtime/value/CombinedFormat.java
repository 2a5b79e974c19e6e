package org.mapwright.runtime.value;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Several spellings, and texts that stand for no value. A text that two read differently fails. */
final class CombinedFormat extends Format {
  /** What stands before each pattern, and before each of those texts. */
  static final String PATTERN = "\u001E";

  static final String NULL = "\u001F";

  private final List<Format> formats;
  private final Set<String> nulls;

  private CombinedFormat(Kind kind, List<String> patterns, List<String> nulls) {
    super(kind, String.join(" or ", patterns), "");
    this.formats = patterns.stream().map(pattern -> create(kind, pattern)).toList();
    this.nulls = Set.copyOf(nulls);
  }

  static Format parse(Kind kind, String combined) {
    List<String> parts = List.of(combined.substring(1).split(NULL, -1));
    return new CombinedFormat(
        kind, List.of(parts.get(0).split(PATTERN, -1)), parts.subList(1, parts.size()));
  }

  @Override
  public @Nullable Object read(byte[] utf8, int from, int to) {
    if (standsForNull(utf8, from, to)) {
      return null;
    }
    List<@Nullable Object> readings = new ArrayList<>();
    for (Format format : formats) {
      addReading(format, utf8, from, to, readings);
    }
    if (readings.stream().map(Values::normal).distinct().count() != 1) {
      throw invalid(utf8, from, to);
    }
    return readings.get(0);
  }

  private void addReading(
      Format format, byte[] utf8, int from, int to, List<@Nullable Object> readings) {
    try {
      readings.add(format.read(utf8, from, to));
    } catch (Failure e) {
      if (e.fault() != Fault.INVALID_VALUE && formats.size() == 1) {
        throw e;
      }
    }
  }

  @Override
  public Set<String> nulls() {
    return nulls;
  }

  @Override
  public String spell(Object value) {
    String text = formats.get(0).spell(value);
    // With three decimal places, another pattern could take the point for a mark of thousands.
    return formats.size() > 1 && value instanceof BigDecimal number && number.scale() == 3
        ? text + "0"
        : text;
  }

  @Override
  public @Nullable Object absent() {
    return formats.get(0).absent();
  }
}
