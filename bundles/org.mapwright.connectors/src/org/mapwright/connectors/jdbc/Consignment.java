package org.mapwright.connectors.jdbc;

import static java.util.Objects.requireNonNull;

import java.sql.SQLException;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.delivery.CsvRow;
import org.mapwright.runtime.delivery.Destination;
import org.mapwright.runtime.delivery.Rows;
import org.mapwright.runtime.delivery.Shipment;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.DiskMap;
import org.mapwright.runtime.store.Pipeline;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;

/** The rows of a shipment that go to one outlet: which are there already, and do they arrive. */
final class Consignment {
  private static final int ROWS_PER_REPORT = 1 << 14;

  private final Outlet outlet;
  private final Set<Integer> late;
  private final Structure structure;
  private final Shipment shipment;
  private final Scratch scratch;
  private final String database;

  /** The roots with a row that is still to be written, and those with one that is there. */
  private final BitSet lacking = new BitSet();

  private final BitSet known = new BitSet();

  /** The rows that are there, of roots that are in both sets. */
  private final DiskMap present;

  /** The rows whose key is there, and which a merge or an update has given other values. */
  private final DiskMap changed;

  private long changedRows;
  private long presentRows;
  private boolean strangers;
  private long visited;

  /** The hash of all rows, if they are all that the table will hold. */
  private @Nullable CompletableFuture<Print> expected;

  /** {@code late} are the fields that {@link Stage#OPEN} leaves null. */
  Consignment(
      Outlet outlet, Set<Integer> late, Shipment shipment, Scratch scratch, String database) {
    this.outlet = outlet;
    this.late = late;
    this.structure = outlet.structure();
    this.shipment = shipment;
    this.scratch = scratch;
    this.database = database;
    this.present = new DiskMap(scratch);
    this.changed = new DiskMap(scratch);
  }

  Outlet outlet() {
    return outlet;
  }

  BitSet lacking() {
    return lacking;
  }

  BitSet known() {
    return known;
  }

  /** Finds the rows that are there already, and refuses those whose key has other values there. */
  void survey() throws SQLException {
    if (shipment.count(structure) == 0) {
      return;
    }
    if (outlet instanceof ProcedureOutlet procedure) {
      refuseLosses(procedure);
    }
    if (outlet.isEmpty()) {
      lacking.or(shipment.rootsOf(structure));
      // The client has little to do while the server loads.
      expected = outlet instanceof TableOutlet ? CompletableFuture.supplyAsync(this::sum) : null;
      return;
    }
    shipment.progress("Comparing " + outlet.name(), 0);
    Holdings holdings = new Holdings(outlet, shipment, scratch);
    strangers = holdings.hasStrangers();
    for (Rows rows = shipment.rows(structure); rows.next(); ) {
      report("Comparing ", rows);
      if (holdings.claim(rows.csv())) {
        notePresent(rows.root(), rows.number());
      } else {
        noteLacking(rows.root(), rows.number());
        Optional<String> rival = holdings.rival(rows.csv());
        if (rival.isPresent() && structure.sharing().updated() && outlet instanceof TableOutlet) {
          changed.add(place(rows.root(), rows.number()), new byte[0]);
          changedRows++;
        } else if (rival.isPresent()) {
          refuse(rows.root(), rows.number(), Fault.TARGET_CONFLICT, rival.get());
        }
      }
    }
  }

  /** A call cannot be read back, so what it would change must be known beforehand. */
  private void refuseLosses(ProcedureOutlet procedure) {
    for (Rows rows = shipment.rows(structure); rows.next(); ) {
      List<String> losses = procedure.losses(rows);
      if (!losses.isEmpty()) {
        refuse(rows.root(), rows.number(), Fault.TARGET_CHANGED, String.join("; ", losses));
      }
    }
  }

  private void notePresent(int root, int row) {
    presentRows++;
    known.set(root);
    if (lacking.get(root)) {
      present.add(place(root, row), new byte[0]);
    }
  }

  private void noteLacking(int root, int row) {
    for (int earlier = 0; !lacking.get(root) && earlier < row; earlier++) {
      present.add(place(root, earlier), new byte[0]);
    }
    lacking.set(root);
  }

  private static byte[] place(int root, int row) {
    return new Bytes(Long.BYTES).putInt(root).putInt(row).array();
  }

