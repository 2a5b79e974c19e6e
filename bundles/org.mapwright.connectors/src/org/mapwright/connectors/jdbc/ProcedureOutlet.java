package org.mapwright.connectors.jdbc;

import static java.util.Objects.requireNonNull;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mapwright.runtime.delivery.CsvRow;
import org.mapwright.runtime.delivery.Rows;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Values;

/**
 * A procedure that is called for each row. What it does cannot be read back, so each call is noted
 * in a table, in the same transaction: that keeps the next run from making it again.
 */
final class ProcedureOutlet implements Outlet {
  /** The name and the shape of that table. It holds hashes, and no data. */
  static final Structure CALLS =
      new Structure(
          -1,
          "mapwright_calls",
          List.of(
              new Structure.Field("procedure_name", DataType.TEXT.sized(300)),
              new Structure.Field("key_hash", DataType.TEXT.sized(32)),
              new Structure.Field("row_hash", DataType.TEXT.sized(32))),
          List.of());

  private static final int BATCH = 1000;
  private static final HexFormat HEX = HexFormat.of();

  private final Dialect dialect;
  private final Structure structure;
  private final Signature signature;
  private final TableOutlet calls;
  private final int[] key;

  ProcedureOutlet(Dialect dialect, Structure structure, Signature signature, TableOutlet calls) {
    this.dialect = dialect;
    this.structure = structure;
    this.signature = signature;
    this.calls = calls;
    this.key = Outlet.keyOf(structure);
  }

  @Override
  public Structure structure() {
    return structure;
  }

  @Override
  public TableName name() {
    return signature.procedure();
  }

  @Override
  public boolean hasKey() {
    return key.length > 0;
  }

  /** Two structures may go to one procedure. */
  private String label() {
    return name().name() + " " + structure.name();
  }

  @Override
  public Printer delivered() {
    return new Printer() {
      @Override
      public Print row(CsvRow row) {
        return lasting(row, IntStream.range(0, structure.width()));
      }

      @Override
      public Print key(CsvRow row) {
        return lasting(row, IntStream.of(key));
      }
    };
  }

  /** Later runs and versions must get the same hash, also if the fields have been reordered. */
  private Print lasting(CsvRow row, IntStream fields) {
    Hasher hasher = Hashing.sha256().newHasher();
    fields
        .boxed()
        .filter(field -> !row.isNull(field))
        .sorted(Comparator.comparing(field -> structure.field(field).name()))
        .flatMap(field -> Stream.of(structure.field(field).name(), plain(row, field)))
        .forEach(text -> hasher.putInt(text.length()).putUnencodedChars(text));
    ByteBuffer hash = ByteBuffer.wrap(hasher.hash().asBytes());
    return new Print(hash.getLong(), hash.getLong());
  }

  private String plain(CsvRow row, int field) {
    String text = requireNonNull(row.text(field));
    return structure.field(field).type().kind() == Kind.DECIMAL
        ? Values.text(Values.normal(new BigDecimal(text)))
        : text;
  }

  @Override
  public Printer held() {
    return new Printer() {
      @Override
      public Print row(CsvRow row) {
        return parse(requireNonNull(row.text(2)));
      }

      @Override
      public Print key(CsvRow row) {
        return parse(requireNonNull(row.text(1)));
      }
    };
  }

  private static Print parse(String hex) {
    return new Print(
        HexFormat.fromHexDigitsToLong(hex, 0, 16), HexFormat.fromHexDigitsToLong(hex, 16, 32));
  }

  private static String hex(Print print) {
    return HEX.toHexDigits(print.high()) + HEX.toHexDigits(print.low());
  }

  @Override
  public boolean isEmpty() throws SQLException {
    return calls.isEmpty();
  }

  @Override
  public void scan(Consumer<CsvRow> visitor) throws SQLException {
    String label = label();
    calls.scan(
        call -> {
          if (label.equals(call.text(0))) {
            visitor.accept(call);
          }
        });
  }

  @Override
  public String difference(CsvRow delivered, byte[] held) {
    return "an earlier run has made a call for this key, as " + calls.name() + " records";
  }

  /** What a parameter would cut off or round, for each field of the row that does not fit. */
  List<String> losses(Rows row) {
    return IntStream.range(0, signature.fields().size())
        .mapToObj(i -> signature.parameters().get(i).loss(row.value(signature.fields().get(i))))
        .flatMap(Optional::stream)
        .toList();
  }

  @Override
  public void write(Picked rows) throws SQLException {
    Printer printer = delivered();
    try (PreparedStatement call = dialect.connection().prepareStatement(signature.call());
        PreparedStatement note =
            dialect
                .connection()
                .prepareStatement(dialect.insertion(calls.name(), calls.columns()))) {
      boolean more = true;
      while (more) {
        for (int batched = 0; more && batched < BATCH; batched++, more = rows.next()) {
          call(call, rows.current());
          note.setString(1, label());
          note.setString(2, hex(printer.key(rows.current().csv())));
          note.setString(3, hex(printer.row(rows.current().csv())));
          note.addBatch();
        }
        note.executeBatch();
      }
    }
  }

  private void call(PreparedStatement call, Rows row) throws SQLException {
    for (int i = 0; i < signature.fields().size(); i++) {
      Object value = row.value(signature.fields().get(i));
      dialect.bind(call, i + 1, value, signature.parameters().get(i).jdbcType());
    }
    DatabaseSession.skipResults(call, call.execute());
  }
}
