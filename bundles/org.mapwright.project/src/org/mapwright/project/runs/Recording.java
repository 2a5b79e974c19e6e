package org.mapwright.project.runs;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.mapwright.project.Build;
import org.mapwright.project.ProjectFiles;
import org.mapwright.runtime.director.RunRequest;
import org.mapwright.runtime.director.Witness;
import org.mapwright.runtime.memory.FileStamp;
import org.mapwright.runtime.memory.Memory;
import org.mapwright.runtime.output.Fingerprint;
import org.mapwright.runtime.output.FolderLock;
import org.mapwright.runtime.report.RunReport;
import org.mapwright.runtime.value.Refusal;

/** Writes the archive's folder of one run while it goes on. */
final class Recording implements Witness, AutoCloseable {
  private static final long PAUSE = TimeUnit.MILLISECONDS.toNanos(250);

  /** Smaller files are copied, so that no edit of the output can reach the archive. */
  private static final long LINKED = 1 << 22;

  private final Path folder;
  private final RunRequest request;
  private final File cancel;
  private final FolderLock lock;
  private final Memory.Place memory;
  private final RunRecord begun;
  private final Optional<ArchivedRun> previous;
  private final ExecutorService digester = Executors.newSingleThreadExecutor(Recording::yielding);
  private final Map<Path, CompletableFuture<InputChecksum>> inputs = new LinkedHashMap<>();
  private final List<RunRecord.KeptFile> kept = new ArrayList<>();
  private long lastStep = System.nanoTime() - PAUSE;
  private @Nullable IOException trouble;

  Recording(ProjectFiles files, RunRequest request, String startedBy) throws IOException {
    RunArchive archive = new RunArchive(files.folder());
    Instant start = Instant.now().truncatedTo(ChronoUnit.MILLIS);

    this.memory = new Memory.Place(archive.memoryOf(request.job().name()), Build.id());
    this.previous = archive.latest(request.job().name(), run -> run.status().hasOutput());
    this.folder = archive.create(request.job().name(), start);
    this.request =
        request.staysInRun() ? request.withOutput(folder.resolve(ArchivedRun.OUTPUT)) : request;
    this.cancel = folder.resolve(ArchivedRun.CANCEL).toFile();
    Files.createDirectory(folder.resolve(ArchivedRun.STATE));
    // A run holds the data of customers, which must not slip into version control.
    Files.writeString(folder.resolve(".gitignore"), "*\n");
    for (Map<String, String> texts : List.of(files.maps(), files.java())) {
      for (Map.Entry<String, String> text : texts.entrySet()) {
        protect(Files.writeString(inDefinition(text.getKey()), text.getValue()));
      }
    }
    begun =
        new RunRecord(
            RunRecord.FORMAT,
            request.job().name(),
            RunStatus.RUNNING,
            start.toString(),
            null,
            startedBy,
            "",
            JobRun.digest(files, request),
            request.trial().describe(),
            absolute(request.inputFolder()).toString(),
            absolute(this.request.outputFolder()).toString(),
            request.settings(),
            List.of(),
            List.of());
    lock = new FolderLock(folder, folder.resolve(ArchivedRun.LOCK));
    attempt(() -> StoredJson.write(folder.resolve(ArchivedRun.RECORD), begun));
  }

  /** Checksums are not needed before the end, so they take the moments in which a core is idle. */
  @SuppressWarnings("ThreadPriorityCheck")
  private static Thread yielding(Runnable work) {
    Thread thread = new Thread(work, "mapwright-checksums");
    thread.setPriority(Thread.MIN_PRIORITY);
    return thread;
  }

  static Path absolute(Path path) {
    return path.toAbsolutePath().normalize();
  }

  /** What another project lends is kept under {@code borrowed}. */
  private Path inDefinition(String path) throws IOException {
    return withParent(
        folder
            .resolve(ArchivedRun.DEFINITION)
            .resolve(path.replaceFirst("^(\\.\\./)+", ArchivedRun.BORROWED)));
  }

  /**
   * Keeps an editor from saving over a copy. A linked file is also the user's, and stays writable.
   */
  private static void protect(Path copy) {
    copy.toFile().setReadOnly();
  }

  private static Path withParent(Path file) throws IOException {
    Files.createDirectories(requireNonNull(file.getParent()));
    return file;
  }

  /** Shows the progress to other processes, and obeys their wish to cancel. */
  void step(String phase, double done) {
    if (cancel.exists()) {
      throw new CancellationException();
    }
    if (System.nanoTime() - lastStep >= PAUSE) {
      lastStep = System.nanoTime();
      attempt(
          () ->
              StoredJson.write(
                  folder.resolve(ArchivedRun.PROGRESS),
                  new ArchivedRun.Step(RunRecord.FORMAT, phase, done)));
    }
  }

