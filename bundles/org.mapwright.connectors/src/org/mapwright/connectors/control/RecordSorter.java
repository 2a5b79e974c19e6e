package org.mapwright.connectors.control;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.concurrent.atomic.LongAdder;
import org.mapwright.runtime.engine.RecordTypes;
import org.mapwright.runtime.engine.RecordTypes.Control;
import org.mapwright.runtime.engine.RecordTypes.Figure;
import org.mapwright.runtime.engine.RecordTypes.Marker;
import org.mapwright.runtime.engine.RecordTypes.Measure;
import org.mapwright.runtime.source.RowBlock;
import org.mapwright.runtime.source.SourceRow;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.source.TableReader;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Refusal;

/** Tells a table's rows from the other records of its file, and verifies it. For any thread. */
public final class RecordSorter {
  private final TableFile file;
  private final RecordTypes types;
  private final LongAdder rows = new LongAdder();
  private final LongAdder lines = new LongAdder();
  private final LongAccumulator lastRow = new LongAccumulator(Math::max, 0);
  private final Map<Integer, Sum> sums = new TreeMap<>();
  private final Map<Integer, Stated> stated = new TreeMap<>();

  private record Stated(int line, Control control, List<BigDecimal> figures) {}

  /** {@code gap} is the first row whose amount cannot be read. */
  private record Sum(BigDecimal value, int gap) {
    static final Sum NONE = new Sum(BigDecimal.ZERO, Integer.MAX_VALUE);

    Sum plus(Sum other) {
      return new Sum(value.add(other.value), Math.min(gap, other.gap));
    }
  }

  public RecordSorter(TableFile file) {
    this.file = file;
    types = file.layout().types();
  }

  /** If not, each record is a row, and none needs to be shown. */
  public boolean isNeeded() {
    return !types.isOne();
  }

  /** Whether the record is a row. One of no known type is added to the block as unreadable. */
  public boolean isRow(int line, Fields record, RowBlock block) {
    if (isControl(line, record)) {
      return false;
    }
    Marker own = types.own();
    if (own == null ? !isOther(record) : record.has(own)) {
      rows.increment();
      lastRow.accumulate(line);
      return true;
    }
    if (own != null && types.reportsUnknown() && !isOther(record)) {
      block.unreadable(
          line,
          "no table reads this type of record, and none has it in `ignore`",
          record.original());
    }
    return false;
  }

  private boolean isOther(Fields record) {
    for (Marker other : types.others()) {
      if (record.has(other)) {
        return true;
      }
    }
    return false;
  }

  /** Counts the record, and notes its figures if it has any. */
  public boolean isControl(int line, Fields record) {
    lines.increment();
    for (Control control : types.controls()) {
      if (record.has(control.marker())) {
        note(line, control, record);
        return true;
      }
    }
    return false;
  }

  /** Counts a row that cannot even be split into cells. */
  public void countBroken() {
    lines.increment();
    rows.increment();
  }

  private synchronized void note(int line, Control control, Fields record) {
    // Two of a kind are enough to refuse the file.
    if (stated.size() <= types.controls().size()) {
      List<BigDecimal> figures =
          control.figures().stream().map(figure -> read(line, control, figure, record)).toList();
      stated.put(line, new Stated(line, control, figures));
    }
  }

  private BigDecimal read(int line, Control control, Figure figure, Fields record) {
    String pattern =
        figure.column() < 0 ? Format.STANDARD : file.columns().get(figure.column()).pattern();
    TableFile.Wanted as = new TableFile.Wanted("", Kind.DECIMAL, pattern);
    String field = place(line, control) + "'s figure at " + figure.position().at();
    try {
      String text = record.text(figure.position(), as);
      Object value = text == null ? null : as.format().read(text);
      if (value == null) {
        throw new Refusal(field + " is empty");
      }
      return (BigDecimal) value;
    } catch (NoValue e) {
      throw new Refusal(field + " " + e.getMessage(), e);
    } catch (Failure e) {
      throw new Refusal(e.describe(field), e);
    }
  }

