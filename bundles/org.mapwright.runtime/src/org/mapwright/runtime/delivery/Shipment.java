package org.mapwright.runtime.delivery;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.director.Progress;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.identity.Contributions;
import org.mapwright.runtime.identity.Elements;
import org.mapwright.runtime.source.Staging;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Refusal;

/**
 * The delivered rows of a run that reconciles. Its roots are numbered from 0 in the order of the
 * run. Any thread may read rows; one at a time may refuse.
 */
public final class Shipment implements AutoCloseable {
  private final RootLog log;
  private final Refusals refusals;
  private final @Nullable Elements elements;
  private final Run run;
  private final List<FileChannel> files = new ArrayList<>();
  private final BitSet all = new BitSet();

  /**
   * What a shipment tells of its run.
   *
   * @param files where each structure's rows are
   * @param counts how many those are
   */
  public record Run(
      Map<String, String> parameters,
      Function<Structure, Path> files,
      Function<Structure, Long> counts,
      Staging staging,
      Progress progress) {}

  /**
   * A delivered root object.
   *
   * @param source the file or table of its source row; empty if there is none
   */
  public record Root(String type, List<@Nullable Object> key, String source, int line) {}

  Shipment(RootLog log, Refusals refusals, @Nullable Elements elements, Run run) {
    this.elements = elements;
    this.log = log;
    this.refusals = refusals;
    this.run = run;
    all.set(0, log.size());
    try {
      for (RowIndex index : log.indexes()) {
        files.add(FileChannel.open(run.files.apply(index.structure())));
      }
    } catch (IOException e) {
      close();
      throw Refusal.of("cannot read the delivered rows", e);
    }
  }

  /** The number of roots. */
  public int size() {
    return log.size();
  }

  public Root root(int number) {
    RootLog.Entry entry = log.entry(number);
    long origin = entry.origin();
    return new Root(entry.type(), entry.key(), run.staging.file(origin), run.staging.line(origin));
  }

  /** The roots that have rows of a structure. */
  public BitSet rootsOf(Structure structure) {
    RowIndex index = log.indexes().get(structure.number());
    BitSet roots = new BitSet();
    for (long entry = 0; entry < index.size(); entry++) {
      roots.set(index.root(entry));
    }
    return roots;
  }

  public long count(Structure structure) {
    return run.counts.apply(structure);
  }

  public Rows rows(Structure structure) {
    return rows(structure, all, 0, size());
  }

  /** The rows of some roots: those of the set that are numbered from one up to another. */
  public Rows rows(Structure structure, BitSet roots, int from, int to) {
    int number = structure.number();
    return new Rows(log.indexes().get(number), files.get(number), roots, from, to);
  }

  /** The values of the run's parameters, in the standard spelling. */
  public Map<String, String> parameters() {
    return run.parameters;
  }

  /** A working file for what would not fit into memory. It is gone with this shipment. */
  public Scratch scratch() {
    return log.scratch().sibling();
  }

  public void progress(String phase, double done) {
    run.progress.update(phase, done);
  }

  /**
   * Rejects a root for one of its rows. The event goes to the object that made the row. A row of a
   * shared structure is the work of all roots that came to it, and rejects them all.
   *
   * @param row as {@link Rows#number} counts it
   */
  public void refuse(int root, Structure structure, int row, Failure reason) {
    List<@Nullable Object> arguments = reason.arguments(structure.name());
    Contributions.Visitor refusal =
        (maker, number) ->
            refuse(
                maker, new Refusals.Reason(structure.number(), number, reason.fault(), arguments));
    if (structure.isShared()) {
      requireNonNull(elements).contributions(structure).forEachContributor(root, row, refusal);
    } else {
      refusal.visit(root, row);
    }
  }

  /** Rejects a root as a whole. */
  public void refuse(int root, Failure reason) {
    refuse(root, new Refusals.Reason(-1, 0, reason.fault(), reason.arguments(root(root).type())));
  }

  private void refuse(int root, Refusals.Reason reason) {
    Refusals.Digest digest = new Refusals.Digest();
    for (RowIndex index : log.indexes()) {
      for (Rows rows = rows(index.structure(), all, root, root + 1);
          !index.structure().isShared() && rows.next(); ) {
        CsvRow row = rows.csv();
        digest.add(index.structure().number(), row.array(), row.start(), row.end());
      }
    }
    refusals.add(log.entry(root), digest, reason);
  }

  /** Whether anything is refused, so that this shipment will not be the last. */
  public boolean isRefused() {
    return refusals.hasGrown();
  }

  @Override
  public void close() {
    try {
      for (FileChannel file : files) {
        file.close();
      }
    } catch (IOException e) {
      throw Refusal.of("cannot read the delivered rows", e);
    }
  }
}
