package org.mapwright.runtime.memory;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.output.FolderLock;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.value.Refusal;

/**
 * A folder of working files that outlast a run. An index names what each holds, and under which
 * key. Nothing depends on it: what is missing, damaged or of another build is just not recalled.
 */
public final class Memory implements AutoCloseable {
  private static final String INDEX = "index";
  private static final String PREFIX = "kept";

  /** What was kept under a name: notes of the keeper's own, which point into the file. */
  public record Kept(String key, Scratch file, ByteBuffer notes) {}

  private final @Nullable Place place;
  private final @Nullable FolderLock lock;
  private final Scratch temporary;
  private final int threads;
  private final Index earlier;
  private final Index next = new Index();
  private final Map<String, Optional<Scratch>> opened = new HashMap<>();
  private CompletableFuture<Void> sweep = CompletableFuture.completedFuture(null);

  /**
   * Where a job's memory is.
   *
   * @param build differs between any two builds of Mapwright
   */
  public record Place(Path folder, String build) {}

  /** Keeps nothing if there is no place, or if it cannot be written, or another run is using it. */
  public Memory(@Nullable Place wanted, Scratch temporary, int threads) {
    this.temporary = temporary;
    this.threads = threads;
    this.lock = wanted == null ? null : lock(wanted.folder);
    this.place = lock == null ? null : wanted;
    this.earlier =
        place == null ? new Index() : Index.read(place.folder.resolve(INDEX), place.build);
  }

  private static @Nullable FolderLock lock(Path folder) {
    try {
      Files.createDirectories(folder);
      // It holds the data of customers, which must not slip into version control.
      Files.writeString(folder.resolve(".gitignore"), "*\n");
      return new FolderLock(folder, folder.resolve("lock"));
    } catch (IOException | Refusal e) {
      return null;
    }
  }

  /** Whether there is a place with so many bytes free. */
  public boolean hasRoom(long bytes) {
    return place != null && place.folder.toFile().getUsableSpace() > bytes;
  }

  /** A file that can be kept, or one that ends with the run. */
  public Scratch newFile(boolean toKeep) {
    if (place == null || !toKeep) {
      return temporary;
    }
    Scratch file = temporary.lasting(place.folder, PREFIX);
    opened.put(file.name(), Optional.of(file));
    return file;
  }

  /** What the last run kept under this name, if its key is accepted and its file is whole. */
  public Optional<Kept> recall(String name, Predicate<String> key) {
    Index.Item item = earlier.items.get(name);
    if (place == null || item == null || !key.test(item.key())) {
      return Optional.empty();
    }
    Path path = place.folder.resolve(item.file());
    return opened
        .computeIfAbsent(item.file(), file -> reopen(path, requireNonNull(earlier.seals.get(file))))
        .map(file -> new Kept(item.key(), file, item.notes().buffer()));
  }

  private Optional<Scratch> reopen(Path path, Index.Seal seal) {
    if (!Files.isWritable(path)) {
      return Optional.empty();
    }
    Scratch file = temporary.reopen(path, seal.sums());
    if (FileStamp.sinceBoot(path).equals(Optional.of(seal.stamp())) || file.isWhole(threads)) {
      return Optional.of(file);
    }
    file.close();
    return Optional.empty();
  }

  /** Deletes, while the run goes on, the files that it has not recalled by now. */
  public void forgetTheRest() {
    List<Path> stale = filesBut(opened.keySet());
    sweep = CompletableFuture.runAsync(() -> stale.forEach(file -> file.toFile().delete()));
  }

  private List<Path> filesBut(Set<String> names) {
    String[] all = place == null ? null : place.folder.toFile().list();
    return Stream.ofNullable(all)
        .flatMap(Stream::of)
        .filter(name -> name.startsWith(PREFIX) && !names.contains(name))
        .map(name -> requireNonNull(place).folder.resolve(name))
        .toList();
  }

  /** Does nothing for a file that ends with the run. */
  public void keep(String name, String key, Scratch file, Bytes notes) {
    if (opened.containsKey(file.name())) {
      next.items.put(name, new Index.Item(key, file.name(), notes));
    }
  }

  /** Also after a failed run, what it has kept is good for the next. */
  @Override
  public void close() {
    if (place == null || lock == null) {
      return;
    }
    for (Index.Item item : next.items.values()) {
      Bytes sums = requireNonNull(opened.get(item.file())).orElseThrow().checks();
      String stamp = FileStamp.sinceBoot(place.folder.resolve(item.file())).orElse("");
      next.seals.put(item.file(), new Index.Seal(stamp, sums));
    }
    opened.values().forEach(file -> file.ifPresent(Scratch::close));
    sweep.join();
    try (lock) {
      // The files go first, as a full disk may be why the run ends.
      filesBut(next.seals.keySet()).forEach(file -> file.toFile().delete());
      next.write(place.folder.resolve(INDEX), place.build);
    } catch (IOException e) {
      filesBut(Set.of()).forEach(file -> file.toFile().delete());
    }
  }
}
