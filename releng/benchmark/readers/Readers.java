import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.stream.JsonReader;
import de.siegmar.fastcsv.reader.CsvReader;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.StringReader;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.duckdb.DuckDBDriver;
import org.mapwright.connectors.FileTables;
import org.mapwright.connectors.report.WorkbookWriter;
import org.mapwright.connectors.tree.SafeXml;
import org.mapwright.runtime.engine.Layout;
import org.mapwright.runtime.engine.Position;
import org.mapwright.runtime.engine.RecordTypes;
import org.mapwright.runtime.source.RowBlock;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.source.TableReader;
import org.mapwright.runtime.store.Pipeline;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.value.Kind;

/** Times each reader, staging into a working file, against its library reading every cell. */
public final class Readers {
  private static final List<String> NAMES = List.of("id", "account", "booked", "amount", "text");
  private static final List<Kind> KINDS =
      List.of(Kind.INTEGER, Kind.TEXT, Kind.DATE, Kind.DECIMAL, Kind.TEXT);
  private static final int[] WIDTHS = {9, 10, 10, 10, 24};
  private static final int RECORD = 63;
  private static final Charset EBCDIC = Charset.forName("IBM037");
  private static final int ROUNDS = 5;

  /** Keeps the compiler from dropping what the bare reads return. */
  static long characters;

  private final Path folder;
  private final int rows;

  private Readers(Path folder, int rows) {
    this.folder = folder;
    this.rows = rows;
  }

  /** The arguments are a folder for the files, the number of rows, and which files to time. */
  public static void main(String[] arguments) throws Exception {
    Readers readers = new Readers(Path.of(arguments[0]), Integer.parseInt(arguments[1]));
    if (!Files.exists(readers.folder.resolve("t.parquet"))) {
      readers.write();
    }
    System.out.println("| File | Library | Bare read | Staged | Ratio | On one thread |");
    System.out.println("|---|---|---|---|---|---|");
    for (String name : List.of(arguments).subList(2, arguments.length)) {
      readers.compare(name);
    }
  }

  private void compare(String name) throws Exception {
    Path file = folder.resolve(name);
    double[] best = {Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE};
    String library = "";
    for (int round = 0; round < ROUNDS; round++) {
      long start = System.nanoTime();
      library = bare(file);
      best[0] = Math.min(best[0], (System.nanoTime() - start) / 1e9);
      best[1] = Math.min(best[1], stage(file, Runtime.getRuntime().availableProcessors()));
      best[2] = Math.min(best[2], stage(file, 1));
    }
    System.out.printf(
        Locale.ROOT,
        "| `%s` | %s | %.2f s | %.2f s | %.2f | %.2f |%n",
        name, library, best[0], best[1], best[1] / best[0], best[2] / best[0]);
  }

  private double stage(Path file, int threads) {
    long start = System.nanoTime();
    long[] read = {0};
    try (Scratch scratch = new Scratch(folder);
        TableReader reader = new FileTables().open(table(file))) {
      Pipeline.<TableReader.Piece, Integer>run(
          threads,
          reader::next,
          () -> {
            RowBlock block = new RowBlock(1 << 16);
            return piece -> {
              block.clear();
              piece.parseInto(block);
              scratch.append(block.bytes());
              return block.rows();
            };
          },
          count -> read[0] += count);
    }
    if (read[0] != rows) {
      throw new IllegalStateException(file + " gave " + read[0] + " rows");
    }
    return (System.nanoTime() - start) / 1e9;
  }

  private static TableFile table(Path file) {
    boolean ebcdic = file.endsWith("t.ebcdic");
    boolean fixed = ebcdic || file.endsWith("t.fixed");
    List<TableFile.Wanted> columns = new ArrayList<>();
    for (int i = 0, at = 1; i < WIDTHS.length; at += WIDTHS[i++]) {
      Position field = new Position(at, WIDTHS[i], Position.Storage.TEXT, 0, null, null);
      columns.add(
          new TableFile.Wanted(NAMES.get(i), KINDS.get(i), "", fixed ? field : Position.BY_NAME));
    }
    Set<Layout.Option> options =
        ebcdic ? Set.of(Layout.Option.FIXED, Layout.Option.BYTES) : Set.of(Layout.Option.FIXED);
    Layout layout =
        fixed
            ? new Layout(options, null, null, null, 0, RECORD, ebcdic ? RECORD : 0, RecordTypes.ONE)
            : file.endsWith("t.xml") ? Layout.PLAIN.withPath("/rows/row") : Layout.PLAIN;
    return new TableFile(file, ebcdic ? EBCDIC.name() : null, null, columns, layout);
  }

  /** Gets each cell as a string, and returns the library's name. */
  private static String bare(Path file) throws Exception {
    try (InputStream in = Files.newInputStream(file)) {
      return switch (file.getFileName().toString()) {
        case "t.csv" -> csv(in);
        case "t.csv.gz" -> csv(new GZIPInputStream(in, 1 << 16));
        case "t.xml" -> xml(in);
        case "t.xlsx" -> workbook(file);
        case "t.jsonl" -> json(new BufferedReader(new InputStreamReader(in, UTF_8)));
        case "t.fixed" -> fixed(new BufferedReader(new InputStreamReader(in, UTF_8))::readLine);
        case "t.ebcdic" -> ebcdic(new BufferedReader(new InputStreamReader(in, EBCDIC)));
        default -> parquet(file);
      };
    }
  }

