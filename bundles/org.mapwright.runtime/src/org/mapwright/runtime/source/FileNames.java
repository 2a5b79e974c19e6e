package org.mapwright.runtime.source;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.mapwright.runtime.value.Refusal;

/** What the names of the files in a folder tell. */
public final class FileNames {
  private static final Pattern DATA =
      Pattern.compile(
          "(.+?)\\.(?:csv|tsv|tab|txt|asc|dat|psv|del|xlsx|xlsm|xml|json|jsonl|ndjson|parquet)(?:\\.gz)?",
          Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

  private FileNames() {}

  /** Sorted, without folders, hidden files and the lock files of open workbooks. */
  public static List<String> in(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(entry -> !Files.isDirectory(entry))
          .map(entry -> String.valueOf(entry.getFileName()))
          .filter(name -> !name.startsWith(".") && !name.startsWith("~$"))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw Refusal.of("cannot read " + folder, e);
    }
  }

  public static boolean isData(String name) {
    return DATA.matcher(name).matches();
  }

  /** The name without its extension, and without {@code .gz}. */
  public static String stem(String name) {
    return name.replaceFirst("(?i)(?<=.)(?:\\.[a-z][a-z0-9]*)?(?:\\.gz)?$", "");
  }
}
