package org.mapwright.connectors.jdbc;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Database;
import org.mapwright.runtime.source.DatabaseTables;
import org.mapwright.runtime.source.TableFile.Wanted;
import org.mapwright.runtime.source.TableReader;
import org.mapwright.runtime.value.Refusal;

/** Reads tables, all those of one database through one connection and from one snapshot. */
public final class JdbcTables implements DatabaseTables {
  private final @Nullable Path project;
  private final Map<Database, Snapshot> snapshots = new HashMap<>();

  /** A wrong password is tried once, as each try brings an account nearer to being locked. */
  private final Map<Database, Refusal> unreachable = new HashMap<>();

  /** {@code project} is null outside a project. */
  public JdbcTables(@Nullable Path project) {
    this.project = project;
  }

  @Override
  public TableReader open(Database database, String table, List<Wanted> columns) {
    if (!snapshots.containsKey(database) && !unreachable.containsKey(database)) {
      try {
        snapshots.put(database, Snapshot.take(database, project));
      } catch (Refusal e) {
        unreachable.put(database, e);
      }
    }
    Snapshot snapshot = snapshots.get(database);
    if (snapshot == null) {
      throw requireNonNull(unreachable.get(database));
    }
    return snapshot.reader(table, columns);
  }

  @Override
  public void close() {
    snapshots.values().forEach(Snapshot::close);
    snapshots.clear();
  }
}
