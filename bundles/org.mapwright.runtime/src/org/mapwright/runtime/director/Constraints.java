package org.mapwright.runtime.director;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Event;
import org.mapwright.runtime.engine.Export;
import org.mapwright.runtime.engine.Item;
import org.mapwright.runtime.engine.Merge;
import org.mapwright.runtime.engine.Origin;
import org.mapwright.runtime.engine.Row;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.output.CsvBuffer;
import org.mapwright.runtime.output.EventRecord;
import org.mapwright.runtime.report.EventWriter;
import org.mapwright.runtime.source.Fate;
import org.mapwright.runtime.store.KeyHash;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Values;

/**
 * Holds one thread's roots to the constraints that span objects: keys, unique fields, references.
 * It notes every key, and fires events for those that an earlier attempt has found wrong.
 */
public final class Constraints {
  private final Fingerprints.Findings findings;
  private final List<Structure> structures;
  private final KeyLog log;
  private final Rule[][] rules;

  /** For each structure, a key to which a reference needs no further note. */
  private final @Nullable Object[][] settled;

  private final KeyHash key = new KeyHash();

  /** A constraint, and the space of keys that it claims or refers to. */
  private static final class Rule {
    final Structure.Constraint constraint;
    final int[] fields;
    final int space;
    final boolean refers;
    boolean isReferredTo;

    Rule(Structure.Constraint constraint, int space) {
      this.constraint = constraint;
      this.fields = constraint.fields().stream().mapToInt(Integer::intValue).toArray();
      this.space = space;
      this.refers = constraint.demand() == Structure.Demand.REFERENCE;
    }
  }

  public Constraints(
      List<Structure> structures, Fingerprints.Findings findings, Fingerprints notes) {
    this.structures = structures;
    this.findings = findings;
    this.log = new KeyLog(notes);
    this.rules = new Rule[structures.size()][];
    this.settled = new Object[structures.size()][];
    Set<Integer> referredTo = new HashSet<>();
    int freeSpace = structures.size();
    for (Structure structure : structures) {
      List<Rule> own = new ArrayList<>();
      for (Structure.Constraint constraint : structure.constraints()) {
        own.add(
            new Rule(
                constraint,
                switch (constraint.demand()) {
                  case KEY -> structure.number();
                  case UNIQUE -> freeSpace;
                  case REFERENCE -> constraint.referenced();
                }));
        freeSpace++;
        referredTo.add(constraint.referenced());
      }
      rules[structure.number()] = own.toArray(Rule[]::new);
    }
    Stream.of(rules)
        .flatMap(Stream::of)
        .forEach(rule -> rule.isReferredTo = referredTo.contains(rule.space));
  }

  KeyLog log() {
    return log;
  }

  /** From now on, no note is spared for the sake of an earlier root. */
  void forgetSettled() {
    Arrays.fill(settled, null);
  }

  /** Fires the events for what is known to be wrong with a mapped root. */
  void enforce(Item root) {
    if (root.isOutOfScope() || findings.isEmpty()) {
      return;
    }
    KeyHash own = rootKey(root);
    if (own != null && Fingerprints.isIn(findings.duplicates(), own)) {
      // The keys of its rows would collide as well, which says nothing new.
      Failure failure = new Failure(Fault.DUPLICATE_KEY, Values.tuple(root.getKey()));
      root.record(
          Event.of(failure, root.getType().name(), root.getType().place(), root.getOrigin()));
      return;
    }
    enforceSoleParents(root);
    Set<List<Long>> ownKeys = new HashSet<>();
    if (!findings.broken().isEmpty()) {
      eachKey(
          root,
          (item, row, rule, hash) -> {
            if (rule.constraint.demand() == Structure.Demand.KEY) {
              ownKeys.add(List.of(hash.high(), hash.low()));
            }
          });
    }
    eachKey(
        root,
        (item, row, rule, hash) -> {
          boolean wrong =
              rule.refers
                  ? Fingerprints.isIn(findings.broken(), hash)
                      && !ownKeys.contains(List.of(hash.high(), hash.low()))
                  : Fingerprints.isIn(findings.duplicates(), hash);
          if (wrong) {
            item.record(event(item, row, rule));
          }
        });
  }

