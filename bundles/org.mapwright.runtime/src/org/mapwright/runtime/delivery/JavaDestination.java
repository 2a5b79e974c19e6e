package org.mapwright.runtime.delivery;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.engine.Target;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Values;

/** Hands the rows, root by root, to a {@link Receiver} that the user has written. */
public final class JavaDestination implements Destination {
  private final Target.InJava target;
  private final List<Structure> structures;
  private final Receiver receiver;
  private List<Receipt> receipts = List.of();
  private boolean begun;

  /** A call of the user's code. */
  @FunctionalInterface
  private interface Call {
    void run() throws Exception;
  }

  public JavaDestination(Target.InJava target, Site site) {
    this.target = target;
    this.structures = target.routes().stream().map(site::structure).toList();
    try {
      receiver =
          Class.forName(target.className(), true, site.job().target().getClass().getClassLoader())
              .asSubclass(Receiver.class)
              .getConstructor()
              .newInstance();
    } catch (ReflectiveOperationException | ClassCastException | LinkageError e) {
      throw failed("cannot be created:", Objects.requireNonNullElse(e.getCause(), e));
    }
  }

  @Override
  public void deliver(Shipment shipment) {
    if (begun) {
      begun = false;
      call(receiver::rollback);
    }
    call(() -> receiver.begin(shipment.parameters()));
    begun = true;
    List<Rows> cursors =
        structures.stream()
            .map(shipment::rows)
            .filter(Rows::next)
            .collect(Collectors.toCollection(ArrayList::new));
    while (!cursors.isEmpty()) {
      int root = cursors.stream().mapToInt(Rows::root).min().orElseThrow();
      Receiver.Parcel parcel = new Receiver.Parcel(shipment.root(root), take(root, cursors));
      receive(parcel).ifPresent(reason -> shipment.refuse(root, reason));
      shipment.progress("Delivering to " + target.className(), (double) root / shipment.size());
    }
    receipts =
        structures.stream()
            .map(
                it ->
                    new Receipt(target.className() + " " + it.name(), shipment.count(it), 0, false))
            .toList();
  }

  /** Takes a root's rows off the cursors, and drops those cursors that come to their end. */
  private static Map<String, List<Map<String, @Nullable Object>>> take(
      int root, List<Rows> cursors) {
    Map<String, List<Map<String, @Nullable Object>>> taken = new LinkedHashMap<>();
    for (Iterator<Rows> each = cursors.iterator(); each.hasNext(); ) {
      Rows rows = each.next();
      boolean more = true;
      for (; more && rows.root() == root; more = rows.next()) {
        Map<String, @Nullable Object> row = new LinkedHashMap<>();
        for (int field = 0; field < rows.structure().width(); field++) {
          row.put(rows.structure().field(field).name(), rows.value(field));
        }
        taken.computeIfAbsent(rows.structure().name(), name -> new ArrayList<>()).add(row);
      }
      if (!more) {
        each.remove();
      }
    }
    return taken;
  }

  private Optional<Failure> receive(Receiver.Parcel parcel) {
    try {
      receiver.receive(parcel);
      return Optional.empty();
    } catch (Receiver.Refused refused) {
      return Optional.of(
          new Failure(Fault.TARGET_REFUSED, target.className(), refused.getMessage()));
    } catch (Exception | LinkageError e) {
      throw failed(
          "threw, at " + parcel.root().type() + " " + Values.key(parcel.root().key()) + ",", e);
    }
  }

  @Override
  public List<Receipt> commit() {
    call(receiver::commit);
    begun = false;
    return receipts;
  }

  @Override
  public void close() {
    if (begun) {
      begun = false;
      call(receiver::rollback);
    }
  }

  private void call(Call call) {
    try {
      call.run();
    } catch (Exception | LinkageError e) {
      throw failed("threw", e);
    }
  }

  private Refusal failed(String what, Throwable cause) {
    return new Refusal(
        target.place() + ": the delivery " + target.className() + " " + what + " " + cause, cause);
  }
}
