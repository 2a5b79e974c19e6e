package org.mapwright.discovery.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mapwright.discovery.profile.ColumnProfile;
import org.mapwright.discovery.profile.Profile;
import org.mapwright.discovery.profile.Share;
import org.mapwright.discovery.profile.TableProfile;
import org.mapwright.runtime.wording.Figures;
import org.mapwright.runtime.wording.TextTable;

/** A profile for a terminal: two small tables for each of its tables. */
public final class ProfileText {
  private static final int LONGEST_VALUE = 24;
  private static final int SHOWN = 3;

  private ProfileText() {}

  public static String of(Profile profile) {
    List<String> parts =
        new ArrayList<>(profile.tables().stream().map(ProfileText::table).toList());
    if (!profile.links().isEmpty()) {
      parts.add(
          "References\n"
              + aligned(
                  profile.links().stream()
                      .map(
                          link ->
                              List.of(
                                  name(link.table() + "." + link.column()),
                                  "-> " + name(link.target() + "." + link.targetColumn()),
                                  Wording.found(link))),
                  Set.of()));
    }
    if (profile.fewest() > 0) {
      parts.add(Wording.hidden(profile) + "\n");
    }
    return String.join("\n", parts);
  }

  private static String name(String name) {
    return Wording.value(name, Integer.MAX_VALUE);
  }

  private static String table(TableProfile table) {
    Stream<List<String>> figures =
        Stream.concat(
            Stream.of(List.of("column", "type", "nulls", "distinct", "length", "min", "max")),
            table.columns().stream().map(ProfileText::figures));
    Stream<List<String>> values =
        Stream.concat(
            Stream.of(List.of("column", "frequent values", "patterns")),
            table.columns().stream()
                .map(
                    column ->
                        List.of(name(column.column().name()), frequent(column), patterns(column))));
    String remarks =
        table.columns().stream()
            .filter(column -> !column.column().remark().isEmpty())
            .map(
                column ->
                    "  "
                        + name(column.column().name())
                        + ": "
                        + name(Wording.remark(column))
                        + "\n")
            .collect(Collectors.joining());
    return name(table.table().name())
        + ": "
        + Wording.rows(table)
        + "\n"
        + "Candidate keys: "
        + name(Wording.keys(table))
        + "\n\n"
        + aligned(figures, Set.of(2, 3, 4))
        + "\n"
        + aligned(values, Set.of())
        + (remarks.isEmpty() ? "" : "\n" + remarks);
  }

  private static List<String> figures(ColumnProfile column) {
    ColumnProfile.Range range = column.range();
    return List.of(
        name(column.column().name()),
        Wording.type(column),
        Figures.count(column.counts().nulls()),
        Wording.distinct(column),
        Wording.length(column),
        range == null ? "" : Wording.value(range.least(), LONGEST_VALUE),
        range == null ? "" : Wording.value(range.greatest(), LONGEST_VALUE));
  }

  private static String frequent(ColumnProfile column) {
    if (Wording.allDiffer(column, SHOWN)) {
      return "(all differ)";
    }
    return column.frequent().stream()
        .limit(SHOWN)
        .map(
            share ->
                Wording.value(share.value(), LONGEST_VALUE)
                    + " ("
                    + Figures.count(share.count())
                    + (column.countsAreExact() ? ")" : "+)"))
        .collect(Collectors.joining(", "));
  }

  private static String patterns(ColumnProfile column) {
    double all = column.patterns().stream().mapToLong(Share::count).sum();
    return column.patterns().stream()
        .limit(SHOWN)
        .map(
            share ->
                Wording.value(share.value(), LONGEST_VALUE)
                    + " ("
                    + Wording.percent(
                        share.count() / Math.max(all, (double) column.counts().values()))
                    + ")")
        .collect(Collectors.joining(", "));
  }

  private static String aligned(Stream<List<String>> lines, Set<Integer> numbers) {
    return TextTable.aligned(lines.toList(), numbers::contains).indent(2);
  }
}