  /** Whether {@link #enforce} may fire an event for a root that has just this row. */
  boolean knowsFault(Row row) {
    if (findings.isEmpty()) {
      return false;
    }
    boolean known = isFound(rootKey(row.item()));
    for (Rule rule : rules[row.structure().number()]) {
      known |= isFound(hash(rule, row));
    }
    return known;
  }

  private boolean isFound(@Nullable KeyHash hash) {
    return hash != null && findings.has(hash.high(), hash.low());
  }

  private void enforceSoleParents(Item parent) {
    for (Item child : parent.getChildren()) {
      Export export = child.isOutOfScope() ? null : child.getContestedExport();
      if (export != null && Fingerprints.isIn(findings.duplicates(), rowKey(child, export))) {
        Failure failure = new Failure(Fault.SEVERAL_PARENTS, parent.getType().name());
        child.record(
            Event.of(
                failure,
                requireNonNull(export.source()).name(),
                export.place(),
                child.getOrigin()));
      } else {
        enforceSoleParents(child);
      }
    }
  }

  /** A source row that two parents in scope both took would be delivered twice. */
  void noteChild(Item child) {
    Export export = child.getContestedExport();
    if (export != null) {
      log.note(rowKey(child, export), Fingerprints.CLAIMED);
    }
  }

  private KeyHash rowKey(Item child, Export export) {
    key.start(-2).add(export.links());
    key.add(Origin.of(child.getRowSet(), child.getRowNumber()));
    return key.finish();
  }

  private Event event(Item item, Row row, Rule rule) {
    Structure structure = row.structure();
    String values = values(rule, row);
    String names =
        IntStream.of(rule.fields)
            .mapToObj(field -> structure.field(field).name())
            .collect(Collectors.joining(", "));
    Failure failure =
        rule.refers
            ? new Failure(Fault.BROKEN_REFERENCE, values, structures.get(rule.space).name())
            : new Failure(Fault.DUPLICATE_KEY, values);
    return Event.of(failure, structure.name() + " (" + names + ")", row.place(), item.getOrigin());
  }

  private static String values(Rule rule, Row row) {
    return Values.tuple(IntStream.of(rule.fields).mapToObj(row::get).toList());
  }

  /** Lists the undelivered rows of a root for want of which others have a broken reference. */
  void listWithheld(Item root, Fate fate, CsvBuffer out) {
    if (!findings.broken().isEmpty()) {
      listWithheld(root, root, fate == Fate.REJECTED ? root : null, out);
    }
  }

  /** {@code rejected} is the innermost rejected object above the item, if there is one. */
  private void listWithheld(Item root, Item item, @Nullable Item rejected, CsvBuffer out) {
    if (item.isOutOfScope()) {
      return;
    }
    Item cause = item.isDropped() ? item : rejected;
    for (Row row = item.getFirstRow(); cause != null && row != null; row = row.next()) {
      for (Rule rule : rules[row.structure().number()]) {
        if (isMissed(rule, row)) {
          out.row(
              Arrays.asList(
                  row.structure().name(),
                  Values.brief(values(rule, row)),
                  root.getType().name(),
                  EventRecord.inert(Values.key(root.getKey())),
                  cause == root ? null : EventRecord.inert(EventWriter.path(root, cause))));
        }
      }
    }
    item.getChildren().forEach(child -> listWithheld(root, child, cause, out));
  }

  private boolean isMissed(Rule rule, Row row) {
    KeyHash hash = rule.constraint.demand() == Structure.Demand.KEY ? hash(rule, row) : null;
    return hash != null && Fingerprints.isIn(findings.broken(), hash);
  }

  void noteRoot(Item root) {
    KeyHash hash = rootKey(root);
    if (hash != null) {
      log.note(hash, Fingerprints.CLAIMED);
    }
  }

