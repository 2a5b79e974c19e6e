package org.mapwright.discovery.profile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.mapwright.discovery.inventory.DiscoveredColumn;
import org.mapwright.discovery.inventory.Sizes;
import org.mapwright.discovery.values.Measures;
import org.mapwright.discovery.values.ValueTypes;
import org.mapwright.runtime.value.Kind;

/** Gathers what there is to say about one column. */
final class ColumnScan {
  private static final int LONGEST_PATTERN = 40;
  private static final int MOST_PATTERNS = 1 << 12;

  private static final int PATTERNS_KEPT = 100;

  private final ValueTypes types = new ValueTypes();
  private final ValueCounts values;
  private final ValueCounts patterns =
      new ValueCounts(MOST_PATTERNS, PATTERNS_KEPT, (utf8, from, to, hash, count) -> {});
  private final Fingerprints fingerprints;
  private final byte[] pattern = new byte[LONGEST_PATTERN + 8];
  private byte[] least = {};
  private byte[] greatest = {};
  private final int keptFingerprints;
  private long filled;
  private long absent;

  /** Those of the absent cells that are there, and have no text. */
  private long empty;

  private boolean hasTypedCell;

  /**
   * @param columns of this table, which share the memory while it is read
   * @param allColumns of all tables, which share that for what is kept
   */
  ColumnScan(int columns, int allColumns) {
    keptFingerprints = share(1 << 25, allColumns, 1 << 10, 1 << 20);
    values =
        new ValueCounts(
            Integer.highestOneBit(share(1 << 22, columns, 1 << 8, 1 << 19)),
            share(1 << 20, allColumns, 20, 1000),
            this::digest);
    fingerprints = new Fingerprints(share(1 << 25, columns, 1 << 10, 1 << 23));
  }

  private static int share(int entries, int columns, int least, int most) {
    return Math.max(least, Math.min(most, entries / columns));
  }

  /**
   * @param bounds the start and the end of each cell; one that is absent has no length
   */
  void add(byte[] block, int[] bounds, int rows) {
    int without = values.addAll(block, bounds, rows);
    absent += without;
    for (int i = 0; without > 0 && i < 2 * rows; i += 2) {
      empty += bounds[i] >= 0 && bounds[i] == bounds[i + 1] ? 1 : 0;
    }
  }

  /** The file itself says that a cell is something other than text. */
  void noteTypedCell() {
    hasTypedCell = true;
  }

  private void digest(byte[] utf8, int from, int to, long hash, long count) {
    if (filled == 0 || Arrays.compareUnsigned(utf8, from, to, least, 0, least.length) < 0) {
      least = Arrays.copyOfRange(utf8, from, to);
    }
    if (Arrays.compareUnsigned(utf8, from, to, greatest, 0, greatest.length) > 0) {
      greatest = Arrays.copyOfRange(utf8, from, to);
    }
    filled += count;
    types.add(utf8, from, to, count);
    fingerprints.add(hash, count);
    patterns.add(pattern, 0, pattern(utf8, from, to), count);
  }

  /** 9 for a digit, A for a capital, a for one small letter or several. Returns the length. */
  private int pattern(byte[] utf8, int from, int to) {
    int length = 0;
    int at = from;
    for (; at < to && length < LONGEST_PATTERN; at++) {
      byte sign = utf8[at] >= '0' && utf8[at] <= '9' ? (byte) '9' : sign(utf8, at, to);
      if (sign != 0 && (sign != 'a' || length == 0 || pattern[length - 1] != 'a')) {
        pattern[length++] = sign;
      }
    }
    for (int dots = 0; at < to && dots < 3; dots++) {
      pattern[length++] = '.';
    }
    return length;
  }

  /** Zero inside a character, and # for a sign beyond ASCII. */
  private static byte sign(byte[] utf8, int at, int to) {
    int c = utf8[at];
    if ((c & 0xC0) == 0x80) {
      return 0;
    }
    c = c >= 0 ? c : new String(utf8, at, Math.min(4, to - at), UTF_8).codePointAt(0);
    if (Character.isLetter(c)) {
      return (byte) (Character.isUpperCase(c) ? 'A' : 'a');
    }
    return (byte) (Character.isDigit(c) ? '9' : c < 0x80 ? c : '#');
  }

  /** Comes before all that follows. */
  void finish() {
    values.flush();
    patterns.flush();
    fingerprints.settle();
    if (absent > 0) {
      types.add(pattern, 0, 0, absent);
    }
  }

  char decimalMark() {
    return types.decimalMark();
  }

  Fingerprints fingerprints() {
    return fingerprints;
  }

  ColumnProfile profile(DiscoveredColumn given, boolean decimalPoint, boolean typedFile) {
    ValueTypes.Inferred inferred = types.infer(given.name(), decimalPoint);
    DiscoveredColumn column = typed(given, inferred.column(), typedFile && !hasTypedCell);
    Measures measures = column.type().kind() == Kind.TEXT ? null : inferred.measures();
    long meaningless = measures == null ? 0 : measures.nulls() + types.blanks();
    // A file's empty cell is null to a run. A database keeps the two apart.
    long texts = given.type().equals(RowSupply.UNDECLARED) ? 0 : empty;
    ColumnProfile.Counts counts =
        new ColumnProfile.Counts(
            filled + texts - meaningless,
            absent - texts + meaningless,
            measures == null ? types.blanks() + texts : 0,
            Math.min(filled, fingerprints.distinct()) + Math.min(1, texts),
            fingerprints.isExact(),
            filled > 0 && texts < 2 && !fingerprints.repeats());
    fingerprints.shrink(keptFingerprints);
    return new ColumnProfile(
        column.withSamples(values.frequent().stream().map(Share::value).toList()),
        counts,
        types.shortest(),
        types.longest(),
        filled == 0 ? null : range(column.type().kind(), measures),
        values.frequent(),
        values.isExact(),
        patterns.frequent(),
        measures == null ? List.of() : measures.histogram().bars(),
        given.type().equals(RowSupply.UNDECLARED) ? inferred.misfits() : List.of());
  }

  /** Digits that a file with types calls text are a code. */
  private DiscoveredColumn typed(
      DiscoveredColumn given, DiscoveredColumn inferred, boolean allText) {
    Kind kind = inferred.type().kind();
    if (!given.type().equals(RowSupply.UNDECLARED)) {
      boolean more = given.type().kind() == Kind.TEXT && kind != Kind.TEXT;
      return more ? given.remarking("every value could be read as " + kind.word()) : given;
    }
    if (allText && (kind == Kind.INTEGER || kind == Kind.DECIMAL) && inferred.format().isEmpty()) {
      return given.withType(Sizes.text(types.longest()).optional(inferred.type().isOptional()));
    }
    return given
        .withType(inferred.type())
        .withFormat(inferred.format())
        .remarking(inferred.remark());
  }

  private ColumnProfile.Range range(Kind kind, @Nullable Measures measures) {
    if (measures == null || measures.count() == 0) {
      return new ColumnProfile.Range(
          ValueCounts.shown(least, 0, least.length),
          ValueCounts.shown(greatest, 0, greatest.length),
          null);
    }
    UnaryOperator<Object> plain =
        value ->
            kind == Kind.DATE && value instanceof LocalDateTime moment
                ? moment.toLocalDate()
                : value;
    return new ColumnProfile.Range(
        plain.apply(requireNonNull(measures.least())),
        plain.apply(requireNonNull(measures.greatest())),
        measures.least() instanceof BigDecimal ? measures.sum() : null);
  }
}
