package org.mapwright.connectors.fixed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.control.Fields;
import org.mapwright.connectors.control.NoValue;
import org.mapwright.connectors.text.Search;
import org.mapwright.connectors.text.Typed;
import org.mapwright.runtime.engine.Position;
import org.mapwright.runtime.engine.RecordTypes;
import org.mapwright.runtime.source.RowBlock;
import org.mapwright.runtime.source.SourceRow;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.value.Kind;

/** A cursor on one record, which finds and converts its fields. */
final class FixedRecord implements Fields {
  private final Alphabet alphabet;
  private final boolean countsBytes;
  private final StoredNumbers numbers;
  private final Bytes buffer = new Bytes(256);
  private byte[] bytes = new byte[0];
  private int from;
  private int to;

  /**
   * Where each character starts, if some take several bytes; then {@code characters} counts them.
   */
  private int[] starts = new int[0];

  private int characters = -1;

  /** Unless positions count bytes, the record is well-formed UTF-8. */
  FixedRecord(Alphabet alphabet, boolean countsBytes) {
    this.alphabet = alphabet;
    this.countsBytes = countsBytes;
    numbers = new StoredNumbers(alphabet);
  }

  FixedRecord moveTo(byte[] records, int start, int end) {
    bytes = records;
    from = start;
    to = end;
    characters = -1;
    if (!countsBytes && !Search.isAscii(records, start, end)) {
      starts = starts.length < end - start ? new int[2 * (end - start)] : starts;
      characters = 0;
      for (int at = start; at < end; at++) {
        starts[characters] = at;
        characters += (records[at] & 0xC0) == 0x80 ? 0 : 1;
      }
    }
    return this;
  }

  /** The same record, for keeping. */
  FixedRecord copy() {
    return new FixedRecord(alphabet, countsBytes)
        .moveTo(Arrays.copyOfRange(bytes, from, to), 0, to - from);
  }

  /** In characters or bytes. */
  int length() {
    return characters < 0 ? to - from : characters;
  }

  /** The place after so many characters or bytes, or the end. */
  private int offset(int units) {
    if (units >= length()) {
      return to;
    }
    return characters < 0 ? from + units : starts[units];
  }

  boolean isBlankAfter(int units) {
    for (int at = offset(units); at < to; at++) {
      if (!alphabet.isPadding(bytes[at])) {
        return false;
      }
    }
    return true;
  }

  /**
   * Whether it has only blanks, or the mark that DOS puts at the end of a file. Zeros are values.
   */
  boolean isEmpty() {
    int at = from;
    while (at < to && alphabet.character(bytes[at]) == ' ') {
      at++;
    }
    return at == to || (to - from == 1 && bytes[from] == 0x1A);
  }

  @Override
  public boolean has(RecordTypes.Marker marker) {
    String text = marker.text();
    int start = offset(marker.at() - 1);
    for (int i = 0; i < text.length(); i++) {
      char c = start + i < to ? alphabet.character(bytes[start + i]) : ' ';
      if (c != text.charAt(i)) {
        return text.charAt(i) >= 0x80 && alphabet.show(bytes, start, to).startsWith(text);
      }
    }
    return true;
  }

  /** Adds a field as a cell. Editors drop the blanks at a line's end, so a text may be cut. */
  void copy(TableFile.Wanted column, RowBlock block) throws NoValue {
    Position field = column.position();
    int start = offset(field.at() - 1);
    int end = offset(field.end());
    boolean stored = field.storage() != Position.Storage.TEXT;
    if (field.end() > length() && (stored || column.kind() != Kind.TEXT)) {
      if (!isBlankAfter(field.at() - 1)) {
        throw new NoValue("is cut off by the end of the record");
      }
      block.absent();
    } else if (stored) {
      copyNumber(start, end, column, block);
    } else {
      copyText(start, end, block);
    }
  }

  private void copyText(int first, int last, RowBlock block) throws NoValue {
    int start = first;
    int end = last;
    while (start < end && alphabet.isPadding(bytes[end - 1])) {
      end--;
    }
    while (start < end && alphabet.isPadding(bytes[start])) {
      start++;
    }
    if (start == end) {
      block.absent();
    } else {
      alphabet.copy(bytes, start, end, !countsBytes, buffer, block);
    }
  }

  private void copyNumber(int start, int end, TableFile.Wanted column, RowBlock block)
      throws NoValue {
    boolean amount = column.kind() == Kind.DECIMAL || column.kind() == Kind.INTEGER;
    Bytes number = numbers.read(bytes, start, end, column.position(), amount);
    if (number.size() == 0) {
      block.absent();
    } else if (amount && column.pattern().isEmpty()) {
      block.cell(number.array(), 0, number.size());
    } else {
      String text = new String(number.array(), 0, number.size(), UTF_8);
      block.cell(amount ? Typed.spell(text, Kind.DECIMAL, column) : code(text, column));
    }
  }

  /** Packing adds a zero in front of an even number of digits, which a date's pattern has not. */
  private static String code(String digits, TableFile.Wanted column) {
    if (column.kind() == Kind.TEXT || !digits.startsWith("0")) {
      return digits;
    }
    boolean packed = column.position().storage() == Position.Storage.PACKED;
    return packed && !column.pattern().contains("DDD") ? digits.substring(1) : digits;
  }

  @Override
  public @Nullable String text(Position position, TableFile.Wanted as) throws NoValue {
    RowBlock block = new RowBlock(64);
    block.beginRow(1);
    copy(new TableFile.Wanted(as.name(), as.kind(), as.pattern(), position), block);
    block.endRow();
    SourceRow row = new SourceRow().over(block.bytes());
    row.advance();
    return row.text(0);
  }

  @Override
  public String original() {
    return alphabet.show(bytes, from, to);
  }
}
