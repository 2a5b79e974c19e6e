package org.mapwright.runtime.engine;

import java.util.List;
import java.util.Map;

/** Which files a table's rows come from. */
public sealed interface Supply {
  /** Files of the input folder. In a name, {@code *} and {@code ?} stand for any characters. */
  record Named(List<String> names, Layout layout) implements Supply {}

  /**
   * The file of the input folder that is called like the table.
   *
   * @param rivals the tables with longer names, whose files this one must not take
   */
  record Matched(List<String> rivals, Layout layout) implements Supply {}

  /**
   * The files that the descriptors in a folder of the project name.
   *
   * @param excluded the columns that the map declares and does not read
   * @param formats the patterns of the map's formats, by their names
   */
  record Described(String folder, List<String> excluded, Map<String, String> formats)
      implements Supply {}
}
