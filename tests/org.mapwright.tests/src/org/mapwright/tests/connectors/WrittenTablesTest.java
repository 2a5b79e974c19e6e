package org.mapwright.tests.connectors;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mapwright.connectors.write.TableOutput;
import org.mapwright.connectors.write.WrittenTable;
import org.mapwright.runtime.engine.FileLayout;
import org.mapwright.runtime.engine.OutputFormat;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Values;

/** Each writer's output reads back the same through our own readers, for seeded random rows. */
class WrittenTablesTest {
  private static final int ROWS = 150;
  private static final int[] CHARACTERS =
      "aZ09 ,;|\t\"'\\\n\r=+-@#_x<&>{}\0\u0001\u0085\u00a0\u2028\uFEFF\uFFFEäß€¥漢😀"
          .codePoints()
          .toArray();
  private static final List<String> TRAPS =
      List.of(
          "",
          " ",
          "007",
          "=1+1",
          "1e5",
          "null",
          "NULL",
          "\\N",
          "_x000D_",
          "TRUE",
          "2024-01-31",
          "\"\"",
          "sep=;",
          "a\r\nb");
  private static final List<DataType> TYPES =
      List.of(
          DataType.TEXT.sized(12),
          DataType.TEXT.sized(12),
          DataType.INTEGER,
          DataType.INTEGER.sized(3),
          DataType.DECIMAL.sized(11, 2),
          DataType.DECIMAL.sized(38, 10),
          DataType.DECIMAL.sized(3, 3),
          DataType.DATE,
          DataType.TIMESTAMP,
          DataType.BOOLEAN);
  private static final List<String> NAMES = List.of("select", "Größe", "it's", "a b", "x\"y", "c0");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "extension=txt",
        "separator=;&quoting=all&newline=crlf&encoding=UTF-8-BOM&decimals=0,00",
        "separator=\t&quoting=text&encoding=UTF-16&extension=tsv.gz",
        "separator=|&quoting=none&encoding=windows-1252&dates=dd.MM.yyyy",
        "headless=headless&decimals=0,00&encoding=Shift_JIS&timestamps=dd MMMM yyyy HH:mm:ss",
        "format=fixed",
        "format=fixed&encoding=UTF-16LE-BOM&newline=crlf&dates=d MMMM yyyy",
        "format=fixed bytes&dates=yyyyMMdd",
        "format=fixed bytes&encoding=IBM037",
        "format=fixed bytes&encoding=IBM1047&newline=none",
        "format=jsonl",
        "format=jsonl&extension=json.gz&newline=crlf",
        "format=excel",
        "format=parquet"
      })
  void whatIsNotTurnedAwayReadsBackTheSameAndHasTheSameBytesEachTime(String options)
      throws IOException {
    OutputFormat format = format(options);
    for (int seed = 0; seed < 3; seed++) {
      Random random = new Random(31L * options.hashCode() + seed);
      FileLayout layout = layout(format, random);
      List<List<@Nullable String>> rows =
          IntStream.range(0, seed == 0 ? 0 : ROWS).mapToObj(i -> row(i, layout, random)).toList();
      List<List<@Nullable String>> kept = write("first", layout, rows);
      assertTrue(kept.size() >= rows.size() / 10, "hardly a row was written");
      List<List<@Nullable String>> read = new ArrayList<>();
      new WrittenTable(file("first", format), layout).each(read::add);
      assertEquals(kept.size(), read.size(), "seed " + seed);
      for (int i = 0; i < kept.size(); i++) {
        assertEquals(kept.get(i).stream().map(it -> held(it, format)).toList(), read.get(i));
      }
      write("second", layout, rows);
      assertEquals(-1, Files.mismatch(file("first", format), file("second", format)));
    }
  }

  @Test
  void aWorkbookDoesNotSayWhenItWasWritten() throws IOException {
    OutputFormat format = format("format=excel");
    write("book", layout(format, new Random(1)), List.of());
    try (ZipFile book = new ZipFile(file("book", format).toFile())) {
      byte[] properties = book.getInputStream(book.getEntry("docProps/core.xml")).readAllBytes();
      assertFalse(new String(properties, UTF_8).contains("created"));
      CRC32 checksum = new CRC32();
      checksum.update(properties);
      assertEquals(checksum.getValue(), book.getEntry("docProps/core.xml").getCrc());
      byte[] stored =
          ByteBuffer.allocate(4).putInt(Integer.reverseBytes((int) checksum.getValue())).array();
      String descriptor = "PK\7\10" + new String(stored, ISO_8859_1);
      assertTrue(Files.readString(file("book", format), ISO_8859_1).contains(descriptor));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "encoding=Shift_JIS|TEXT|¥5|NOT_ENCODABLE",
        "quoting=none|TEXT|a,b|UNWRITABLE",
        "format=fixed bytes|TEXT|Zoë|TOO_WIDE",
        "format=fixed|INTEGER|-100|TOO_WIDE",
        "format=parquet|TIMESTAMP|2024-01-31T10:00:00.0000001|UNWRITABLE",
        "timestamps=yyyyMMdd|TIMESTAMP|2024-01-31T10:00:00|UNWRITABLE",
        "dates=yyMMdd since 1930|DATE|1929-12-31|UNWRITABLE"
      })
  void aValueThatWouldChangeIsTurnedAway(String options, Kind kind, String cell, Fault fault) {
    assertEquals(List.of(fault), faults(options, kind, cell));
  }

  @Test
  void aCellOfExcelHoldsTextUpToItsLimit() {
    assertEquals(List.of(), faults("format=excel", Kind.TEXT, "x".repeat(32_767)));
    assertEquals(List.of(Fault.TOO_WIDE), faults("format=excel", Kind.TEXT, "x".repeat(32_768)));
  }

  @Test
  void aSheetIsFullAtItsLastRow() {
    String[] empty = new String[1];
    try (TableOutput output = single("format=excel", Kind.TEXT)) {
      assertTrue(IntStream.range(0, 1_048_575).allMatch(row -> output.add(empty).isEmpty()));
      assertEquals(Fault.TOO_MANY_ROWS, output.add(empty).get(0).fault());
    }
  }

  @Test
  void parquetTakesAValueOfSomeMegabytesAndARowOfNulls() {
    FileLayout layout =
        new FileLayout(
            "t", format("format=parquet"), List.of(new FileLayout.Field("f", DataType.TEXT, 0)));
    List<List<@Nullable String>> rows =
        List.of(Collections.singletonList(null), List.of("\"\n".repeat(1_500_000)), List.of(""));
    write("long", layout, rows);
    List<List<@Nullable String>> read = new ArrayList<>();
    new WrittenTable(file("long", layout.format()), layout).each(read::add);
    assertTrue(rows.equals(read));
  }

  private List<Fault> faults(String options, Kind kind, String cell) {
    try (TableOutput output = single(options, kind)) {
      return output.add(new String[] {cell}).stream().map(Failure::fault).toList();
    }
  }

  private TableOutput single(String options, Kind kind) {
    List<FileLayout.Field> field = List.of(new FileLayout.Field("f", DataType.of(kind), 3));
    return new TableOutput(
        folder.resolve("t"), new FileLayout("t", format(options), field), folder);
  }

  private static OutputFormat format(String options) {
    return new OutputFormat(Splitter.on('&').withKeyValueSeparator('=').split(options));
  }

  private Path file(String name, OutputFormat format) {
    return folder.resolve(name + " [it's]." + format.extension());
  }

  /** Returns the rows that were taken. */
  private List<List<@Nullable String>> write(
      String name, FileLayout layout, List<List<@Nullable String>> rows) {
    try (TableOutput output = new TableOutput(file(name, layout.format()), layout, folder)) {
      List<List<@Nullable String>> kept =
          rows.stream().filter(row -> output.add(row.toArray(String[]::new)).isEmpty()).toList();
      output.finish();
      return kept;
    }
  }

  /** What the manual says that a format cannot tell apart: padding, and an empty text from null. */
  private static @Nullable String held(@Nullable String cell, OutputFormat format) {
    boolean bare =
        format.form() == OutputFormat.Form.EXCEL || format.quoting() == OutputFormat.Quoting.NONE;
    if (cell == null || !(bare || format.form().isFixed())) {
      return cell;
    }
    return Strings.emptyToNull(
        format.form().isFixed() ? CharMatcher.anyOf(" \0").trimFrom(cell) : cell);
  }

  private static FileLayout layout(OutputFormat format, Random random) {
    List<DataType> types = new ArrayList<>(TYPES);
    Collections.shuffle(types, random);
    types.add(random.nextInt(types.size()), DataType.INTEGER.sized(4));
    List<FileLayout.Field> fields = new ArrayList<>();
    for (DataType type : types) {
      int number = fields.size();
      String name = number < NAMES.size() ? NAMES.get(number) : "f" + number;
      // A row of nothing but nulls is a blank row to a reader, so one field is required.
      fields.add(new FileLayout.Field(name, type.optional(type.size() != 4), format.widthOf(type)));
    }
    return new FileLayout("table", format, fields);
  }

  private static List<@Nullable String> row(int number, FileLayout layout, Random random) {
    List<@Nullable String> row = new ArrayList<>();
    for (FileLayout.Field field : layout.fields()) {
      if (field.type().isOptional()) {
        row.add(random.nextInt(5) == 0 ? null : Values.text(value(field.type(), random)));
      } else {
        row.add(String.valueOf(number));
      }
    }
    return row;
  }

  private static Object value(DataType type, Random random) {
    LocalDate day =
        random.nextBoolean()
            ? LocalDate.of(1899, 12, 1).plusDays(random.nextInt(120))
            : LocalDate.of(1, 1, 1).plusDays(random.nextInt(3_652_059));
    return switch (type.kind()) {
      case TEXT -> text(random);
      case INTEGER ->
          type.size() > 0 ? random.nextLong(-999, 1000) : random.nextLong() >> random.nextInt(64);
      case DECIMAL -> {
        BigInteger digits =
            new BigInteger(random.nextInt(130), random).mod(BigInteger.TEN.pow(type.size()));
        yield new BigDecimal(random.nextBoolean() ? digits : digits.negate(), type.scale());
      }
      case DATE -> day;
      case TIMESTAMP ->
          day.atTime(LocalTime.ofSecondOfDay(random.nextInt(86_400)))
              .withNano(List.of(0, 0, 0, 0, 120_000_000, 999_999_000, 1).get(random.nextInt(7)));
      case BOOLEAN -> random.nextBoolean();
    };
  }

  private static String text(Random random) {
    if (random.nextInt(4) == 0) {
      return TRAPS.get(random.nextInt(TRAPS.size()));
    }
    int[] text =
        random.ints(random.nextInt(1, 6), 0, CHARACTERS.length).map(i -> CHARACTERS[i]).toArray();
    return new String(text, 0, text.length);
  }
}
