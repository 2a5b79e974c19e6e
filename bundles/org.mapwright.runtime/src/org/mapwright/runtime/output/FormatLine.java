package org.mapwright.runtime.output;

import java.nio.file.Path;
import java.util.List;
import org.mapwright.runtime.value.Refusal;

/**
 * The first line of a file, which says its format.
 *
 * @param remedy what to do if the file is damaged
 */
record FormatLine(String name, int version, String remedy) {
  String text() {
    return name + " " + version;
  }

  void require(Path file, List<String> lines) {
    String first = lines.isEmpty() ? "" : lines.get(0).strip();
    if (first.equals(text())) {
      return;
    }
    throw new Refusal(
        first.matches(name + " [1-9]\\d*")
            ? file
                + " was written by a newer Mapwright, in format"
                + first.substring(name.length())
                + "; this one reads up to format "
                + version
            : file + " is damaged: it does not start with `" + text() + "`; " + remedy);
  }
}
