package org.mapwright.connectors.excel;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.control.NoValue;
import org.mapwright.connectors.control.RecordSorter;
import org.mapwright.connectors.header.Guess;
import org.mapwright.connectors.header.Header;
import org.mapwright.connectors.text.TextFile;
import org.mapwright.runtime.engine.Layout;
import org.mapwright.runtime.source.FileRows;
import org.mapwright.runtime.source.RowBlock;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Refusal;

/**
 * A table in a sheet of a workbook. A row is spelled as soon as it is parsed, while its cells are
 * still in the processor's cache.
 */
public final class SheetReader implements FileRows {
  private final TableFile file;
  private final Archive archive;
  private final Sheet sheet;
  private final int[] positions;
  private final List<CellSpelling> spellings;
  private final CellSpelling plain;
  private final RecordSorter sorter;
  private final boolean browsing;
  private final boolean trimmed;
  private final int left;
  private final List<Range> totals;
  private boolean ended;

  private SheetReader(TableFile file, Archive archive) throws IOException {
    this.file = file;
    this.archive = archive;
    Workbook workbook = Workbook.read(archive);
    Range range = Range.of(file, archive, workbook);
    left = range.left();
    sheet = Sheet.choose(file, archive, workbook, range);
    totals = Range.totals(archive, workbook.sheets().getOrDefault(sheet.name(), ""));
    positions = sheet.header().positions(Sheet.place(file, sheet.name()), file.columns());
    for (int i = 0; i < positions.length; i++) {
      positions[i] += file.columns().get(i).position().at() > 0 ? left : 0;
    }
    spellings = CellSpelling.of(file, workbook);
    plain = CellSpelling.plain(workbook);
    browsing = file.layout().has(Layout.Option.BROWSING);
    trimmed = file.layout().has(Layout.Option.TRIMMED);
    sorter = new RecordSorter(file);
    sheet.above().forEach(row -> sorter.isControl(row.number(), new SheetFields(row, left, plain)));
  }

  /** Finds the sheet and its header. */
  public static FileRows open(TableFile file) throws IOException {
    Archive archive = Archive.open(file.path());
    try {
      return new SheetReader(file, archive);
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(archive);
      throw e;
    }
  }

  /** Tells the header of each sheet that is not empty, with no column known. */
  public static Map<String, Guess> guess(Path path) throws IOException {
    try (Archive archive = Archive.open(path)) {
      Workbook workbook = Workbook.read(archive);
      CellSpelling plain = CellSpelling.plain(workbook);
      Map<String, Guess> guesses = new LinkedHashMap<>();
      for (Map.Entry<String, String> sheet : workbook.sheets().entrySet()) {
        if (!sheet.getValue().isEmpty()) {
          Rows rows = new Rows(workbook, archive.part(sheet.getValue()), Range.ALL);
          List<Header> top = new ArrayList<>();
          for (Row row = rows.next();
              row != null && top.size() < Header.SEARCHED_LINES;
              row = rows.next()) {
            top.add(new Header(row.number(), row.texts(plain::show)));
          }
          Guess.of(top, null).ifPresent(guess -> guesses.put(sheet.getKey(), guess));
        }
      }
      return guesses;
    }
  }

  @Override
  public @Nullable Piece next() {
    RowBlock rows = new RowBlock(TextFile.PIECE_SIZE / 16);
    try {
      for (long end = sheet.rows().size() + TextFile.PIECE_SIZE;
          !ended && sheet.rows().size() < end; ) {
        Row row = sheet.rows().next();
        ended = row == null;
        if (row != null && !isTotals(row)) {
          sort(row, rows);
        }
      }
    } catch (IOException e) {
      throw Refusal.of("cannot read " + Sheet.place(file, sheet.name()), e);
    }
    return ended && rows.rows() == 0 ? null : sorter.summing(block -> block.addAll(rows));
  }

  private boolean isTotals(Row row) {
    return !totals.isEmpty()
        && !sorter.isNeeded()
        && totals.stream().anyMatch(each -> each.holds(row));
  }

  private void sort(Row row, RowBlock block) {
    if (sorter.isNeeded()
        && !sorter.isRow(row.number(), new SheetFields(row, left, plain), block)) {
      return;
    }
    if (repeatsHeader(row)) {
      block.unreadable(row.number(), Header.REPEATED, plain.show(row));
    } else {
      add(row, block);
    }
  }

  private void add(Row row, RowBlock block) {
    block.beginRow(row.number());
    for (int i = 0; i < positions.length; i++) {
      Cell cell = row.cell(positions[i]);
      try {
        String text = cell == null ? "" : tidy(cell, spellings.get(i).spell(cell));
        block.cell(text.isEmpty() ? null : text);
      } catch (NoValue e) {
        String place =
            "cell "
                + Header.letters(positions[i])
                + row.number()
                + " ("
                + file.columns().get(i).name()
                + ") ";
        block.dropRow();
        block.unreadable(row.number(), place + e.getMessage(), plain.show(row), readable(row));
        return;
      }
    }
    if (browsing) {
      block.cell(kinds(row));
    }
    block.endRow();
  }

  private String tidy(Cell cell, String text) {
    if (browsing && cell.type() == Cell.Type.BOOLEAN) {
      return text.toLowerCase(Locale.ROOT);
    }
    return trimmed ? text.strip() : text;
  }

  private List<String> readable(Row row) {
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < positions.length; i++) {
      Cell cell = row.cell(positions[i]);
      texts.add(cell == null ? "" : tidy(cell, spellings.get(i).show(cell)));
    }
    return texts;
  }

  private String kinds(Row row) {
    StringBuilder kinds = new StringBuilder();
    for (int position : positions) {
      Cell cell = row.cell(position);
      kinds.append((cell == null ? Kind.TEXT : plain.kindOf(cell)).ordinal());
    }
    return kinds.toString();
  }

  private boolean repeatsHeader(Row row) {
    Header header = sheet.header();
    Cell last = row.cells().get(row.cells().size() - 1);
    return last.column() < header.names().size()
        && last.stored().strip().equalsIgnoreCase(header.names().get(last.column()))
        && header.isRepeatedBy(row.texts(Cell::stored));
  }

  @Override
  public int lastNumber() {
    return sheet.rows().number();
  }

  @Override
  public Runnable verification() {
    return sorter::verify;
  }

  @Override
  public double progress() {
    return ended ? 1 : sheet.rows().progress();
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(archive);
  }
}