  @Override
  public Memory.Place memory() {
    return memory;
  }

  @Override
  public synchronized void reads(Path given) {
    Path file = absolute(given);
    if (inputs.containsKey(file) || !Files.isRegularFile(file)) {
      return;
    }
    List<InputChecksum> known = previous.map(run -> run.record().inputs()).orElse(List.of());
    if (file.toFile().length() > LINKED) {
      attempt(() -> inputs.put(file, digestLater(file, known)));
    } else {
      // At once, as a translation or a file of keys may be changed while the run goes on.
      inputs.put(file, CompletableFuture.completedFuture(InputChecksum.of(file, known)));
    }
    request.projects().forEach(project -> keepIfTranslation(absolute(project), file));
  }

  /** One that another project lends is kept under the name by which the maps know it. */
  private void keepIfTranslation(Path project, Path file) {
    if (request.job().facts().translations().stream()
        .anyMatch(
            name ->
                file.toString().equalsIgnoreCase(project.resolve(name).normalize().toString()))) {
      attempt(
          () ->
              protect(
                  Files.copy(
                      file,
                      inDefinition(project.relativize(file).toString()),
                      StandardCopyOption.REPLACE_EXISTING)));
    }
  }

  /** The checksum of another state than the one that was read would be false evidence. */
  private CompletableFuture<InputChecksum> digestLater(Path file, List<InputChecksum> known)
      throws IOException {
    String stamp = FileStamp.now(file);
    return CompletableFuture.supplyAsync(
        () -> InputChecksum.of(file, known).requiring(stamp), digester);
  }

  @Override
  public void wrote(RunReport report, Path output, Map<String, Fingerprint> files) {
    files.forEach(
        (name, fingerprint) -> attempt(() -> keep(name, output.resolve(name), fingerprint)));
  }

  private void keep(String name, Path file, Fingerprint fingerprint) throws IOException {
    Path place = withParent(folder.resolve(ArchivedRun.OUTPUT).resolve(name));
    if (place.equals(file)) {
      protect(place);
    } else if (fingerprint.size() <= LINKED || !link(place, twin(name, fingerprint).orElse(file))) {
      protect(Files.copy(file, place));
    }
    kept.add(
        new RunRecord.KeptFile(
            name,
            fingerprint.size(),
            fingerprint.checksum(),
            Files.getLastModifiedTime(place).toMillis()));
  }

  /**
   * The previous run's file of the same content, so that a table that stays the same takes no more
   * room.
   */
  private Optional<Path> twin(String name, Fingerprint fingerprint) throws IOException {
    for (RunRecord.KeptFile earlier : previous.map(run -> run.record().files()).orElse(List.of())) {
      Path file = previous.orElseThrow().output().resolve(name);
      if (earlier.name().equals(name)
          && earlier.size() == fingerprint.size()
          && earlier.crc32c() == fingerprint.checksum()
          && earlier.fingerprint().matches(file)) {
        return Optional.of(file);
      }
    }
    return Optional.empty();
  }

  /** False if the two are on different disks, or the disk has no hard links. */
  private static boolean link(Path place, Path file) {
    try {
      Files.createLink(place, file);
      return true;
    } catch (IOException | UnsupportedOperationException e) {
      return false;
    }
  }

  /** Completes the record. Returns what went wrong with the archive, which must fail no run. */
  synchronized Optional<String> end(
      RunStatus status, String message, Map<String, String> parameters) {
    List<InputChecksum> read = new ArrayList<>();
    for (CompletableFuture<InputChecksum> input : inputs.values()) {
      // A run that broke off does not wait for checksums.
      if (input.isDone() || (status != RunStatus.CANCELLED && status != RunStatus.FAILED)) {
        attempt(() -> read.add(await(input)));
      }
    }
    attempt(
        () ->
            StoredJson.write(
                folder.resolve(ArchivedRun.RECORD),
                begun.ended(status, message, parameters, read, kept)));
    return Optional.ofNullable(trouble)
        .map(
            cause ->
                Refusal.of("the archive of this run in " + folder + " is incomplete", cause)
                    .getMessage());
  }

  private static InputChecksum await(CompletableFuture<InputChecksum> input) throws IOException {
    try {
      return input.join();
    } catch (CompletionException e) {
      throw new IOException(requireNonNull(e.getCause()).getMessage(), e);
    }
  }

  @FunctionalInterface
  private interface Work {
    void run() throws IOException;
  }

  private void attempt(Work work) {
    try {
      work.run();
    } catch (IOException e) {
      trouble = e;
    }
  }

  /** What is to be run: if the files stay in the run, its output folder is the archive's. */
  RunRequest request() {
    return request;
  }

  Path folder() {
    return folder;
  }

  @Override
  public void close() {
    digester.shutdownNow();
    attempt(lock::close);
  }
}
