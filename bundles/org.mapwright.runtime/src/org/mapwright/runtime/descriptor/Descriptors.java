package org.mapwright.runtime.descriptor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.mapwright.runtime.source.FileNames;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Refusal;

/** Reads the descriptors of a unified table. */
public final class Descriptors {
  private Descriptors() {}

  /**
   * The table that descriptors fill.
   *
   * @param excluded columns that a field may name, and that nothing reads
   * @param formats the patterns of the map's formats, by their names
   */
  public record Unified(
      String name,
      Map<String, DataType> columns,
      Set<String> excluded,
      Map<String, String> formats) {}

  /**
   * The descriptors' files, in the order of their names.
   *
   * @throws Refusal if there are none
   */
  public static List<Path> in(Path folder) {
    List<Path> files =
        FileNames.in(folder).stream()
            .filter(name -> name.toLowerCase(Locale.ROOT).endsWith(".xml"))
            .map(folder::resolve)
            .toList();
    if (files.isEmpty()) {
      throw new Refusal(folder + " has no descriptors, which are named *.xml");
    }
    return files;
  }

  public static List<Mistake> check(Path file, Unified table) {
    DescriptorParser parser = new DescriptorParser(table);
    parser.parse(file);
    return parser.mistakes();
  }

  /** Refuses them with a line for each mistake, if there are any. */
  public static List<Descriptor> load(Path folder, Unified table) {
    List<Descriptor> descriptors = new ArrayList<>();
    List<String> lines = new ArrayList<>();
    for (Path file : in(folder)) {
      DescriptorParser parser = new DescriptorParser(table);
      parser.parse(file).ifPresent(descriptors::add);
      parser
          .mistakes()
          .forEach(
              each ->
                  lines.add(file + ":" + each.line() + ": " + each.message() + "; " + each.help()));
    }
    if (!lines.isEmpty()) {
      throw new Refusal(String.join("\n", lines));
    }
    return descriptors;
  }
}
