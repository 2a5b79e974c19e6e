package org.mapwright.runtime.director;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.drift.DriftLog;
import org.mapwright.runtime.engine.Environment;
import org.mapwright.runtime.engine.Export;
import org.mapwright.runtime.engine.MapEngine;
import org.mapwright.runtime.engine.Passage;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.engine.Uses;
import org.mapwright.runtime.identity.Elements;
import org.mapwright.runtime.memory.Digests;
import org.mapwright.runtime.memory.Memory;
import org.mapwright.runtime.source.InputFiles;
import org.mapwright.runtime.source.Intake;
import org.mapwright.runtime.source.KeptTables;
import org.mapwright.runtime.source.Staging;
import org.mapwright.runtime.source.TableReader;
import org.mapwright.runtime.store.Scratch;

/** Decides what a run takes from the last run of its job, and what it keeps for the next. */
final class Keeping implements AutoCloseable {
  /** From this size on, receipts for roots that are single rows cost more than a rerun spares. */
  private static final long LARGE_INPUT = 32L << 20;

  private final RunRequest request;
  private final Memory memory;
  private final Digests digests;
  private final KeptTables tables;
  private @Nullable Rerun rerun;

  /** With no place, it neither takes nor keeps anything. */
  Keeping(RunRequest request, Memory.@Nullable Place place, Scratch scratch, InputFiles files) {
    this.request = request;
    digests =
        place == null ? new Digests() : Digests.ofEngine(request.job().target().rules().getClass());
    // The job says which maps run, and so which numbers their tables have.
    digests.add(
        Uses.COMMON, request.job().maps().stream().map(MapEngine::name).toList().toString());
    digests.add(Uses.TEXT, request.messageLanguage() + " " + request.inputFolder());
    memory = new Memory(place, scratch, request.limits().threads());
    tables = new KeptTables(memory, files, digests);
  }

  KeptTables tables() {
    return tables;
  }

  void recall(
      Map<Source.Table, TableReader> readers,
      DriftLog drift,
      Staging staging,
      Intake intake,
      Environment environment) {
    tables.recall(readers, staging, drift);
    boolean whole = !request.trial().isTrial() && request.job().targets().isEmpty();
    // What a root makes of a shared element depends on all roots before it.
    if (whole
        && !Elements.areUsedBy(request.job().target())
        && tables.isRoomy()
        && (request.rerun() || (!request.job().facts().usesDatabase() && areWorthReceipts()))) {
      rerun =
          new Rerun(memory, request.job().target().structures(), request.outputFolder(), digests);
      if (request.rerun()) {
        rerun.recall(environment);
      }
    }
    intake.recall(rerun != null);
    memory.forgetTheRest();
  }

  private boolean areWorthReceipts() {
    List<Export> roots =
        request.job().sources().stream().flatMap(map -> map.exports().stream()).toList();
    // Rows that are only passed on are written anew faster than their receipts are read.
    return roots.stream().anyMatch(root -> !root.children().isEmpty())
        || (tables.bytes() < LARGE_INPUT
            && roots.stream().anyMatch(root -> Passage.of(root) == null));
  }

  /** Null if the run keeps no receipts. */
  @Nullable Rerun rerun() {
    return rerun;
  }

  /** The run's output is in place. */
  void succeed(Environment environment) {
    if (rerun != null) {
      rerun.keep(environment);
    }
  }

  @Override
  public void close() {
    memory.close();
  }
}
