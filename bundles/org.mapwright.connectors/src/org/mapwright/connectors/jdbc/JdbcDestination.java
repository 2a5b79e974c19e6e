package org.mapwright.connectors.jdbc;

import static java.util.Objects.requireNonNull;

import java.sql.SQLException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.delivery.Destination;
import org.mapwright.runtime.delivery.Shipment;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.engine.Target;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.value.Refusal;

/**
 * Loads a database in one transaction: finds what is there already, writes the rest, and reads it
 * all back. Nothing shows before the commit.
 */
public final class JdbcDestination implements Destination {
  private final Target.InDatabase target;
  private final Site site;
  private @Nullable DatabaseSession session;
  private List<Receipt> receipts = List.of();

  /** The hash of each table whose rows the last attempt has started from. */
  private final Map<Structure, Print> held = new HashMap<>();

  /** Connects only to check the routes: mapping may take longer than a server lets one idle. */
  public JdbcDestination(Target.InDatabase target, Site site) {
    this.target = target;
    this.site = site;
    try (DatabaseSession trial = DatabaseSession.open(target.database(), site.project())) {
      try {
        new Schema(Dialect.of(trial), target, site).check();
      } catch (SQLException e) {
        throw trial.refusal("cannot read its tables", e);
      }
    }
  }

  @Override
  public void readHeld(Structure structure, Consumer<List<@Nullable Object>> rows) {
    if (!fillsTable(target, structure)) {
      return;
    }
    // A load that a later destination has refused is still open, and holds its locks.
    close();
    try (DatabaseSession reading = DatabaseSession.open(target.database(), site.project())) {
      try {
        Dialect dialect = Dialect.of(reading);
        dialect.beginSnapshot();
        Optional<TableOutlet> table = new Schema(dialect, target, site).existing(structure);
        held.put(
            structure,
            table.isEmpty() ? new Print.Sum().total() : HeldRows.read(table.get(), rows));
      } catch (SQLException e) {
        throw reading.refusal("cannot read the rows of " + structure.name(), e);
      }
    }
  }

  static boolean fillsTable(Target target, Structure structure) {
    return target instanceof Target.InDatabase database
        && database.routes().stream()
            .anyMatch(route -> route.structure().equals(structure.name()) && !route.procedure());
  }

  @Override
  public void deliver(Shipment shipment) {
    close();
    DatabaseSession opened = DatabaseSession.open(target.database(), site.project());
    session = opened;
    try (Scratch scratch = shipment.scratch()) {
      load(Dialect.of(opened), shipment, scratch);
    } catch (SQLException e) {
      throw opened.refusal("the load failed, and none of its rows stay", e);
    }
    if (shipment.isRefused()) {
      close();
    }
  }

  private void load(Dialect dialect, Shipment shipment, Scratch scratch) throws SQLException {
    Schema schema = new Schema(dialect, target, site);
    shipment.progress("Waiting for " + target.database().name(), 0);
    LoadOrder order = schema.begin();
    List<Consignment> parts =
        order.sorted().stream()
            .map(
                outlet ->
                    new Consignment(
                        outlet, order.late(outlet), shipment, scratch, target.database().name()))
            .toList();
    requireUnchanged(parts);
    survey(parts);
    new Sieve(dialect, schema, shipment, parts).load(order.firstStage());
    // With nothing to write, the survey has just read back all there is.
    if (!shipment.isRefused() && parts.stream().anyMatch(part -> !part.lacking().isEmpty())) {
      for (Consignment part : parts) {
        part.readBack();
      }
    }
    if (!shipment.isRefused()) {
      finish(dialect, parts);
      schema.link();
      receipts = parts.stream().map(Consignment::receipt).toList();
    }
  }

  /** The delivered values build on the held ones, and would overwrite any change to those. */
  private void requireUnchanged(List<Consignment> parts) throws SQLException {
    for (Consignment part : parts) {
      Print before = held.get(part.outlet().structure());
      if (before != null && !before.equals(HeldRows.sum(part.outlet(), row -> {}))) {
        throw new Refusal(
            part.outlet().name()
                + " was changed by someone else during the run, so nothing is loaded; run the job again");
      }
    }
  }

  private static void survey(List<Consignment> parts) throws SQLException {
    BitSet loadedBefore = new BitSet();
    for (Consignment part : parts) {
      part.survey();
      if (part.outlet().hasKey()) {
        loadedBefore.or(part.known());
      }
    }
    parts.forEach(part -> part.refuseDoubtful(loadedBefore));
  }

  private static void finish(Dialect dialect, List<Consignment> parts) throws SQLException {
    for (Consignment part : parts) {
      if (part.outlet() instanceof TableOutlet table && !part.lacking().isEmpty()) {
        dialect.finish(table.name(), table.columns());
      }
    }
  }

  @Override
  public List<Receipt> commit() {
    DatabaseSession loaded = requireNonNull(session);
    try {
      loaded.connection().commit();
      return receipts;
    } catch (SQLException e) {
      throw loaded.refusal(
          held.isEmpty()
              ? "the commit was not confirmed; run the job again, which adds what is missing"
              : "the commit was not confirmed; see whether it took place before you run the job again, which would merge once more",
          e);
    }
  }

  @Override
  public void close() {
    if (session != null) {
      session.close();
      session = null;
    }
  }
}
