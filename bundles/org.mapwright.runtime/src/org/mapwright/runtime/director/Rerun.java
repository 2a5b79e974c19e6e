package org.mapwright.runtime.director;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Environment;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.engine.Uses;
import org.mapwright.runtime.memory.Digests;
import org.mapwright.runtime.memory.Memory;
import org.mapwright.runtime.output.CsvBuffer;
import org.mapwright.runtime.report.RunFolder;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.store.ValueCodec;
import org.mapwright.runtime.value.Values;

/**
 * Keeps a receipt for each root, and finds out which of the last run's still hold. One does if the
 * root has the same rows, and nothing that it read then has changed.
 */
final class Rerun {
  private static final String NAME = "receipts";

  private final Memory memory;
  private final List<Structure> structures;
  private final Path output;
  private final Digests digests;
  private final Changes changedAtStart = new Changes();
  private final Map<String, Map<Integer, KeptBatch>> earlier = new HashMap<>();
  private final List<Path> earlierFiles = new ArrayList<>();
  private @Nullable Scratch earlierReceipts;

  /** These are of the current attempt. */
  private Changes changed = new Changes();

  private final Map<String, List<KeptBatch>> batches = new LinkedHashMap<>();
  private final long[] written;
  private @Nullable Scratch receipts;

  /** {@code digests} are those of the maps, and of the run's language and folders. */
  Rerun(Memory memory, List<Structure> structures, Path output, Digests digests) {
    this.memory = memory;
    this.structures = structures;
    this.output = output;
    this.digests = digests;
    this.written = new long[structures.size()];
  }

  /** Takes up the last run's receipts, once the parameters and the value sets are known. */
  void recall(Environment environment) {
    memory.recall(NAME, key()::equals).ifPresent(kept -> recall(kept, environment));
  }

  private String key() {
    return Long.toString(digests.get(Uses.COMMON));
  }

  private void recall(Memory.Kept kept, Environment environment) {
    ByteBuffer in = kept.notes();
    changedAtStart.add(Uses.UNKNOWN);
    digests.compare(in, changedAtStart::add);
    environment.digests().compare(in, changedAtStart::add);
    Path folder = Path.of(text(in));
    structures.forEach(
        structure -> earlierFiles.add(folder.resolve(RunFolder.fileName(structure))));
    earlierReceipts = kept.file();
    while (in.hasRemaining()) {
      Map<Integer, KeptBatch> byId = new HashMap<>();
      earlier.put(text(in), byId);
      Stream.generate(() -> KeptBatch.read(kept.file(), in))
          .limit(in.getInt())
          .forEach(batch -> byId.put(batch.id(), batch));
    }
  }

  private static String text(ByteBuffer in) {
    return Values.text(ValueCodec.read(in.get(), in));
  }

  /** Whether there are receipts of an earlier run. If not, nothing needs to know what changes. */
  boolean compares() {
    return earlierReceipts != null;
  }

  /** An attempt to map all roots begins. */
  void begin() {
    changed = changedAtStart.copy();
    batches.clear();
    receipts = hasRoomToSpare(earlierReceipts) ? earlierReceipts : memory.newFile(true);
    Arrays.setAll(
        written,
        number -> new CsvBuffer(0).row(structures.get(number).fieldNames()).bytes().size());
  }

  /** A file is added to until a third of it is receipts that no longer hold. */
  private boolean hasRoomToSpare(@Nullable Scratch file) {
    long inUse =
        earlier.values().stream()
            .flatMap(byId -> byId.values().stream())
            .mapToLong(batch -> batch.receipts().bytes())
            .sum();
    return file != null && file.size() < inUse + inUse / 2;
  }

  /** Not while workers ask what has changed of the types before. */
  void change(int use) {
    changed.add(use);
  }

  /** Any thread. */
  boolean hasChanged(int use) {
    return changed.has(use);
  }

  /** The batches that the last run had under this name, by their ids. */
  Map<Integer, KeptBatch> earlier(String feed) {
    return earlier.getOrDefault(feed, Map.of());
  }

  Scratch receipts() {
    return requireNonNull(receipts);
  }

  /** False if the rows are no longer as the last run wrote them. */
  boolean readEarlier(KeptBatch.Rows rows, Bytes into) {
    try (FileChannel file = FileChannel.open(earlierFiles.get(rows.structure()))) {
      Scratch.read(file, rows.place(), into);
      return Bytes.checksum(into.array(), 0, into.size()) == rows.checksum();
    } catch (IOException e) {
      return false;
    }
  }

  /** Hears of each outcome in the order of the output, and says where its rows are there. */
  List<KeptBatch.Rows> place(Outcome outcome) {
    List<KeptBatch.Rows> placed = new ArrayList<>();
    for (int structure = 0; structure < written.length; structure++) {
      Bytes rows = outcome.rows[structure];
      if (rows != null) {
        Scratch.Extent place = new Scratch.Extent(written[structure], rows.size());
        placed.add(
            new KeptBatch.Rows(structure, place, Bytes.checksum(rows.array(), 0, rows.size())));
        written[structure] += rows.size();
      }
    }
    return placed;
  }

  void add(String feed, KeptBatch batch) {
    batches.computeIfAbsent(feed, name -> new ArrayList<>()).add(batch);
  }

  /** Keeps the receipts of the last attempt, whose rows are now in the output. */
  void keep(Environment environment) {
    Bytes notes = environment.digests().write(digests.write(new Bytes(1 << 12)));
    ValueCodec.write(output.toAbsolutePath().toString(), notes);
    batches.forEach(
        (feed, all) -> {
          ValueCodec.write(feed, notes);
          notes.putInt(all.size());
          all.forEach(batch -> batch.write(notes));
        });
    memory.keep(NAME, key(), receipts(), notes);
  }
}