  private boolean isLacking(Rows row) {
    return lacking.get(row.root())
        && (present.isEmpty() || !present.contains(place(row.root(), row.number())));
  }

  /**
   * With no key, a new row cannot be told from a changed one. To add it for a root that has been
   * loaded before could leave its old form there beside it.
   */
  void refuseDoubtful(BitSet loadedBefore) {
    if (!outlet.hasKey() && strangers) {
      for (Rows rows = shipment.rows(structure, loadedBefore, 0, shipment.size()); rows.next(); ) {
        if (isLacking(rows)) {
          refuse(
              rows.root(),
              rows.number(),
              Fault.TARGET_CONFLICT,
              "its root has been loaded before, and with no key a new row cannot be told from a changed one");
        }
      }
    }
  }

  /** Writes what is lacking of some roots: of each, only so many of its first rows. */
  void write(Stage stage, BitSet roots, int from, int to, int mostRows) throws SQLException {
    Function<Predicate<Rows>, Picked> picker =
        test ->
            new Picked(
                shipment.rows(structure, roots, from, to),
                row -> {
                  report("Loading ", row);
                  return row.number() < mostRows && isLacking(row) && test.test(row);
                },
                stage == Stage.OPEN ? late : Set.of());
    if (stage == Stage.CLOSING) {
      Picked open = picker.apply(row -> hasLateValue(row.csv()));
      if (open.next()) {
        ((TableOutlet) outlet).complete(late, open);
      }
      return;
    }
    Picked added = picker.apply(row -> !isChanged(row));
    if (added.next()) {
      outlet.write(added);
    }
    Picked updated = picker.apply(this::isChanged);
    if (changedRows > 0 && updated.next()) {
      ((TableOutlet) outlet).update(updated);
    }
  }

  private boolean isChanged(Rows row) {
    return changedRows > 0 && changed.contains(place(row.root(), row.number()));
  }

  private boolean hasLateValue(CsvRow row) {
    return late.stream().anyMatch(field -> !row.isNull(field));
  }

  boolean isInCircle() {
    return !late.isEmpty();
  }

  private void report(String verb, Rows row) {
    if (visited++ % ROWS_PER_REPORT == 0) {
      shipment.progress(verb + outlet.name(), (double) row.root() / shipment.size());
    }
  }

  int rowsOf(int root) {
    int count = 0;
    for (Rows rows = shipment.rows(structure, lacking, root, root + 1); rows.next(); ) {
      count++;
    }
    return count;
  }

  private Print sum() {
    Outlet.Printer printer = outlet.delivered();
    Print.Sum sum = new Print.Sum();
    for (Rows rows = shipment.rows(structure); rows.next(); ) {
      sum.add(printer.row(rows.csv()));
    }
    return sum.total();
  }

  /** Reads the table, and refuses each row that it does not hold as it was delivered. */
  void readBack() throws SQLException {
    shipment.progress("Reading back " + outlet.name(), 0);
    if (!(outlet instanceof TableOutlet) || shipment.count(structure) == 0 || holdsJustTheRows()) {
      return;
    }
    Holdings holdings = new Holdings(outlet, shipment, scratch);
    for (Rows rows = shipment.rows(structure); rows.next(); ) {
      report("Reading back ", rows);
      if (!holdings.claim(rows.csv())) {
        String how =
            holdings
                .rival(rows.csv())
                .orElse("a column's type or a trigger has changed or dropped it");
        refuse(rows.root(), rows.number(), Fault.TARGET_CHANGED, how);
      }
    }
  }

  private boolean holdsJustTheRows() throws SQLException {
    if (expected == null) {
      return false;
    }
    try {
      return HeldRows.sum(outlet, row -> {}).equals(expected.join());
    } catch (CompletionException e) {
      throw Pipeline.unchecked(requireNonNull(e.getCause()));
    }
  }

  void refuse(int root, int row, Fault fault, String reason) {
    shipment.refuse(root, structure, row, new Failure(fault, place(), reason));
  }

  private String place() {
    return database + " " + outlet.name();
  }

  Destination.Receipt receipt() {
    return new Destination.Receipt(
        place(),
        shipment.count(structure) - presentRows - changedRows,
        changedRows,
        presentRows,
        outlet instanceof TableOutlet);
  }
}
