package org.mapwright.portal.operations;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.portal.maps.Boundary;
import org.mapwright.portal.maps.CurrentMaps;
import org.mapwright.portal.maps.JobCard;
import org.mapwright.portal.runs.History;
import org.mapwright.portal.store.Audit;
import org.mapwright.portal.web.Denial;
import org.mapwright.portal.web.Words;
import org.mapwright.runtime.source.FileNames;
import org.mapwright.runtime.store.Draft;
import org.mapwright.runtime.store.Sha256;
import org.mapwright.runtime.value.Refusal;

/** The input files of jobs. */
public record InputFolder(CurrentMaps maps, History history, Audit audit) {
  private static final int MOST = 300;

  /** {@code size} is empty for a file that the maps name and the folder lacks. */
  public record Entry(String name, String size, @Nullable Instant changed) {}

  /** What is missing comes first. */
  public List<Entry> list(JobCard job) {
    Path folder = new Boundary(maps.get()).dataFolder(job.input());
    List<String> names = Files.isDirectory(folder) ? FileNames.in(folder) : List.of();
    Stream<Entry> missing =
        job.files().stream()
            .filter(
                file ->
                    !file.contains("/")
                        && names.stream().noneMatch(name -> Boundary.matches(file, name)))
            .map(file -> new Entry(file, "", null));
    Stream<Entry> present =
        names.stream()
            .map(name -> folder.resolve(name).toFile())
            .map(
                file ->
                    new Entry(
                        file.getName(),
                        Words.size(file.length()),
                        Instant.ofEpochMilli(file.lastModified())));
    return Stream.concat(missing, present).limit(MOST).toList();
  }

  /** Where a file is to go, if it may. */
  public Path place(JobCard job, String name, boolean replace) {
    Path file = Boundary.inAnyCase(new Boundary(maps.get()).upload(job, name));
    if (!replace && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw new Denial(
          409, name + " is there already. Say that it is to be replaced, and send it again.");
    }
    Path input = maps.folder().resolve(job.input()).normalize();
    if (history.all().stream()
        .anyMatch(
            run -> run.isRunning() && Path.of(run.archived().record().input()).equals(input))) {
      throw new Denial(409, "A run is reading this folder. Wait for it to end, or cancel it.");
    }
    return file;
  }

  /** The file appears only when {@code writer} has written all of it, and replaces even a link. */
  public void put(String who, JobCard job, Path file, Consumer<Path> writer) {
    try (Draft draft = Draft.of(file)) {
      Files.createDirectories(requireNonNull(file.getParent()));
      writer.accept(draft.path());
      String detail =
          file.getFileName()
              + ", "
              + Words.size(Files.size(draft.path()))
              + ", SHA-256 "
              + Sha256.of(draft.path());
      audit.note(
          who,
          Files.exists(file) ? "replaced an input file" : "uploaded an input file",
          "job " + job.name(),
          detail);
      draft.commit();
    } catch (IOException e) {
      throw Refusal.of("cannot write " + file.getFileName(), e);
    }
  }
}
