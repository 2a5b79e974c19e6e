package org.mapwright.runtime.output;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Refusal;

/**
 * A folder whose files are replaced together, and only if Mapwright wrote them. New files are
 * staged under {@code .mapwright}. Once they are whole and their list is written, some renames put
 * them in place; the next user of the folder completes those renames if a kill came between them.
 */
public final class OutputFolder implements AutoCloseable {
  /** With the size, a checksum of so many bytes tells our file from another of its name. */
  private static final int RECOGNISED = 1 << 22;

  private static final String FORMAT = "mapwright-files 1";

  private final Path folder;
  private final Path state;
  private final boolean created;
  private final FolderLock lock;
  private final List<String> staged = new ArrayList<>();
  private Map<String, String> written = Map.of();

  public OutputFolder(Path folder) {
    this.folder = folder;
    this.state = folder.resolve(".mapwright");
    this.created = !Files.exists(folder);
    try {
      Files.createDirectories(state);
      lock = new FolderLock(folder, state.resolve("lock"));
    } catch (IOException e) {
      throw failed(e);
    }
    try {
      recover();
    } catch (Refusal e) {
      release();
      throw e;
    }
  }

  private void recover() {
    try {
      if (Files.exists(state.resolve("next.files"))) {
        putInPlace();
      }
      clean();
      written = list("files");
      Files.createDirectories(work());
    } catch (IOException e) {
      throw failed(e);
    }
  }

  /** A folder on the same disk for working data. It is gone when this is closed. */
  public Path work() {
    return state.resolve("work");
  }

  /** Whether a file of this name is there, and is not as Mapwright wrote it. */
  public boolean isForeign(String name) {
    Path file = folder.resolve(name);
    try {
      return Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !matches(file, written.get(name));
    } catch (IOException e) {
      throw failed(e);
    }
  }

  /** Refuses to go on if any of these names would overwrite someone's file. */
  public void claim(Collection<String> names) {
    for (String name : names) {
      if (isForeign(name)) {
        String cause =
            written.containsKey(name)
                ? "was changed after Mapwright wrote it"
                : "was not written by Mapwright";
        throw new Refusal(
            folder.resolve(name)
                + " "
                + cause
                + ", so it is not overwritten; move it away, or choose another folder");
      }
    }
  }

  /** Where to write a file. The one staged last appears last, and so marks the folder as whole. */
  public Path stage(String name) {
    staged.remove(name);
    staged.add(name);
    Path path = state.resolve("next").resolve(name);
    try {
      Files.createDirectories(requireNonNull(path.getParent()));
    } catch (IOException e) {
      throw failed(e);
    }
    return path;
  }

  public void stage(String name, byte[] content) {
    try {
      Files.write(stage(name), content);
    } catch (IOException e) {
      throw failed(e);
    }
  }

  /** Replaces what was written last time with what has been staged. */
  public void commit() {
    claim(staged);
    Thread finisher = new Thread(this::awaitCommit);
    Runtime.getRuntime().addShutdownHook(finisher);
    try {
      publish();
    } catch (IOException e) {
      throw failed(e);
    } finally {
      Runtime.getRuntime().removeShutdownHook(finisher);
    }
  }

  private synchronized void awaitCommit() {
    // Entering is the point: Ctrl-C ends the process only when the renames are done.
  }

  private synchronized void publish() throws IOException {
    List<String> lines = new ArrayList<>(List.of(FORMAT));
    for (String name : staged) {
      lines.add(fingerprint(state.resolve("next").resolve(name)) + " " + name);
    }
    Files.move(
        Files.write(work().resolve("list"), lines),
        state.resolve("next.files"),
        StandardCopyOption.ATOMIC_MOVE);
    putInPlace();
  }

  private void putInPlace() throws IOException {
    Map<String, String> next = list("next.files");
    List<String> old = new ArrayList<>();
    for (Map.Entry<String, String> entry : list("files").entrySet()) {
      boolean replaced =
          next.containsKey(entry.getKey())
              && !Files.exists(state.resolve("next").resolve(entry.getKey()));
      if (!replaced && matches(folder.resolve(entry.getKey()), entry.getValue())) {
        old.add(0, entry.getKey());
      }
    }
    for (String name : old) {
      move(folder.resolve(name), state.resolve("previous").resolve(name));
    }
    for (String name : next.keySet()) {
      if (Files.exists(state.resolve("next").resolve(name))) {
        move(state.resolve("next").resolve(name), folder.resolve(name));
      }
    }
    Files.move(state.resolve("next.files"), state.resolve("files"), StandardCopyOption.ATOMIC_MOVE);
  }

  private static void move(Path from, Path to) throws IOException {
    Files.createDirectories(requireNonNull(to.toAbsolutePath().getParent()));
    Files.move(from, to);
  }

  private Map<String, String> list(String name) throws IOException {
    Map<String, String> files = new LinkedHashMap<>();
    List<String> lines =
        Files.exists(state.resolve(name))
            ? Files.readAllLines(state.resolve(name))
            : List.of(FORMAT);
    if (lines.isEmpty() || !lines.get(0).equals(FORMAT)) {
      throw new Refusal(
          folder
              + " was written by a newer Mapwright, or "
              + state.resolve(name)
              + " is damaged; choose another folder");
    }
    for (String line : lines.subList(1, lines.size())) {
      String[] parts = line.split(" ", 2);
      if (parts.length == 2
          && folder
              .toAbsolutePath()
              .resolve(parts[1])
              .normalize()
              .startsWith(folder.toAbsolutePath().normalize())) {
        files.put(parts[1], parts[0]);
      }
    }
    return files;
  }

  private static boolean matches(Path file, @Nullable String fingerprint) throws IOException {
    return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
        && fingerprint(file).equals(fingerprint);
  }

  private static String fingerprint(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      CRC32C checksum = new CRC32C();
      checksum.update(in.readNBytes(RECOGNISED));
      return Files.size(file) + ":" + Long.toHexString(checksum.getValue());
    }
  }

  private void clean() throws IOException {
    for (String name : List.of("work", "next", "previous")) {
      Folders.delete(state.resolve(name));
    }
  }

  private Refusal failed(IOException cause) {
    return Refusal.of("cannot write to " + folder, cause);
  }

  private void release() {
    try {
      lock.close();
    } catch (IOException e) {
      throw failed(e);
    }
  }

  /** Leaves no trace if nothing was committed. */
  @Override
  public void close() {
    try {
      if (!Files.exists(state.resolve("next.files"))) {
        clean();
        if (!Files.exists(state.resolve("files"))) {
          Folders.delete(state);
          removeIfCreated();
        }
      }
    } catch (IOException e) {
      throw failed(e);
    } finally {
      release();
    }
  }

  private void removeIfCreated() throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      if (!created || entries.findAny().isPresent()) {
        return;
      }
    }
    Files.delete(folder);
  }
}