  /** The same piece, adding up what control records have a total of. */
  public TableReader.Piece summing(TableReader.Piece piece) {
    List<Integer> columns =
        types.controls().stream()
            .flatMap(control -> control.figures().stream())
            .map(Figure::column)
            .filter(column -> column >= 0)
            .distinct()
            .toList();
    return block -> {
      int start = block.bytes().size();
      piece.parseInto(block);
      columns.forEach(column -> add(column, sum(block.bytes(), start, column)));
    };
  }

  private Sum sum(Bytes records, int start, int column) {
    Format format = file.columns().get(column).format();
    SourceRow row = new SourceRow();
    Sum sum = Sum.NONE;
    for (int at = start; at < records.size(); at += Bytes.intAt(records.array(), at)) {
      row.moveTo(records.array(), at);
      sum = sum.plus(amount(row, column, format));
    }
    return sum;
  }

  private static Sum amount(SourceRow row, int column, Format format) {
    if (!row.isReadable()) {
      return new Sum(BigDecimal.ZERO, row.number());
    }
    try {
      Object value = row.read(column, format);
      BigDecimal amount =
          value instanceof Long whole ? BigDecimal.valueOf(whole) : (BigDecimal) value;
      return amount == null ? Sum.NONE : new Sum(amount, Integer.MAX_VALUE);
    } catch (Failure e) {
      return new Sum(BigDecimal.ZERO, row.number());
    }
  }

  private synchronized void add(int column, Sum sum) {
    sums.merge(column, sum, Sum::plus);
  }

  /** Refuses the file unless it is as its control records say. All pieces must have been parsed. */
  public synchronized void verify() {
    types.controls().forEach(this::refuseRepeats);
    for (Control control : types.controls()) {
      Stated found = found(control).stream().findFirst().orElseThrow(() -> missing(control));
      if (control.trailer() && lastRow.get() > found.line) {
        throw new Refusal(
            place(found.line, control) + " is followed by rows, up to line " + lastRow.get());
      }
      for (int i = 0; i < found.figures.size(); i++) {
        compare(found, control.figures().get(i), found.figures.get(i));
      }
    }
  }

  private List<Stated> found(Control control) {
    return stated.values().stream().filter(each -> each.control.equals(control)).toList();
  }

  private void refuseRepeats(Control control) {
    List<Stated> found = found(control);
    if (found.size() > 1) {
      throw new Refusal(
          place(found.get(1).line, control) + " is there already, on line " + found.get(0).line);
    }
  }

  private Refusal missing(Control control) {
    return new Refusal(
        "%s has no %s record \"%s\"%s"
            .formatted(
                file.path(),
                word(control),
                control.marker().text(),
                control.trailer() ? "; is the file cut short?" : ""));
  }

  private void compare(Stated found, Figure figure, BigDecimal expected) {
    Sum actual =
        switch (figure.measure()) {
          case ROWS -> new Sum(BigDecimal.valueOf(rows.sum()), Integer.MAX_VALUE);
          case LINES -> new Sum(BigDecimal.valueOf(lines.sum()), Integer.MAX_VALUE);
          case TOTAL -> sums.getOrDefault(figure.column(), Sum.NONE);
        };
    if (actual.value.compareTo(expected) != 0) {
      String what =
          figure.measure() == Measure.TOTAL
              ? "as the total of " + file.columns().get(figure.column()).name()
              : figure.measure().name().toLowerCase(Locale.ROOT);
      throw new Refusal(
          "%s states %s %s, but the file has %s%s"
              .formatted(
                  place(found.line, found.control),
                  expected.toPlainString(),
                  what,
                  actual.value.toPlainString(),
                  actual.gap == Integer.MAX_VALUE
                      ? ""
                      : "; the amount on line " + actual.gap + " cannot be read"));
    }
  }

  private String place(int line, Control control) {
    return file.path() + ":" + line + ": the " + word(control);
  }

  private static String word(Control control) {
    return control.trailer() ? "trailer" : "header";
  }
}
