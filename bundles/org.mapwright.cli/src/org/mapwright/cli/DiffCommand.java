package org.mapwright.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.console.Terminal;
import org.mapwright.project.diff.Comparison;
import org.mapwright.project.diff.ComparisonFormat;
import org.mapwright.project.runs.RunArchive;
import org.mapwright.runtime.value.Refusal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Compare two runs or output folders by key. Exits with 1 if they differ.")
final class DiffCommand extends BaseCommand {
  private static final int SHOWN_IN_TEXT = 20;
  private static final int MOST_SHOWN = 100_000;

  @Parameters(
      index = "0",
      paramLabel = "A",
      description =
          "The earlier output folder or run: its folder, its id or `latest`. Alone, a project: its last two runs of one job.")
  private String before = "";

  @Parameters(index = "1", arity = "0..1", paramLabel = "B", description = "The later one.")
  private @Nullable String after;

  @Option(
      names = "--project",
      paramLabel = "DIR",
      description = "The project whose runs the ids name. Default: the current folder.")
  private Path project = Path.of(".");

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (the default), json or html.")
  private ComparisonFormat format = ComparisonFormat.TEXT;

  @Option(
      names = "--key",
      paramLabel = "TABLE=FIELD,...",
      description = "Pair the rows of a table by these fields. Default: its key.")
  private Map<String, String> keys = new LinkedHashMap<>();

  @Option(
      names = "--limit",
      paramLabel = "N",
      description =
          "How many rows to name of each kind of difference. Default: 20 as text, or else 100.")
  private @Nullable Integer limit;

  @Override
  public Integer call() {
    int shown =
        Objects.requireNonNullElse(
            limit,
            format == ComparisonFormat.TEXT ? SHOWN_IN_TEXT : Comparison.Options.DEFAULT.limit());
    if (shown < 0 || shown > MOST_SHOWN) {
      throw new Refusal("--limit takes a number from 0 to " + MOST_SHOWN + ", not " + shown);
    }
    Map<String, List<String>> fields = new HashMap<>();
    keys.forEach(
        (table, names) ->
            fields.put(table, Stream.of(names.split(",", -1)).map(String::strip).toList()));
    List<Path> sides =
        after == null
            ? new RunArchive(Path.of(before)).lastTwo()
            : List.of(folder(before), folder(after));
    Comparison comparison =
        Comparison.of(sides.get(0), sides.get(1), new Comparison.Options(shown, fields));
    out().print(format.print(comparison));
    return comparison.differs() ? Terminal.FINDINGS : Terminal.DONE;
  }

  private Path folder(String name) {
    return RunArchive.isName(name) && !Files.exists(Path.of(name))
        ? new RunArchive(project).find(name).folder()
        : Path.of(name);
  }
}
