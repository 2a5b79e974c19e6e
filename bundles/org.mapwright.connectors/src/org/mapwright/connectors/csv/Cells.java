package org.mapwright.connectors.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.RecordType;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.control.Fields;
import org.mapwright.connectors.header.Header;
import org.mapwright.runtime.engine.Position;
import org.mapwright.runtime.engine.RecordTypes;
import org.mapwright.runtime.source.RowBlock;
import org.mapwright.runtime.source.TableFile;

/**
 * The cells of the record that FastCSV has just parsed. It is given each byte as one character, so
 * a cell is only a place in the chunk's bytes, and nothing is decoded that is just copied.
 */
final class Cells extends CsvCallbackHandler<Cells> implements Fields {
  private final byte[] bytes;
  private final byte[] parsed;
  private final byte separator;
  private final Chunk.Sink sink;

  /** Start and end of each cell. The end is inverted if the cell holds doubled quotes. */
  private int[] bounds = new int[64];

  private int linesBefore;
  private int line;
  private int start;
  private int at;
  private int limit;
  private int count;
  private boolean anyQuoted;

  /** {@code parsed} has the same records and cells as {@code bytes}, in the same places. */
  Cells(byte[] bytes, byte[] parsed, byte separator, Chunk.Sink sink) {
    this.bytes = bytes;
    this.parsed = parsed;
    this.separator = separator;
    this.sink = sink;
  }

  /** Hands well-formed records to the sink. */
  void parse(int from, int to, int firstLine) {
    if (from == to) {
      return;
    }
    at = from;
    limit = to;
    linesBefore = firstLine - 1;
    Iterator<Cells> records =
        CsvReader.builder()
            .fieldSeparator((char) Byte.toUnsignedInt(separator))
            .allowExtraFields(true)
            .allowMissingFields(true)
            .maxBufferSize(Integer.MAX_VALUE)
            .build(this, new ByteReader(parsed, from, to))
            .iterator();
    // In a loop of its own, as the compiler learns nothing from one that all callers share.
    while (records.hasNext()) {
      sink.accept(records.next());
    }
  }

  int line() {
    return line;
  }

  int count() {
    return count;
  }

  /** The number of cells up to the last that is not blank. */
  int filled() {
    int filled = count;
    while (filled > 0 && filled <= known() && isBlank(filled - 1)) {
      filled--;
    }
    return filled;
  }

  /** Where the record's line end is. */
  int end() {
    return at - 1;
  }

  @Override
  public boolean has(RecordTypes.Marker marker) {
    return marker.at() <= known() && trimmed(marker.at() - 1).equals(marker.text());
  }

  @Override
  public @Nullable String text(Position position, TableFile.Wanted as) {
    return position.at() <= known() ? trimmed(position.at() - 1) : null;
  }

  private int known() {
    return Math.min(count, Header.MOST_COLUMNS);
  }

  Header asHeader() {
    return new Header(line, IntStream.range(0, known()).mapToObj(this::trimmed).toList());
  }

  boolean isQuoted(int cell) {
    return bounds[2 * cell] > start && bytes[bounds[2 * cell] - 1] == '"';
  }

  boolean isPadded(int cell) {
    String text = text(cell);
    return !isQuoted(cell) && (text.startsWith(" ") || text.endsWith(" "));
  }

  /**
   * Without the blanks around it. Those inside quotes stay, also where the quotes follow a blank.
   */
  String trimmed(int cell) {
    if (isQuoted(cell)) {
      return text(cell);
    }
    String text = text(cell).strip();
    return text.length() > 1 && text.startsWith("\"") && text.endsWith("\"")
        ? text.substring(1, text.length() - 1).replace("\"\"", "\"")
        : text;
  }

  @Override
  public String original() {
    return new String(bytes, start, end() - start, UTF_8);
  }

  List<String> texts() {
    return IntStream.range(0, known()).mapToObj(this::text).toList();
  }

  /** A quick test that spares most rows a comparison. It heeds neither blanks nor letter case. */
  boolean mayStartWith(int cell, byte first) {
    int from = bounds[2 * cell];
    return from < limit && (bytes[from] <= ' ' || (bytes[from] | ' ') == (first | ' '));
  }

  /** Copies the first cells in one piece, if none has quotes or is long. Says whether it did. */
  boolean copyAll(int cells, RowBlock block) {
    return !anyQuoted && block.adjacentCells(bytes, bounds, cells);
  }

  void copy(int cell, RowBlock block, boolean keepsEmpty) {
    int from = bounds[2 * cell];
    int to = bounds[2 * cell + 1];
    if (to > from) {
      block.cell(bytes, from, to - from);
    } else if (to == from && !(keepsEmpty && isQuoted(cell))) {
      block.absent();
    } else {
      block.cell(text(cell));
    }
  }

  String text(int cell) {
    int from = bounds[2 * cell];
    int to = bounds[2 * cell + 1];
    return to < 0
        ? new String(bytes, from, ~to - from, UTF_8).replace("\"\"", "\"")
        : new String(bytes, from, to - from, UTF_8);
  }

  @Override
  protected void beginRecord(long startingLineNumber) {
    if (at > 0 && at < limit && parsed[at - 1] == '\r' && parsed[at] == '\n') {
      at++;
    }
    line = linesBefore + (int) startingLineNumber;
    start = at;
    count = 0;
    anyQuoted = false;
  }

  @Override
  protected void addField(char[] buffer, int offset, int length, boolean quoted) {
    if (quoted) {
      anyQuoted = true;
      int doubled = quotes(buffer, offset, length);
      int to = at + 1 + length + doubled;
      add(at + 1, doubled == 0 ? to : ~to);
      at = to + 2;
    } else {
      add(at, at + length);
      at += length + 1;
    }
  }

  private void add(int from, int to) {
    if (2 * count < bounds.length || grow()) {
      bounds[2 * count] = from;
      bounds[2 * count + 1] = to;
    }
    count++;
  }

  private boolean grow() {
    if (count < Header.MOST_COLUMNS) {
      bounds = Arrays.copyOf(bounds, 2 * bounds.length);
    }
    return count < Header.MOST_COLUMNS;
  }

  private static int quotes(char[] buffer, int offset, int length) {
    int quotes = 0;
    for (int i = offset; i < offset + length; i++) {
      quotes += buffer[i] == '"' ? 1 : 0;
    }
    return quotes;
  }

  private boolean isBlank(int cell) {
    int to = bounds[2 * cell + 1];
    int at = bounds[2 * cell];
    while (at < to && (bytes[at] == ' ' || bytes[at] == '\t')) {
      at++;
    }
    return at == to;
  }

  private boolean isBlank() {
    return count == 0 || (isBlank(0) && filled() == 0);
  }

  @Override
  protected void setEmpty() {
    at++;
  }

  @Override
  protected void setComment(char[] buffer, int offset, int length) {
    throw new IllegalStateException("comments are switched off");
  }

  @Override
  protected @Nullable Cells buildRecord() {
    return isBlank() ? null : this;
  }

  @Override
  protected RecordType getRecordType() {
    return RecordType.DATA;
  }

  @Override
  protected int getFieldCount() {
    return count;
  }
}
