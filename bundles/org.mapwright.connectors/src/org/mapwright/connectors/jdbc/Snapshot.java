package org.mapwright.connectors.jdbc;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Database;
import org.mapwright.runtime.source.TableFile.Wanted;
import org.mapwright.runtime.source.TableReader;
import org.mapwright.runtime.value.Refusal;

/** One reading transaction. It streams one table at a time: to start the next ends the last. */
final class Snapshot implements AutoCloseable {
  private final DatabaseSession session;
  private final Dialect dialect;
  private final Catalog catalog;
  private @Nullable Scan streaming;

  private Snapshot(DatabaseSession session) throws SQLException {
    this.session = session;
    dialect = Dialect.of(session);
    dialect.beginSnapshot();
    catalog = new Catalog(dialect);
  }

  static Snapshot take(Database database, @Nullable Path project) {
    DatabaseSession session = DatabaseSession.open(database, project);
    try {
      return new Snapshot(session);
    } catch (SQLException e) {
      session.close();
      throw session.refusal("cannot start to read", e);
    }
  }

  synchronized TableReader reader(String written, List<Wanted> wanted) {
    try {
      endStream();
      TableName table = catalog.table(catalog.parse(written));
      List<TableColumn> all = catalog.columns(table);
      // A table whose columns are all excluded still has rows to count.
      List<TableColumn> columns = wanted.isEmpty() ? all : Catalog.pick(table, all, wanted);
      return new Reader(table, columns, new Respelling(columns, wanted));
    } catch (SQLException e) {
      throw session.refusal("cannot read " + written, e);
    } catch (Refusal e) {
      throw session.refusal(e);
    }
  }

  private void endStream() throws SQLException {
    Scan last = streaming;
    streaming = null;
    if (last != null) {
      last.close();
    }
  }

  @Override
  public synchronized void close() {
    try (session) {
      endStream();
    } catch (SQLException lost) {
      // Whoever wanted the rows has heard of it.
    }
  }

  private final class Reader implements TableReader {
    private final TableName table;
    private final List<TableColumn> columns;
    private final Respelling cells;
    private final List<String> order;
    private final long estimate;
    private @Nullable Scan scan;
    private volatile int read;

    Reader(TableName table, List<TableColumn> columns, Respelling cells) throws SQLException {
      this.table = table;
      this.columns = columns;
      this.cells = cells;
      this.order = dialect.order(table, catalog);
      this.estimate = dialect.estimate(table);
    }

    @Override
    public @Nullable Piece next() {
      Scan.Chunk chunk;
      synchronized (Snapshot.this) {
        chunk = fetch();
      }
      int before = read;
      if (before + chunk.rows() < 0) {
        throw session.refusal(
            new Refusal(table + " has more than 2 billion rows, which is the limit"));
      }
      read = before + chunk.rows();
      return chunk.rows() == 0 ? null : block -> cells.copy(chunk, before + 1, block);
    }

    private Scan.Chunk fetch() {
      try {
        if (scan == null) {
          endStream();
          scan = dialect.scan(table, columns, order);
          streaming = scan;
        } else if (!scan.equals(streaming)) {
          throw new IllegalStateException("another table was started before the end of " + table);
        }
        return scan.next();
      } catch (SQLException e) {
        throw session.refusal("cannot read " + table, e);
      }
    }

    @Override
    public double progress() {
      return estimate == 0 ? 0 : Math.min(1, (double) read / estimate);
    }

    @Override
    public void close() {
      // The stream ends with the next one, or with the snapshot.
    }
  }
}
