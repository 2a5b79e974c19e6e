package org.mapwright.connectors.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.parquet.ParquetFile;
import org.mapwright.runtime.engine.FileLayout;
import org.mapwright.runtime.output.CsvBuffer;
import org.mapwright.runtime.output.OutputFile;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Kind;

/** A Parquet file, which DuckDB makes from a draft in CSV, so that no table is held in memory. */
final class ParquetWriter implements TableWriter {
  private static final int BLOCK = 1 << 18;
  private static final int MICROSECONDS = "0000-00-00T00:00:00.000000".length();

  private final Path file;
  private final Path draft;
  private final FileLayout layout;
  private final OutputFile out;
  private final CsvBuffer block = new CsvBuffer(2 * BLOCK);
  private int longestLine;

  ParquetWriter(Path file, FileLayout layout, Path work) throws IOException {
    this.file = file;
    this.layout = layout;
    draft = Files.createTempFile(work, "draft", ".csv");
    out = new OutputFile(draft);
  }

  @Override
  public @Nullable Failure objection(int field, String cell) {
    FileLayout.Field declared = layout.fields().get(field);
    return declared.type().kind() == Kind.TIMESTAMP && cell.length() > MICROSECONDS
        ? new Failure(Fault.UNWRITABLE, declared.name(), cell, "parquet")
        : null;
  }

  @Override
  public void write(@Nullable String[] cells) {
    int start = block.bytes().size();
    // A first cell that is always there keeps a row of nulls from being an empty line.
    block.bytes().putByte('0').putByte(',');
    longestLine = Math.max(longestLine, block.row(Arrays.asList(cells)).bytes().size() - start);
    if (block.bytes().size() > BLOCK) {
      out.append(block.bytes());
      block.bytes().resize(0);
    }
  }

  @Override
  public void finish() throws IOException {
    out.append(block.bytes());
    out.close();
    // With one thread, the row groups do not depend on timing.
    try (Connection connection = ParquetFile.connect(1);
        Statement statement = connection.createStatement()) {
      statement.execute(copy());
    } catch (SQLException e) {
      throw new IOException(String.valueOf(e.getMessage()).lines().findFirst().orElse(""), e);
    }
  }

  private String copy() {
    StringJoiner columns = new StringJoiner(", ").add("'lead': 'VARCHAR'");
    StringJoiner selected = new StringJoiner(", ");
    for (int i = 0; i < layout.fields().size(); i++) {
      FileLayout.Field field = layout.fields().get(i);
      columns.add("'c" + i + "': '" + sqlType(field.type()) + "'");
      selected.add("c" + i + " AS " + ParquetFile.identifier(field.name()));
    }
    long line = (long) longestLine + BLOCK;
    return """
        COPY (SELECT %s FROM read_csv(%s, columns = {%s}, auto_detect = false, header = false,
          delim = ',', quote = '"', escape = '"', new_line = '\\n', allow_quoted_nulls = false,
          hive_partitioning = false, parallel = false, max_line_size = %s, buffer_size = %s))
        TO '%s' (FORMAT parquet, USE_TMP_FILE false, ROW_GROUP_SIZE_BYTES '64MB')
        """
        .formatted(
            selected,
            ParquetFile.pattern(draft),
            columns,
            String.valueOf(line),
            String.valueOf(4 * line),
            file.toAbsolutePath().toString().replace("'", "''"));
  }

  private static String sqlType(DataType type) {
    return switch (type.kind()) {
      case TEXT -> "VARCHAR";
      case INTEGER -> "BIGINT";
      // Parquet has no exact number of any size.
      case DECIMAL -> type.size() == DataType.ANY ? "VARCHAR" : type.word();
      case DATE, TIMESTAMP, BOOLEAN -> type.word();
    };
  }

  @Override
  public void close() throws IOException {
    out.close();
    Files.delete(draft);
  }
}