  /** A rejected root's keys count too: else its twin would be delivered until it is put right. */
  void noteRow(Row row, boolean delivered) {
    Merge merge = row.merge();
    if (merge == null) {
      noteOwnRow(row, delivered);
    } else if (delivered) {
      noteSharedRow(row, merge);
    }
  }

  /** Many roots come to one element, whose table sees to it that its keys are distinct. */
  private void noteSharedRow(Row row, Merge merge) {
    for (Rule rule : rules[row.structure().number()]) {
      if (!rule.refers) {
        if (rule.isReferredTo) {
          note(rule, row, Fingerprints.DELIVERED);
        }
      } else if (IntStream.of(rule.fields).anyMatch(merge::assigns)) {
        note(rule, row, Fingerprints.REFERRED_TO);
      }
    }
  }

  private void noteOwnRow(Row row, boolean delivered) {
    for (Rule rule : rules[row.structure().number()]) {
      if (!rule.refers) {
        claim(rule, row, delivered && rule.isReferredTo ? Fingerprints.DELIVERED : 0);
      } else if (delivered && !isSettled(rule, row)) {
        note(rule, row, Fingerprints.REFERRED_TO);
        settle(rule, row);
      }
    }
  }

  /** Rows mostly refer to the last delivered key, or to what their sibling did. */
  private boolean isSettled(Rule rule, Row row) {
    @Nullable Object[] last = settled[rule.space];
    if (last != null && last.length == 1) {
      return Objects.equals(last[0], row.get(rule.fields[0]));
    }
    boolean same = last != null;
    for (int i = 0; last != null && same && i < last.length; i++) {
      same = Objects.equals(last[i], row.get(rule.fields[i]));
    }
    return same;
  }

  private void settle(Rule rule, Row row) {
    @Nullable Object[] values = new Object[rule.fields.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = row.get(rule.fields[i]);
    }
    settled[rule.space] = values;
  }

  private void claim(Rule rule, Row row, int delivered) {
    if (delivered != 0) {
      settle(rule, row);
    }
    int field = rule.fields[0];
    if (rule.fields.length == 1
        && !row.hasFailed(field)
        && row.get(field) instanceof Long number
        && SerialKeys.takes(rule.space, number)) {
      log.claim(rule.space, number);
      if (delivered != 0) {
        note(rule, row, delivered);
      }
    } else {
      note(rule, row, Fingerprints.CLAIMED | delivered);
    }
  }

  private void note(Rule rule, Row row, int use) {
    KeyHash hash = hash(rule, row);
    if (hash != null) {
      log.note(hash, use);
    }
  }

  private @Nullable KeyHash rootKey(Item root) {
    if (!root.getType().hasKey() || root.hasFailedKey()) {
      return null;
    }
    key.start(-1).add(root.getType().name());
    for (Object value : root.getKey()) {
      key.add(value);
    }
    return key.finish();
  }

  /** Null if the constraint does not apply to the row. Good until the next call. */
  private @Nullable KeyHash hash(Rule rule, Row row) {
    key.start(rule.space);
    int nulls = 0;
    for (int field : rule.fields) {
      if (row.hasFailed(field)) {
        return null;
      }
      nulls += row.get(field) == null ? 1 : 0;
      key.add(row.get(field));
    }
    boolean exempt =
        switch (rule.constraint.demand()) {
          case KEY -> false;
          case UNIQUE -> nulls == rule.fields.length;
          case REFERENCE -> nulls > 0;
        };
    return exempt ? null : key.finish();
  }

  /** Hears of each constraint that applies to a row. */
  @FunctionalInterface
  private interface KeyVisitor {
    void visit(Item item, Row row, Rule rule, KeyHash hash);
  }

  private void eachKey(Item root, KeyVisitor visitor) {
    root.forEachKeptRow(
        (item, row) -> {
          for (Rule rule : rules[row.structure().number()]) {
            KeyHash hash = hash(rule, row);
            if (hash != null) {
              visitor.visit(item, row, rule, hash);
            }
          }
        });
  }
}