  private static String csv(InputStream in) {
    CsvReader.builder()
        .ofCsvRecord(in)
        .forEach(row -> row.getFields().forEach(cell -> characters += cell.length()));
    return "FastCSV";
  }

  /** Like Gson, it also gives the name of each cell, without which no row can be made. */
  private static String xml(InputStream in) throws XMLStreamException {
    for (XMLStreamReader xml = SafeXml.FACTORY.createXMLStreamReader(in); xml.hasNext(); ) {
      xml.next();
      characters += xml.isStartElement() ? xml.getLocalName().length() : 0;
      characters += xml.isCharacters() ? xml.getText().length() : 0;
      for (int i = 0; xml.isStartElement() && i < xml.getAttributeCount(); i++) {
        characters += xml.getAttributeLocalName(i).length() + xml.getAttributeValue(i).length();
      }
    }
    return "Aalto";
  }

  private static String workbook(Path file) throws IOException, XMLStreamException {
    try (ZipFile zip = new ZipFile(file.toFile())) {
      for (ZipEntry part : zip.stream().filter(part -> part.getName().endsWith(".xml")).toList()) {
        xml(zip.getInputStream(part));
      }
    }
    return "Aalto";
  }

  private static String json(BufferedReader lines) throws IOException {
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      JsonReader json = new JsonReader(new StringReader(line));
      for (json.beginObject(); json.hasNext(); ) {
        characters += json.nextName().length() + json.nextString().length();
      }
    }
    return "Gson";
  }

  private static String ebcdic(BufferedReader text) throws Exception {
    char[] record = new char[RECORD];
    return fixed(() -> text.read(record) < 0 ? null : new String(record));
  }

  private static String fixed(Callable<String> records) throws Exception {
    for (String record = records.call(); record != null; record = records.call()) {
      for (int i = 0, at = 0; i < WIDTHS.length; at += WIDTHS[i++]) {
        characters += record.substring(at, at + WIDTHS[i]).strip().length();
      }
    }
    return "the JDK's reader";
  }

  private static String parquet(Path file) throws Exception {
    Properties settings = new Properties();
    settings.setProperty(DuckDBDriver.JDBC_STREAM_RESULTS, "true");
    try (Connection duck = new DuckDBDriver().connect("jdbc:duckdb:", settings);
        Statement statement = duck.createStatement();
        ResultSet result = statement.executeQuery("FROM '" + file + "'")) {
      while (result.next()) {
        for (int i = 1; i <= NAMES.size(); i++) {
          characters += result.getString(i).length();
        }
      }
    }
    return "DuckDB";
  }

  private void write() throws Exception {
    Random random = new Random(1);
    try (Writer csv = Files.newBufferedWriter(folder.resolve("t.csv"));
        Writer xml = Files.newBufferedWriter(folder.resolve("t.xml"));
        Writer json = Files.newBufferedWriter(folder.resolve("t.jsonl"));
        Writer fixed = Files.newBufferedWriter(folder.resolve("t.fixed"));
        Writer ebcdic = Files.newBufferedWriter(folder.resolve("t.ebcdic"), EBCDIC);
        OutputStream zip = output("t.xlsx");
        WorkbookWriter book = new WorkbookWriter(zip)) {
      csv.write(String.join(",", NAMES) + "\n");
      xml.write("<rows>\n");
      book.sheet("t", NAMES);
      for (long id = 1; id <= rows; id++) {
        Object[] row = {
          id,
          "0" + (100_000_000 + random.nextInt(100_000_000)),
          LocalDate.ofEpochDay(18_000 + random.nextInt(2000)),
          BigDecimal.valueOf(random.nextInt(2_000_000) - 1_000_000, 2),
          "Invoice " + random.nextInt(1_000_000)
        };
        csv.write("%s,%s,%s,%s,%s\n".formatted(row));
        xml.write("<row id='%s'><account>%s</account><booked>%s</booked>".formatted(row));
        xml.write("<amount>%4$s</amount><text>%5$s</text></row>\n".formatted(row));
        json.write("{\"id\":%s,\"account\":\"%s\",\"booked\":\"%s\",".formatted(row));
        json.write("\"amount\":%4$s,\"text\":\"%5$s\"}\n".formatted(row));
        String record = "%9s%s%s%10s%-24s".formatted(row);
        fixed.write(record + "\n");
        ebcdic.write(record);
        book.row(List.of(row));
      }
      xml.write("</rows>\n");
    }
    try (OutputStream packed = new GZIPOutputStream(output("t.csv.gz"))) {
      Files.copy(folder.resolve("t.csv"), packed);
    }
    try (Connection duck = new DuckDBDriver().connect("jdbc:duckdb:", new Properties());
        Statement statement = duck.createStatement()) {
      statement.execute(
          "COPY (FROM read_csv('%s', types = {'amount': 'DECIMAL(9, 2)'})) TO '%s'"
              .formatted(folder.resolve("t.csv"), folder.resolve("t.parquet")));
    }
  }

  private OutputStream output(String name) throws IOException {
    return new BufferedOutputStream(Files.newOutputStream(folder.resolve(name)));
  }
}
