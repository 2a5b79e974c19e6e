package org.mapwright.connectors.parquet;

import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.duckdb.DuckDBChunkedResult;
import org.duckdb.DuckDBDataChunkReader;
import org.duckdb.DuckDBPreparedStatement;
import org.duckdb.DuckDBReadableVector;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.header.Header;
import org.mapwright.connectors.text.TextFile;
import org.mapwright.connectors.text.Typed;
import org.mapwright.runtime.engine.Layout;
import org.mapwright.runtime.source.FileRows;
import org.mapwright.runtime.source.RowBlock;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Refusal;

/** A table in a Parquet file. Only the wanted columns are unpacked. */
public final class ParquetReader implements FileRows {
  private static final ParquetFile.Field ABSENT =
      new ParquetFile.Field("", DataType.TEXT, "NULL::VARCHAR");

  private final TableFile file;
  private final ParquetFile parquet;
  private final List<Kind> kinds;
  private final long total;
  private final DuckDBChunkedResult result;
  private int rows;

  private ParquetReader(TableFile file, ParquetFile parquet) throws IOException, SQLException {
    this.file = file;
    this.parquet = parquet;
    List<ParquetFile.Field> fields = parquet.fields();
    Header header = new Header(1, fields.stream().map(ParquetFile.Field::name).toList());
    int[] positions =
        header.positions(
            file.path().toString(),
            file.columns(),
            fields.stream().map(ParquetFile.Field::type).toList());
    if (IntStream.of(positions).anyMatch(position -> position >= fields.size())) {
      throw new IOException("it has only " + fields.size() + " columns");
    }
    List<ParquetFile.Field> wanted =
        IntStream.of(positions)
            .mapToObj(at -> at == Header.ABSENT ? ABSENT : fields.get(at))
            .toList();
    kinds = wanted.stream().map(field -> field.type().kind()).toList();
    total = parquet.rows();
    if (total > Integer.MAX_VALUE) {
      throw new IOException("it has more than 2,147,483,647 rows, which is the limit; split it");
    }
    String values = wanted.stream().map(ParquetFile.Field::sql).collect(Collectors.joining(", "));
    String sql = "SELECT " + values + " FROM " + parquet.relation();
    result = ((DuckDBPreparedStatement) parquet.connection().prepareStatement(sql)).query();
  }

  public static FileRows open(TableFile file) throws IOException {
    ParquetFile parquet = ParquetFile.open(file.path());
    try {
      return new ParquetReader(file, parquet);
    } catch (SQLException e) {
      IOUtils.closeQuietly(parquet);
      throw ParquetFile.failed(e);
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(parquet);
      throw e;
    }
  }

  @Override
  public @Nullable Piece next() {
    List<@Nullable String[][]> chunks = new ArrayList<>();
    int first = rows + 1;
    for (long size = 0; size < TextFile.PIECE_SIZE && rows < total; ) {
      // A result that fails just ends.
      if (!result.nextChunk()) {
        throw new Refusal("cannot read " + file.path() + ": the file is damaged after row " + rows);
      }
      size += take(result.chunk(), chunks);
    }
    return chunks.isEmpty() ? null : block -> add(chunks, first, block);
  }

  /** A chunk is valid only until the next, so its values are copied. Returns about their size. */
  private long take(DuckDBDataChunkReader chunk, List<@Nullable String[][]> chunks) {
    int count = (int) chunk.rowCount();
    @Nullable String[][] columns = new String[kinds.size()][count];
    long size = 0;
    for (int column = 0; column < columns.length; column++) {
      DuckDBReadableVector vector = chunk.vector(column);
      for (int row = 0; row < count; row++) {
        String text = vector.getString(row);
        columns[column][row] = text;
        size += Long.BYTES + (text == null ? 0 : text.length());
      }
    }
    chunks.add(columns);
    rows += count;
    return size;
  }

  private void add(List<@Nullable String[][]> chunks, int first, RowBlock block) {
    boolean browsing = file.layout().has(Layout.Option.BROWSING);
    boolean trimmed = file.layout().has(Layout.Option.TRIMMED);
    String digits =
        kinds.stream().map(kind -> String.valueOf(kind.ordinal())).collect(Collectors.joining());
    int number = first;
    for (@Nullable String[][] columns : chunks) {
      for (int row = 0; row < columns[0].length; row++) {
        block.beginRow(number++);
        for (int column = 0; column < columns.length; column++) {
          String text = columns[column][row];
          block.cell(text == null ? null : spell(trimmed ? text.strip() : text, column, browsing));
        }
        if (browsing) {
          block.cell(digits);
        }
        block.endRow();
      }
    }
  }

  private @Nullable String spell(String text, int column, boolean keepsEmpty) {
    return text.isEmpty() && !keepsEmpty
        ? null
        : Typed.spell(text, kinds.get(column), file.columns().get(column));
  }

  @Override
  public int lastNumber() {
    return rows;
  }

  @Override
  public double progress() {
    return total == 0 ? 1 : (double) rows / total;
  }

  @Override
  public void close() {
    try (parquet) {
      result.close();
    } catch (SQLException | IOException e) {
      throw new Refusal("cannot close " + file.path(), e);
    }
  }
}
