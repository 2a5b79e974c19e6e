package org.mapwright.diagram.spec;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.report.WorkbookWriter;

/** The specification in Excel: an overview, and a sheet for each table. */
public final class SpecificationWorkbook {
  /** The column that says, after a comparison, what became of a row. */
  public static final String CHANGE = "Change";

  public static final String REMOVED = Entry.Revision.REMOVED.word();

  private static final Set<String> WIDE =
      Set.of("Rule", "Lineage", "Definition", "Comment", "Message", "Reason", "Before", "Values");

  private SpecificationWorkbook() {}

  static void write(Specification specification, OutputStream out) throws IOException {
    try (WorkbookWriter book = new WorkbookWriter(out)) {
      overview(specification, book);
      boolean compared = specification.comparison().isPresent();
      for (Topic topic : Topic.values()) {
        List<String> header = new ArrayList<>(topic.header());
        header.addAll(compared && topic.isAgreed() ? List.of(CHANGE, "Before") : List.of());
        book.sheet(
            topic.title(),
            header,
            header.stream().mapToInt(title -> WIDE.contains(title) ? 52 : 22).toArray());
        for (Entry entry : specification.entries(topic)) {
          book.row(cells(entry).subList(0, header.size()), colour(entry));
        }
      }
    }
  }

  private static void overview(Specification specification, WorkbookWriter book)
      throws IOException {
    book.sheet("Overview", List.of("Mapping specification", specification.subject()), 30, 80);
    for (Map.Entry<String, String> figure : specification.figures().entrySet()) {
      book.row(List.of(figure.getKey(), figure.getValue()));
    }
    for (String sentence : specification.comparison().stream().toList()) {
      book.row(List.of("Changes", sentence));
    }
    book.row(List.of("Fingerprint", specification.contents().fingerprint()));
    for (String role : SpecificationPage.SIGNERS) {
      book.row(List.of());
      for (String blank : List.of(role, "Date", "Signature")) {
        book.row(List.of(blank, ""), "F4F7F9");
      }
    }
  }

  private static List<Object> cells(Entry entry) {
    List<Object> cells = new ArrayList<>(entry.cells());
    if (entry.topic() == Topic.COVERAGE) {
      cells.subList(2, cells.size()).replaceAll(number -> Long.valueOf(number.toString()));
    }
    cells.add(entry.revision().word());
    String before =
        entry.differences().stream()
            .map(i -> entry.topic().header().get(i) + ": " + entry.before().get(i))
            .collect(Collectors.joining("\n"));
    cells.add(Ascii.truncate(before, WorkbookWriter.LONGEST_TEXT, " …"));
    return cells;
  }

  private static @Nullable String colour(Entry entry) {
    return switch (entry.revision()) {
      case ADDED -> "DCF3E5";
      case CHANGED -> "FFF0C9";
      case REMOVED -> "FDE3E1";
      case SAME -> null;
    };
  }
}
