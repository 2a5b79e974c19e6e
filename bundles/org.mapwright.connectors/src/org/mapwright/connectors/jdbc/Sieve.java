package org.mapwright.connectors.jdbc;

import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.delivery.Shipment;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;

/**
 * Loads roots whole or not at all, and finds those that the database refuses. It first tries all at
 * once, which is all that clean data needs; then runs of roots, which it halves after a refusal and
 * doubles after a success.
 */
final class Sieve {
  private static final int WIDEST = 4096;
  private static final int ALL_ROWS = Integer.MAX_VALUE;

  private final Dialect dialect;
  private final Schema schema;
  private final Shipment shipment;
  private final List<Consignment> parts;
  private final Map<Stage, BitSet> loaded = new EnumMap<>(Stage.class);
  private Stage stage = Stage.WHOLE;

  /** Roots that lack a row which other roots may yet bring. */
  private BitSet waiting = new BitSet();

  /**
   * The database's no.
   *
   * @param part what was being written; null if the checks at the end have said it
   */
  private record Objection(SQLException said, @Nullable Consignment part) {}

  /** {@code parts} are in the order of their foreign keys. */
  Sieve(Dialect dialect, Schema schema, Shipment shipment, List<Consignment> parts) {
    this.dialect = dialect;
    this.schema = schema;
    this.shipment = shipment;
    this.parts = parts;
  }

  /** Returns once all is loaded, or something is refused. */
  void load(Stage first) throws SQLException {
    parts.forEach(part -> waiting.or(part.lacking()));
    if (first == Stage.WHOLE) {
      load(first, parts.stream().noneMatch(Consignment::isInCircle));
    }
    load(Stage.OPEN, true);
    waiting.or(loaded(Stage.OPEN));
    load(Stage.CLOSING, true);
  }

  /** {@code last} says that roots which wait in vain are refused, as no other way is left. */
  private void load(Stage now, boolean last) throws SQLException {
    stage = now;
    boolean stuck = false;
    // Once roots are refused, mapping again shows which of those that wait only depend on them.
    while (!waiting.isEmpty() && !shipment.isRefused() && (last || !stuck)) {
      BitSet pending = waiting;
      waiting = new BitSet();
      if (attempt(pending, 0, shipment.size()) != null) {
        int before = loaded(stage).cardinality();
        siftInOrder(pending, stuck);
        stuck = loaded(stage).cardinality() == before;
      }
    }
  }

  private BitSet loaded(Stage in) {
    return loaded.computeIfAbsent(in, it -> new BitSet());
  }

  /** The roots of a table that others refer to go first, wherever they are in the run. */
  private void siftInOrder(BitSet pending, boolean lastTry) throws SQLException {
    for (Consignment part : parts) {
      BitSet roots = (BitSet) part.lacking().clone();
      roots.and(pending);
      pending.andNot(roots);
      sift(roots, lastTry);
    }
  }

  private void sift(BitSet roots, boolean lastTry) throws SQLException {
    int width = 1;
    for (int from = roots.nextSetBit(0); from >= 0; ) {
      shipment.progress("Finding the rows that are refused", (double) from / shipment.size());
      int count = 0;
      int next = from;
      for (; next >= 0 && count < width; count++) {
        next = roots.nextSetBit(next + 1);
      }
      Objection objection = attempt(roots, from, next < 0 ? shipment.size() : next);
      if (objection != null && count == 1) {
        settle(from, roots, objection, lastTry);
      }
      from = objection == null || count == 1 ? next : from;
      width = objection == null ? Math.min(WIDEST, 2 * width) : (count + 1) / 2;
    }
  }

  private void settle(int root, BitSet roots, Objection objection, boolean lastTry)
      throws SQLException {
    Consignment part = objection.part;
    // A procedure words a missing row as it likes.
    boolean mayPass =
        dialect.lacksReferenced(objection.said)
            || (part != null && part.outlet() instanceof ProcedureOutlet);
    String reason = dialect.reason(objection.said);
    if (mayPass && !lastTry) {
      waiting.set(root);
    } else if (part == null) {
      shipment.refuse(root, new Failure(Fault.TARGET_REFUSED, dialect.session().name(), reason));
    } else {
      part.refuse(root, culprit(root, roots, part, reason), Fault.TARGET_REFUSED, reason);
    }
  }

  /** The first of a root's rows with which the same objection comes. */
  private int culprit(int root, BitSet roots, Consignment part, String reason) throws SQLException {
    int low = 0;
    int high = part.rowsOf(root) - 1;
    while (low < high) {
      int middle = (low + high) / 2;
      Savepoint before = dialect.savepoint();
      Objection objection = null;
      for (int i = 0; objection == null && i <= parts.indexOf(part); i++) {
        int rows = parts.get(i).equals(part) ? middle + 1 : ALL_ROWS;
        objection = write(stage, parts.get(i), roots, root, root + 1, rows);
      }
      undo(before);
      if (objection != null && dialect.reason(objection.said).equals(reason)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  /** Loads some roots into all outlets, or leaves all as it was. */
  private @Nullable Objection attempt(BitSet roots, int from, int to) throws SQLException {
    Savepoint before = dialect.savepoint();
    Objection objection = writeAll(stage, roots, from, to);
    if (objection != null) {
      undo(before);
      return objection;
    }
    if (before != null) {
      dialect.release(before);
    }
    for (int root = roots.nextSetBit(from);
        root >= 0 && root < to;
        root = roots.nextSetBit(root + 1)) {
      loaded(stage).set(root);
    }
    return null;
  }

  private @Nullable Objection writeAll(Stage in, BitSet roots, int from, int to)
      throws SQLException {
    for (Consignment part : parts) {
      Objection objection = write(in, part, roots, from, to, ALL_ROWS);
      if (objection != null) {
        return objection;
      }
    }
    try {
      dialect.checkDeferred();
      return null;
    } catch (SQLException e) {
      return objection(e, null);
    }
  }

  private @Nullable Objection write(
      Stage in, Consignment part, BitSet roots, int from, int to, int rows) throws SQLException {
    try {
      part.write(in, roots, from, to, rows);
      return null;
    } catch (SQLException e) {
      return objection(e, part);
    }
  }

  private Objection objection(SQLException said, @Nullable Consignment part) throws SQLException {
    if (!dialect.refusesRow(said)) {
      throw part == null
          ? said
          : new SQLException(part.outlet().name() + ": " + dialect.session().words(said));
    }
    return new Objection(said, part);
  }

  /** Some databases have no savepoints, and some errors end the whole transaction. */
  private void undo(@Nullable Savepoint before) throws SQLException {
    if (before == null || !dialect.returnTo(before)) {
      schema.startAgain();
      for (Map.Entry<Stage, BitSet> done : loaded.entrySet()) {
        Objection objection = writeAll(done.getKey(), done.getValue(), 0, shipment.size());
        if (objection != null) {
          throw objection.said;
        }
      }
    }
  }
}
