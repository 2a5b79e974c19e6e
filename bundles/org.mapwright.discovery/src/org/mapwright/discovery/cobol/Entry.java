package org.mapwright.discovery.cobol;

import java.util.ArrayList;
import java.util.List;

/** One data description: a level, a name and clauses, with the entries below it. */
final class Entry {
  final int level;
  final int line;
  final List<Entry> members = new ArrayList<>();

  /** The values that its level 88 conditions name, each as "NAME = VALUE". */
  final List<String> conditions = new ArrayList<>();

  String name = "FILLER";
  String comment = "";
  String picture = "";
  String usage = "";
  String redefines = "";
  String dependsOn = "";

  /** Zero unless it is a table. */
  int occurs;

  boolean separateSign;
  boolean aligned;

  Entry(int level, int line) {
    this.level = level;
    this.line = line;
  }

  boolean isFiller() {
    return name.equalsIgnoreCase("FILLER");
  }
}
