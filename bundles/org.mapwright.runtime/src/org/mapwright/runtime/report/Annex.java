package org.mapwright.runtime.report;

import java.util.List;
import java.util.stream.Stream;

/** A file beside {@code events.csv} that a run writes only if it has a row for it. */
public enum Annex {
  /** What lookups of translations did not find. */
  MISSED("events.missed.csv", "missed", "lookups"),
  /** The rows that others refer to, and that went undelivered with their objects. */
  WITHHELD("events.withheld.csv", "structure", "row", "object", "key", "child");

  private final String fileName;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> header;

  Annex(String fileName, String... header) {
    this.fileName = fileName;
    this.header = List.of(header);
  }

  public String fileName() {
    return fileName;
  }

  List<String> header() {
    return header;
  }

  static List<String> fileNames() {
    return Stream.of(values()).map(Annex::fileName).toList();
  }
}
