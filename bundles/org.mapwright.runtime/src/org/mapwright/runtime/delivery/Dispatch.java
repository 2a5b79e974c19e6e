package org.mapwright.runtime.delivery;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Item;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.engine.Target;
import org.mapwright.runtime.engine.TargetEngine;
import org.mapwright.runtime.identity.Elements;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Scratch;

/**
 * Stands between the mapping and a job's destinations: it notes which root made which rows, ships
 * them, and turns refusals into events when the run maps again. With no destination it does
 * nothing.
 */
public final class Dispatch implements AutoCloseable {
  private final List<Destination> destinations = new ArrayList<>();
  private @Nullable Refusals refusals;
  private @Nullable RootLog log;
  private @Nullable Elements elements;

  /** For a run that delivers nowhere. */
  public Dispatch() {}

  public static Dispatch open(
      List<Target> targets, Destination.Factory factory, Destination.Site site) {
    Dispatch dispatch = new Dispatch();
    try {
      targets.forEach(target -> dispatch.destinations.add(factory.open(target, site)));
      return dispatch;
    } catch (RuntimeException e) {
      dispatch.close();
      throw e;
    }
  }

  /** Starts an attempt to map all roots. {@code scratch} lasts as long as the run. */
  public void begin(List<Structure> structures, Scratch scratch) {
    if (log != null) {
      log.close();
    }
    if (!destinations.isEmpty()) {
      refusals = refusals == null ? new Refusals(scratch) : refusals;
      log = new RootLog(structures, scratch.sibling());
    }
  }

  /** The elements of the attempt that has begun, with those that the destinations have already. */
  public Elements elements(TargetEngine target, Scratch scratch) {
    if (elements != null) {
      elements.close();
    }
    Elements fresh = new Elements(target, scratch.sibling(), log != null);
    elements = fresh;
    for (Structure structure : fresh.structures()) {
      if (structure.sharing().continued()) {
        destinations.forEach(
            each -> each.readHeld(structure, values -> fresh.hold(structure, values)));
      }
    }
    return fresh;
  }

  /** How many roots have been added in this attempt. */
  public int roots() {
    return log == null ? 0 : log.size();
  }

  /**
   * Says how long the rows of a shared structure are with one more, at which a root was the first.
   */
  public void extend(Structure structure, int root, long length) {
    if (log != null) {
      log.indexes().get(structure.number()).extend(root, length);
    }
  }

  /** Whether destinations have refused anything so far. */
  public boolean hasRefusals() {
    return refusals != null && !refusals.isEmpty();
  }

  /** Fires the events for what destinations have refused of a mapped root. Any thread. */
  public void enforce(Item root) {
    if (refusals != null) {
      refusals.enforce(root);
    }
  }

  /** Notes a delivered root, whose rows are the last in the buffers of its batch. Any thread. */
  public void note(Item root, @Nullable Bytes[] rows, Bytes notes) {
    if (log != null) {
      RootLog.note(root, rows, notes);
    }
  }

  /** Takes the notes of a batch, in the order in which the batches' rows are written. */
  public void add(Bytes notes) {
    if (log != null) {
      log.add(notes);
    }
  }

  /** Ships the last attempt. If not all is accepted, the run must map again. */
  public boolean ship(Shipment.Run run) {
    if (log == null) {
      return true;
    }
    requireNonNull(refusals).nextRound();
    try (Shipment shipment = new Shipment(log, refusals, elements, run)) {
      for (int i = 0; i < destinations.size() && !shipment.isRefused(); i++) {
        destinations.get(i).deliver(shipment);
      }
      return !shipment.isRefused();
    }
  }

  public List<Destination.Receipt> commit() {
    List<Destination.Receipt> receipts = new ArrayList<>();
    destinations.forEach(destination -> receipts.addAll(destination.commit()));
    return receipts;
  }

  @Override
  public void close() {
    destinations.forEach(Destination::close);
  }
}
