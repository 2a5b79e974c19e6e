package org.mapwright.connectors.excel;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.header.Header;
import org.mapwright.runtime.engine.Layout;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Spelling;

/**
 * A sheet, read up to the row that is most likely its header.
 *
 * @param above the rows that were read, the header included
 */
record Sheet(String name, Header header, List<Row> above, Rows rows) {
  /**
   * The declared sheet, or else the one that has the wanted columns, or else the one that comes
   * nearest.
   */
  static Sheet choose(TableFile file, Archive archive, Workbook workbook, Range range)
      throws IOException {
    List<Sheet> sheets = new ArrayList<>();
    for (String name :
        names(
            file,
            range.sheet() == null ? file.sheet() : range.sheet(),
            workbook.sheets().keySet())) {
      String part = workbook.sheets().getOrDefault(name, "");
      if (!part.isEmpty()) {
        Rows rows = new Rows(workbook, archive.part(part), range);
        search(file, name, rows, CellSpelling.plain(workbook)).ifPresent(sheets::add);
      }
    }
    List<String> whole =
        sheets.stream().filter(sheet -> sheet.header.has(file.columns())).map(Sheet::name).toList();
    List<String> fitting =
        whole.isEmpty()
            ? sheets.stream()
                .filter(sheet -> sheet.header.canHeal(file.columns()))
                .map(Sheet::name)
                .toList()
            : whole;
    if (fitting.size() > 1) {
      throw new Refusal(
          file.path()
              + ": the sheets "
              + String.join(", ", fitting)
              + " all have the wanted columns; declare one on the table, such as `sheet \""
              + fitting.get(0)
              + "\"`");
    }
    String place =
        file.sheet() == null ? file.path().toString() : place(file, String.valueOf(file.sheet()));
    String cells = file.layout().range();
    String searched = cells == null ? place : "the range " + cells + " of " + place;
    return sheets.stream()
        .filter(sheet -> fitting.isEmpty() || fitting.contains(sheet.name))
        .min(Comparator.comparing(Sheet::header, Header.likeliestFirst(file.columns())))
        .orElseThrow(() -> new Refusal(searched + " is empty; it needs at least a header row"));
  }

  static String place(TableFile file, String sheet) {
    return file.path() + "[" + sheet + "]";
  }

  private static List<String> names(TableFile file, @Nullable String declared, Set<String> all) {
    if (declared == null) {
      return List.copyOf(all);
    }
    if (all.contains(declared)) {
      return List.of(declared);
    }
    List<String> alike =
        all.stream().filter(name -> name.strip().equalsIgnoreCase(declared.strip())).toList();
    if (alike.isEmpty()) {
      throw new Refusal(
          file.path()
              + " has no sheet "
              + declared
              + "; its sheets are "
              + String.join(", ", all)
              + Spelling.hint(declared, all));
    }
    return alike;
  }

  private static Optional<Sheet> search(TableFile file, String name, Rows rows, CellSpelling plain)
      throws IOException {
    List<Row> above = new ArrayList<>();
    List<Header> candidates = new ArrayList<>();
    for (Row row = rows.next(); row != null; row = rows.next()) {
      if (file.layout().has(Layout.Option.HEADLESS)) {
        rows.putBack(row);
        return Optional.of(new Sheet(name, new Header(0, List.of()), above, rows));
      }
      above.add(row);
      Header header = new Header(row.number(), row.texts(plain::show));
      candidates.add(header);
      if (header.has(file.columns()) || candidates.size() == Header.SEARCHED_LINES) {
        break;
      }
    }
    Optional<Header> best = candidates.stream().min(Header.likeliestFirst(file.columns()));
    // A header that has drifted is only known to be the best when the search has gone past it.
    while (best.isPresent() && above.get(above.size() - 1).number() > best.get().line()) {
      rows.putBack(above.remove(above.size() - 1));
    }
    return best.map(header -> new Sheet(name, header, above, rows));
  }
}
