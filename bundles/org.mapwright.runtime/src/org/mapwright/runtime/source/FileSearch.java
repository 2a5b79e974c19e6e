package org.mapwright.runtime.source;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Spelling;

/** Finds files in a folder. It never guesses: a missing or doubtful file is refused. */
public final class FileSearch {
  private static final int MOST_LISTED = 30;
  private static final String GAP = "[^\\p{L}\\d]";

  private FileSearch() {}

  /** The file with this name, or all that fit this pattern, in the order of their names. */
  static List<Path> all(Path base, String pattern) {
    List<Path> found = fitting(base, pattern);
    if (found.isEmpty()) {
      throw missing(resolve(base, pattern), "no such file");
    }
    return found;
  }

  /** The same, if there are any. */
  public static List<Path> fitting(Path base, String pattern) {
    int slash = pattern.lastIndexOf('/') + 1;
    Path folder = base.resolve(pattern.substring(0, slash));
    String name = pattern.substring(slash);
    boolean wild = name.contains("*") || name.contains("?");
    if (!wild && Files.exists(folder.resolve(name))) {
      return List.of(folder.resolve(name));
    }
    // Another letter case is the same file, as it is on the machine that many extracts come from.
    Pattern fits =
        Pattern.compile(
            Pattern.quote(name).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q"),
            Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    List<String> names = FileNames.in(folder).stream().filter(fits.asMatchPredicate()).toList();
    if (!wild && names.size() > 1) {
      throw new Refusal(
          folder.resolve(name) + " could be any of " + listed(names) + "; remove all but one");
    }
    for (String plain : names) {
      if (names.contains(plain + ".gz")) {
        throw new Refusal(
            folder.resolve(plain)
                + " is there packed too, and would be read twice; remove one of them");
      }
    }
    return names.stream().map(folder::resolve).toList();
  }

  static Path one(Path base, String name) {
    List<Path> found = all(base, name);
    if (found.size() > 1) {
      throw new Refusal(
          name
              + " must be one file, but fits "
              + listed(found.stream().map(Path::toString).toList()));
    }
    return found.get(0);
  }

  /**
   * The file that is called like a table, whatever its letter case, its extension and the marks
   * between its words, and also with a schema in front or a number or date at either end.
   */
  public static Path matched(Path folder, String table, List<String> rivals) {
    List<String> names =
        FileNames.in(folder).stream()
            .filter(name -> FileNames.isData(name) && isCalled(name, table))
            .filter(name -> rivals.stream().noneMatch(rival -> isCalled(name, rival)))
            .toList();
    if (names.isEmpty()) {
      throw missing(folder.resolve(table), "no file is called like this table");
    }
    if (names.size() > 1) {
      throw new Refusal(
          "%s: the table %s could be any of %s; remove all but one, or name the table's files with `from`"
              .formatted(folder, table, listed(names)));
    }
    return folder.resolve(names.get(0));
  }

  public static boolean isCalled(String file, String table) {
    String letters =
        table
            .replaceAll(GAP, "")
            .codePoints()
            .mapToObj(Character::toString)
            .collect(Collectors.joining(GAP + "*"));
    String stamp = "[^\\p{L}]*+(?:T\\d[^\\p{L}]*+Z?)?";
    return Pattern.compile(
            "(?:.*\\.|[^\\p{L}]*"
                + GAP
                + ")?"
                + letters
                + "(?:(?:"
                + GAP
                + "|\\d{4})"
                + stamp
                + ")?",
            Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE)
        .matcher(FileNames.stem(file))
        .matches();
  }

  /** A pattern is no path on Windows. */
  private static Path resolve(Path base, String pattern) {
    return base.resolve(
        java.io.File.separatorChar == '/' ? pattern : pattern.replaceAll("[*?]", "_"));
  }

  private static Refusal missing(Path path, String cause) {
    List<String> present = FileNames.in(requireNonNull(path.toAbsolutePath().getParent()));
    String wanted = String.valueOf(path.getFileName());
    String hint =
        Spelling.nearest(wanted, present)
            .or(
                () ->
                    present.stream()
                        .filter(
                            name ->
                                Spelling.nearest(
                                        FileNames.stem(wanted), List.of(FileNames.stem(name)))
                                    .isPresent())
                        .findFirst())
            .map(near -> "; did you mean " + near + "?")
            .orElse("");
    String contents =
        present.isEmpty() ? "the folder is empty" : "the folder has " + listed(present);
    return new Refusal(path + ": " + cause + hint + " (" + contents + ")");
  }

  private static String listed(List<String> names) {
    int more = names.size() - MOST_LISTED;
    return more > 0
        ? String.join(", ", names.subList(0, MOST_LISTED)) + " and " + more + " more"
        : String.join(", ", names);
  }
}
