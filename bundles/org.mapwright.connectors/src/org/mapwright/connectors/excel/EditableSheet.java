package org.mapwright.connectors.excel;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.value.Refusal;

/**
 * A table in someone's workbook, whose cells are changed in place. Other cells, other sheets and
 * all formatting stay as they are.
 */
public final class EditableSheet {
  private final TableFile file;
  private final String part;
  private final String place;
  private final int[] positions;
  private final List<List<String>> rows = new ArrayList<>();
  private final List<Integer> numbers = new ArrayList<>();
  private int last;

  /** Finds the sheet and its header as a run does. */
  public EditableSheet(TableFile file) {
    this.file = file;
    try (Archive archive = Archive.open(file.path())) {
      Workbook workbook = Workbook.read(archive);
      Sheet sheet = Sheet.choose(file, archive, workbook, Range.ALL);
      part = requireNonNull(workbook.sheets().get(sheet.name()));
      place = Sheet.place(file, sheet.name());
      positions = sheet.header().positions(place, file.columns());
      last = sheet.header().line();
      List<CellSpelling> spellings = CellSpelling.of(file, workbook);
      for (Row row = sheet.rows().next(); row != null; row = sheet.rows().next()) {
        rows.add(cells(row, spellings));
        last = row.number();
        numbers.add(last);
      }
    } catch (IOException e) {
      throw Refusal.of("cannot read " + file.path(), e);
    }
  }

  private List<String> cells(Row row, List<CellSpelling> spellings) {
    List<String> cells = new ArrayList<>();
    for (int i = 0; i < positions.length; i++) {
      Cell cell = row.cell(positions[i]);
      cells.add(cell == null ? "" : spellings.get(i).show(cell));
    }
    return cells;
  }

  /** The cells in the order of the wanted columns. */
  public List<List<String>> rows() {
    return rows;
  }

  /**
   * The workbook with other rows. Cells that change become text, and a removed row is left blank,
   * so that no reference to a cell goes astray.
   *
   * @param wanted what each of {@link #rows} is to be, with null for none, and then the rows to add
   */
  public byte[] with(List<@Nullable List<String>> wanted) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipFile old = new ZipFile(file.path().toFile());
        ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (ZipEntry entry : Collections.list(old.entries())) {
        zip.putNextEntry(new ZipEntry(entry.getName()));
        try (InputStream in = old.getInputStream(entry)) {
          if (Archive.isPart(entry, part)) {
            SheetXml xml = new SheetXml(in, place);
            change(xml, wanted);
            xml.writeTo(zip);
          } else {
            in.transferTo(zip);
          }
        }
      }
    } catch (IOException e) {
      throw Refusal.of("cannot change " + place, e);
    }
    return bytes.toByteArray();
  }

  private void change(SheetXml xml, List<@Nullable List<String>> wanted) {
    List<String> blank = Collections.nCopies(positions.length, "");
    int end = last;
    for (int row = 0; row < wanted.size(); row++) {
      List<String> was = row < rows.size() ? rows.get(row) : blank;
      List<String> now = Objects.requireNonNullElse(wanted.get(row), blank);
      int number = row < rows.size() ? numbers.get(row) : ++end;
      if (wanted.get(row) == null && row < rows.size()) {
        xml.clear(number);
        continue;
      }
      for (int i = 0; i < positions.length; i++) {
        if (!now.get(i).equals(was.get(i))) {
          xml.set(number, positions[i], now.get(i));
        }
      }
    }
  }
}
