package org.mapwright.connectors.parquet;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.duckdb.DuckDBDriver;
import org.mapwright.connectors.text.Stored;
import org.mapwright.runtime.value.DataType;

/** An open Parquet file, and the columns that it declares. */
public final class ParquetFile implements Closeable {
  private static final Pattern DECIMAL = Pattern.compile("DECIMAL\\((\\d+),(\\d+)\\)");

  private final Path readable;
  private final boolean copied;
  private final Connection connection;

  /** A column, and the SQL that gives it as text in the standard spelling. */
  public record Field(String name, DataType type, String sql) {}

  private ParquetFile(Path readable, boolean copied, Connection connection) {
    this.readable = readable;
    this.copied = copied;
    this.connection = connection;
  }

  /** A database of its own, which loads nothing and spills nowhere. */
  public static Connection connect(int threads) throws SQLException {
    Properties settings = new Properties();
    settings.putAll(
        Map.of(
            "threads", String.valueOf(threads),
            "memory_limit", "1GiB",
            "temp_directory", "",
            "enable_external_file_cache", "false",
            "autoinstall_known_extensions", "false",
            "autoload_known_extensions", "false"));
    settings.setProperty(DuckDBDriver.JDBC_STREAM_RESULTS, "true");
    return new DuckDBDriver().connect("jdbc:duckdb:", settings);
  }

  public static ParquetFile open(Path path) throws IOException {
    boolean packed = Stored.isPacked(path);
    Path readable = packed ? Stored.unpackedCopy(path) : path.toRealPath();
    try {
      return new ParquetFile(readable, packed, connect(2));
    } catch (SQLException e) {
      throw failed(e);
    }
  }

  Connection connection() {
    return connection;
  }

  /** DuckDB would take a folder such as {@code year=2024} for a column. */
  String relation() {
    return "read_parquet(" + pattern(readable) + ", hive_partitioning = false)";
  }

  /** DuckDB takes the name of a file to read for a pattern. This one fits only that file. */
  public static String pattern(Path file) {
    return "'"
        + file.toAbsolutePath().toString().replaceAll("[*?\\[]", "[$0]").replace("'", "''")
        + "'";
  }

  public static String identifier(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }

  public List<Field> fields() throws IOException {
    List<Field> fields = new ArrayList<>();
    try (Statement statement = connection.createStatement();
        ResultSet columns = statement.executeQuery("DESCRIBE SELECT * FROM " + relation())) {
      while (columns.next()) {
        fields.add(field(columns.getString(1), columns.getString(2)));
      }
    } catch (SQLException e) {
      throw failed(e);
    }
    return fields;
  }

  private static Field field(String name, String type) {
    String column = identifier(name);
    boolean nested = type.endsWith("]") || type.matches("(?s)(STRUCT|MAP|UNION)\\(.*|VARIANT");
    String value =
        switch (type) {
          case "BLOB" -> "hex(" + column + ")";
          case "TIMESTAMP WITH TIME ZONE" -> "make_timestamp(epoch_us(" + column + "))";
          default -> nested ? "to_json(" + column + ")" : column;
        };
    return new Field(name, typeOf(type).optional(), "CAST(" + value + " AS VARCHAR)");
  }

  private static DataType typeOf(String type) {
    Matcher decimal = DECIMAL.matcher(type);
    if (decimal.matches()) {
      return DataType.DECIMAL.sized(
          Integer.parseInt(decimal.group(1)), Integer.parseInt(decimal.group(2)));
    }
    return switch (type) {
      case "TINYINT", "SMALLINT", "INTEGER", "BIGINT", "UTINYINT", "USMALLINT", "UINTEGER" ->
          DataType.INTEGER;
      case "UBIGINT" -> DataType.DECIMAL.sized(20, 0);
      case "FLOAT", "DOUBLE", "HUGEINT" -> DataType.DECIMAL;
      case "DATE" -> DataType.DATE;
      case "BOOLEAN" -> DataType.BOOLEAN;
      default -> type.matches("TIMESTAMP[A-Z_ ]*") ? DataType.TIMESTAMP : DataType.TEXT;
    };
  }

  long rows() throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet count = statement.executeQuery("SELECT count(*) FROM " + relation())) {
      count.next();
      return count.getLong(1);
    }
  }

  static IOException failed(SQLException cause) {
    String reason = String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
    return new IOException("the file is damaged, or is no Parquet (" + reason + ")", cause);
  }

  @Override
  public void close() throws IOException {
    try {
      connection.close();
    } catch (SQLException e) {
      throw failed(e);
    } finally {
      if (copied) {
        Files.deleteIfExists(readable);
      }
    }
  }
}
