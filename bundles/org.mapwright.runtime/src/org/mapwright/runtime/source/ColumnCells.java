package org.mapwright.runtime.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.store.KeyHash;
import org.mapwright.runtime.value.Codes;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Values;

/** The cells of one column in a {@link ColumnBatch}. */
public final class ColumnCells {
  private static final int[] NONE = new int[0];

  private final ColumnBatch rows;
  private final int index;
  private final Kind kind;
  private final Format format;
  private final boolean isStandard;
  private final long limit;
  private final long absent;
  private long[] codes = new long[0];
  private boolean coded;
  private boolean anyUnusual;

  ColumnCells(ColumnBatch rows, int index, Column column) {
    this.rows = rows;
    this.index = index;
    this.kind = column.type().kind();
    this.format = column.format();
    this.isStandard = column.pattern().isEmpty();
    this.limit = Codes.limit(column.type());
    this.absent =
        column.type().isOptional() && format.absent() == null ? Codes.NULL : Codes.UNUSUAL;
  }

  void forget() {
    coded = false;
  }

  /** Takes over the codes of these rows of another batch, if that has them. */
  void select(ColumnCells all, int[] chosen) {
    if (all.coded) {
      codes = codes.length < chosen.length ? new long[chosen.length] : codes;
      for (int row = 0; row < rows.size(); row++) {
        codes[row] = all.codes[chosen[row]];
      }
      anyUnusual = all.anyUnusual;
      coded = true;
    }
  }

  public Kind kind() {
    return kind;
  }

  public byte[] bytes() {
    return rows.bytes();
  }

  /** Where each cell is. A text with a usual code starts one byte on. */
  public int[] heads() {
    return rows.heads(index);
  }

  /**
   * The {@link Codes} of the cells. That of a short text is its length in bytes. A cell that could
   * be at fault is always unusual.
   */
  public long[] codes() {
    if (!coded) {
      int[] heads = heads();
      codes = codes.length < rows.size() ? new long[heads.length] : codes;
      anyUnusual = kind == Kind.TEXT ? measure(heads) : read(heads);
      coded = true;
    }
    return codes;
  }

  private boolean measure(int[] heads) {
    byte[] bytes = bytes();
    boolean unusual = false;
    for (int row = 0; row < rows.size(); row++) {
      int size = bytes[heads[row]] & 0xFF;
      long length = isStandard && size != RowBlock.LONG_CELL ? size - 1 : Codes.UNUSUAL;
      codes[row] = size == RowBlock.ABSENT ? absent : length;
      unusual |= codes[row] == Codes.UNUSUAL;
    }
    return unusual;
  }

  private boolean read(int[] heads) {
    byte[] bytes = bytes();
    boolean unusual = false;
    for (int row = 0; row < rows.size(); row++) {
      codes[row] = read(bytes, heads[row]);
      unusual |= codes[row] == Codes.UNUSUAL;
    }
    return unusual;
  }

  private long read(byte[] bytes, int head) {
    int size = bytes[head] & 0xFF;
    if (size == RowBlock.ABSENT) {
      return absent;
    }
    long code =
        size == RowBlock.LONG_CELL ? Codes.UNUSUAL : format.code(bytes, head + 1, head + size);
    return Codes.isWithin(code, limit) ? code : Codes.UNUSUAL;
  }

  int[] unusualRows() {
    long[] all = codes();
    return anyUnusual
        ? IntStream.range(0, rows.size()).filter(row -> all[row] == Codes.UNUSUAL).toArray()
        : NONE;
  }

  /** Null also for a cell that does not convert. */
  @Nullable Object value(int row) {
    long code = codes()[row];
    if (Codes.isUsual(code)) {
      return kind == Kind.TEXT ? text(row) : Codes.value(kind, code);
    }
    return code == Codes.NULL || rows.number(row) == 0 ? null : rows.moveTo(row).value(index);
  }

  /**
   * The same, for a cell that has to convert.
   *
   * @throws Failure if it does not
   */
  public @Nullable Object converted(int row) {
    Object value = value(row);
    boolean suspect = value == null && codes[row] == Codes.UNUSUAL && rows.number(row) != 0;
    Failure failure = suspect ? rows.moveTo(row).failure(index) : null;
    if (failure != null) {
      throw failure;
    }
    return value;
  }

  /** As the database has it: a cell that does not convert is null too. */
  boolean isNull(int row) {
    return kind == Kind.TEXT
        ? bytes()[heads()[row]] == RowBlock.ABSENT
        : !Codes.isUsual(codes()[row]) && value(row) == null;
  }

  /** The text of a cell that has one, as it was read. */
  String text(int row) {
    int from = RowBlock.textStart(bytes(), heads()[row]);
    return new String(bytes(), from, RowBlock.cellEnd(bytes(), heads()[row]) - from, UTF_8);
  }

  /** -1, 0 or 1 for a cell against that of another column of its kind, if neither is null. */
  int order(int row, ColumnCells other) {
    if (kind == Kind.TEXT) {
      byte[] text = other.bytes();
      int head = other.heads()[row];
      return order(row, text, RowBlock.textStart(text, head), RowBlock.cellEnd(text, head));
    }
    long code = codes()[row];
    long against = other.codes()[row];
    return Codes.isUsual(code) && Codes.isUsual(against)
        ? Long.signum(code - against)
        : Integer.signum(
            Values.compare(requireNonNull(value(row)), requireNonNull(other.value(row))));
  }

  /** The same against a text. The bytes of UTF-8 are in the order of their code points. */
  int order(int row, byte[] utf8, int from, int to) {
    byte[] bytes = bytes();
    int head = heads()[row];
    return Integer.signum(
        Arrays.compareUnsigned(
            bytes, RowBlock.textStart(bytes, head), RowBlock.cellEnd(bytes, head), utf8, from, to));
  }

  /** False for a null, which equals nothing. As in the database, a text counts as it was read. */
  boolean addTo(KeyHash key, int row) {
    if (kind != Kind.TEXT) {
      return addValue(key, row);
    }
    byte[] bytes = bytes();
    int head = heads()[row];
    key.add(bytes, RowBlock.textStart(bytes, head), RowBlock.cellEnd(bytes, head));
    return bytes[head] != RowBlock.ABSENT;
  }

  private boolean addValue(KeyHash key, int row) {
    long code = codes()[row];
    Object value = code == Codes.UNUSUAL ? value(row) : null;
    code = code == Codes.UNUSUAL ? Codes.of(value) : code;
    if (code == Codes.UNUSUAL) {
      key.add(value);
    } else {
      key.addNumber(code);
    }
    return code != Codes.NULL;
  }

  /** Adds the cell as it was read. */
  void copy(int row, RowBlock out) {
    byte[] bytes = bytes();
    int head = heads()[row];
    if (bytes[head] == RowBlock.ABSENT) {
      out.absent();
    } else {
      int from = RowBlock.textStart(bytes, head);
      out.cell(bytes, from, RowBlock.cellEnd(bytes, head) - from);
    }
  }

  /** Adds the cell as a view has it: in the standard spelling, or absent if it does not convert. */
  void respell(int row, RowBlock out) {
    if (kind == Kind.TEXT || (isStandard && Codes.isUsual(codes()[row]))) {
      copy(row, out);
    } else {
      Object value = value(row);
      out.cell(value == null ? null : Values.text(value));
    }
  }
}
