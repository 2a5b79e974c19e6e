package org.mapwright.project.stores;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mapwright.discovery.text.MapNames;
import org.mapwright.language.Words;
import org.mapwright.language.ide.matching.PairText;
import org.mapwright.matching.CodeMatcher;
import org.mapwright.matching.Field;
import org.mapwright.matching.Matches;
import org.mapwright.matching.Pair;
import org.mapwright.matching.TableMatcher;

/** The ways to print proposals. */
public enum MatchFormat {
  TEXT,
  CSV,
  MW;

  private static final List<String> HEADER = List.of("source", "target", "score", "reason");
  private static final int MOST_LISTED = 30;

  public String print(Proposals proposals) {
    if (this == CSV) {
      return csv(
          proposals.tables().stream()
              .flatMap(tables -> rows(tables, !proposals.isOnePair()).stream())
              .sorted(Comparator.<List<String>, String>comparing(row -> row.get(2)).reversed())
              .toList());
    }
    List<String> parts = new ArrayList<>();
    proposals
        .tables()
        .forEach(it -> parts.add(this == MW ? mapText(it) : text(it, proposals.isOnePair())));
    if (!proposals.lonely().isEmpty()) {
      parts.add(
          list(
              this == MW ? "// Tables without a partner" : "Tables without a partner",
              proposals.lonely().stream()));
    }
    return String.join("\n", parts);
  }

  public String printCodes(List<CodeMatcher.Proposal> codes) {
    List<List<String>> rows = new ArrayList<>();
    StringBuilder map = new StringBuilder();
    for (CodeMatcher.Proposal code : codes) {
      String target = code.target();
      String reason =
          String.format(Locale.ROOT, "%,d× in the source; %s", code.count(), code.reason());
      rows.add(List.of(code.code(), Objects.toString(target, ""), code.figure(), reason));
      map.append(target == null ? "// (" : "(")
          .append(Words.quote(code.code()))
          .append(", ")
          .append(target == null ? "?" : Words.quote(target))
          .append(") // ")
          .append(oneLine(reason))
          .append('\n');
    }
    return switch (this) {
      case TEXT -> table(rows);
      case CSV -> csv(rows);
      case MW -> map.toString();
    };
  }

  private static List<List<String>> rows(TableMatcher.TablePair tables, boolean qualified) {
    String from = qualified ? tables.source().table() + "." : "";
    String to = qualified ? tables.target().table() + "." : "";
    return tables.columns().pairs().stream()
        .map(
            it ->
                List.of(
                    from + it.source().name(), to + it.target().name(), it.figure(), it.reason()))
        .toList();
  }

  private static String csv(List<List<String>> rows) {
    StringWriter text = new StringWriter();
    try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text)) {
      csv.writeRecord(HEADER);
      rows.forEach(csv::writeRecord);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static String text(TableMatcher.TablePair tables, boolean isOnly) {
    Matches columns = tables.columns();
    String title = tables.source().table() + " -> " + tables.target().table();
    return oneLine(isOnly ? title : title + "  " + tables.figure() + "  " + tables.reason())
        + "\n"
        + (columns.pairs().isEmpty()
                ? "No columns match at this threshold.\n"
                : table(rows(tables, false)))
            .indent(2)
        + list("  Sources without a partner", columns.unused().stream().map(Field::name))
        + list(
            "  Destinations without a partner",
            columns.unfilled().stream().map(it -> it.target().name()));
  }

  private static String table(List<List<String>> rows) {
    int from = 1 + rows.stream().mapToInt(row -> row.get(0).length()).max().orElse(0);
    int to = 1 + rows.stream().mapToInt(row -> row.get(1).length()).max().orElse(0);
    String pattern = "%-" + from + "s-> %-" + to + "s %s  %s";
    return rows.stream()
        .map(row -> oneLine(String.format(Locale.ROOT, pattern, row.toArray())) + "\n")
        .collect(Collectors.joining());
  }

  private static String list(String title, Stream<String> names) {
    List<String> all = names.toList();
    String more = all.size() > MOST_LISTED ? " and " + (all.size() - MOST_LISTED) + " more" : "";
    return all.isEmpty()
        ? ""
        : oneLine(
                title
                    + ": "
                    + String.join(", ", all.subList(0, Math.min(all.size(), MOST_LISTED)))
                    + more)
            + "\n";
  }

  /** A table mapping of a job. Its assignments fit an export or a delivery as well. */
  private static String mapText(TableMatcher.TablePair tables) {
    StringBuilder body = new StringBuilder();
    for (Pair pair : tables.columns().pairs()) {
      Pair spelled =
          new Pair(usable(pair.source()), usable(pair.target()), pair.score(), pair.reason());
      body.append("  ").append(PairText.assignment(spelled));
      body.append(oneLine(" // " + pair.figure() + ": " + pair.reason())).append('\n');
    }
    return "deliver "
        + Words.spell(MapNames.ofFile(tables.target().table()))
        + " from "
        + Words.spell(MapNames.ofFile(tables.source().table()))
        + " {\n"
        + body
        + list(
            "  // Still open", tables.columns().unfilled().stream().map(it -> it.target().name()))
        + list("  // Not used", tables.columns().unused().stream().map(Field::name))
        + "}\n";
  }

  private static Field usable(Field field) {
    return Field.typed(MapNames.usable(field.name()), field.type());
  }

  private static String oneLine(String text) {
    return text.replaceAll("[\\p{Cc}\\u2028\\u2029]", " ");
  }
}
