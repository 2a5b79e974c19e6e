package org.mapwright.runtime.output;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.mapwright.runtime.value.Refusal;

/**
 * A folder whose files are replaced together, and only if Mapwright wrote them. New files are
 * staged under {@code .mapwright}. Once they are whole and their list is written, some renames put
 * them in place; the next user of the folder completes those renames if a kill came between them.
 */
public final class OutputFolder implements AutoCloseable {

  private static final FormatLine FORMAT =
      new FormatLine("mapwright-files", 1, "choose another folder");

  private final Path folder;
  private final Path state;
  private final boolean created;
  private final FolderLock lock;
  private final List<String> staged = new ArrayList<>();
  private final Map<String, OutputFile> opened = new HashMap<>();
  private Map<String, Fingerprint> written = Map.of();

  private record Rename(Path from, Path to) {}

  public OutputFolder(Path folder) {
    this.folder = folder;
    this.state = folder.resolve(".mapwright");
    this.created = !Files.exists(folder);
    try {
      Files.createDirectories(state);
      lock = new FolderLock(folder, state.resolve("lock"));
    } catch (AccessDeniedException e) {
      throw new Refusal(failed(e).getMessage() + "; name another folder with --out", e);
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
        putInPlace(new ArrayList<>());
      }
      clean();
      Folders.delete(setAsideIn(folder));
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
      Fingerprint ours = written.get(name);
      return Files.exists(file, LinkOption.NOFOLLOW_LINKS) && (ours == null || !ours.matches(file));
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
    opened.remove(name);
    Path path = staged(name);
    try {
      Files.createDirectories(requireNonNull(path.getParent()));
    } catch (IOException e) {
      throw failed(e);
    }
    return path;
  }

  /** Leaves files out of the commit, if they have been staged. */
  public void unstage(List<String> names) {
    staged.removeAll(names);
  }

  /** Where a staged file is until the commit. */
  public Path staged(String name) {
    return state.resolve("next").resolve(name);
  }

  /** Stages a file that may grow large. It must be closed before the commit. */
  public OutputFile open(String name) {
    OutputFile file = new OutputFile(stage(name));
    opened.put(name, file);
    return file;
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
      withdraw(finisher);
    }
  }

  private static void withdraw(Thread hook) {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException e) {
      // Ctrl-C came during the commit, and the hook has done its work.
    }
  }

  private synchronized void awaitCommit() {
    // Entering is the point: Ctrl-C ends the process only when the renames are done.
  }

  private synchronized void publish() throws IOException {
    List<String> lines = new ArrayList<>(List.of(FORMAT.text()));
    for (String name : staged) {
      OutputFile file = opened.get(name);
      Fingerprint fingerprint =
          file == null ? Fingerprint.of(state.resolve("next").resolve(name)) : file.fingerprint();
      lines.add(fingerprint.text() + " " + name);
    }
    Files.move(
        Files.write(work().resolve("list"), lines),
        state.resolve("next.files"),
        StandardCopyOption.ATOMIC_MOVE);
    List<Rename> done = new ArrayList<>();
    try {
      putInPlace(done);
    } catch (IOException e) {
      // If this fails too, the list is still there, and the next user completes the commit.
      for (int last = done.size() - 1; last >= 0; last--) {
        Files.move(done.get(last).to, done.get(last).from);
      }
      Files.delete(state.resolve("next.files"));
      throw e;
    }
    written = list("files");
  }

  private void putInPlace(List<Rename> done) throws IOException {
    Map<String, Fingerprint> next = list("next.files");
    List<String> old = new ArrayList<>();
    for (Map.Entry<String, Fingerprint> entry : list("files").entrySet()) {
      boolean replaced =
          next.containsKey(entry.getKey())
              && !Files.exists(state.resolve("next").resolve(entry.getKey()));
      if (!replaced && entry.getValue().matches(folder.resolve(entry.getKey()))) {
        old.add(0, entry.getKey());
      }
    }
    for (String name : old) {
      done.add(move(folder.resolve(name), state.resolve("previous").resolve(name)));
    }
    for (String name : next.keySet()) {
      if (Files.exists(state.resolve("next").resolve(name))) {
        done.add(move(state.resolve("next").resolve(name), folder.resolve(name)));
      }
    }
    Files.move(state.resolve("next.files"), state.resolve("files"), StandardCopyOption.ATOMIC_MOVE);
  }

  private static Rename move(Path from, Path to) throws IOException {
    Files.createDirectories(requireNonNull(to.toAbsolutePath().getParent()));
    return new Rename(from, Files.move(from, to));
  }

  private Map<String, Fingerprint> list(String name) throws IOException {
    Map<String, Fingerprint> files = new LinkedHashMap<>();
    List<String> lines =
        Files.exists(state.resolve(name))
            ? Files.readAllLines(state.resolve(name))
            : List.of(FORMAT.text());
    FORMAT.require(state.resolve(name), lines);
    for (String line : lines.subList(1, lines.size())) {
      String[] parts = line.split(" ", 2);
      if (parts.length == 2
          && folder
              .toAbsolutePath()
              .resolve(parts[1])
              .normalize()
              .startsWith(folder.toAbsolutePath().normalize())) {
        Fingerprint.parse(parts[0]).ifPresent(fingerprint -> files.put(parts[1], fingerprint));
      }
    }
    return files;
  }

  /** The files of the last commit, by their names. */
  public Map<String, Fingerprint> written() {
    return written;
  }

  /** Where files grow until they are committed. */
  public static Path stagedIn(Path folder) {
    return folder.resolve(".mapwright").resolve("next");
  }

  /** Where files that were set aside stay, until the folder is next used. */
  public static Path setAsideIn(Path folder) {
    return folder.resolve(".mapwright").resolve("failed");
  }

  /** Keeps some staged files of work that will not be committed. */
  public Map<String, Fingerprint> setAside(List<String> names) {
    Map<String, Fingerprint> files = new LinkedHashMap<>();
    try {
      for (String name : names) {
        move(state.resolve("next").resolve(name), setAsideIn(folder).resolve(name));
        files.put(name, Fingerprint.of(setAsideIn(folder).resolve(name)));
      }
      return files;
    } catch (IOException e) {
      throw failed(e);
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
        if (!Files.exists(state.resolve("files")) && !Files.exists(setAsideIn(folder))) {
          Folders.delete(state);
          removeIfCreated();
        }
      }
    } catch (IOException e) {
      // The next user cleans up. Work that is done must not be reported as failed for this.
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
