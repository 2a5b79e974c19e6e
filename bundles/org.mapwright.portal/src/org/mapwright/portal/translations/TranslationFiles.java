package org.mapwright.portal.translations;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.portal.maps.Boundary;
import org.mapwright.portal.maps.CurrentMaps;
import org.mapwright.portal.maps.JobCard;
import org.mapwright.portal.maps.Translation;
import org.mapwright.portal.store.Audit;
import org.mapwright.project.ValueSetFile;
import org.mapwright.runtime.value.Refusal;

/** Reads and edits the files of translations. They are the only place where the rows are kept. */
public final class TranslationFiles {
  private final CurrentMaps maps;
  private final Audit audit;

  public TranslationFiles(CurrentMaps maps, Audit audit) {
    this.maps = maps;
    this.audit = audit;
  }

  static String subject(Translation set) {
    return "translation " + set.id();
  }

  private Path file(Translation set) {
    String path = set.path();
    if (path == null) {
      throw new Refusal(
          "The Portal edits translations that are kept as UTF-8 text under a fixed name. The map keeps "
              + set.name()
              + " in another way, so edit its file directly.");
    }
    Boundary boundary = new Boundary(maps.get());
    return boundary.inside(Boundary.inAnyCase(boundary.inside(path)).toString());
  }

  /** Gives a job's new sets empty files, so that it can run and show what they lack. */
  public synchronized void begin(String who, JobCard job) {
    for (Translation set : maps.get().translations()) {
      String path = set.path();
      if (path != null
          && job.maps().contains(set.map())
          && !Files.exists(Boundary.inAnyCase(maps.folder().resolve(path)))) {
        audit.note(who, "began the file", subject(set), path);
        ValueSetFile.write(
            file(set),
            new ValueSetFile(path, "", set.names()).addRows(List.of()).applyTo(path, ""));
      }
    }
  }

  public List<List<String>> rows(Translation set) {
    return rowsIn(file(set), set);
  }

  static List<List<String>> rowsIn(Path file, Translation set) {
    return new ValueSetFile(
            String.valueOf(set.path()), ValueSetFile.read(Boundary.inAnyCase(file)), set.names())
        .rows().stream().filter(row -> !row.stream().allMatch(String::isEmpty)).toList();
  }

  /** Saves the edits that are right, and says what became of each. */
  public synchronized List<Edit.Outcome> apply(String who, Translation set, List<Edit> edits) {
    edits.forEach(edit -> check(edit, set));
    Path file = file(set);
    String text = ValueSetFile.read(file);
    ValueSetFile saved = new ValueSetFile(String.valueOf(set.path()), text, set.names());
    List<List<String>> before = saved.rows();
    Sheet sheet = new Sheet(new Columns(set.columns()), before);
    List<Edit.Outcome> outcomes = edits.stream().map(sheet::apply).toList();
    List<@Nullable List<String>> after = sheet.slots();
    if (!after.equals(before)) {
      audit
          .database()
          .atomically(
              () -> {
                for (int i = 0; i < after.size(); i++) {
                  note(who, set, i < before.size() ? before.get(i) : null, after.get(i));
                }
                ValueSetFile.write(
                    file, saved.setRows(after).applyTo(String.valueOf(set.path()), text));
              });
    }
    return outcomes;
  }

  private static void check(@Nullable Edit edit, Translation set) {
    if (edit == null
        || Stream.of(edit.was(), edit.now())
            .anyMatch(
                row ->
                    row != null
                        && (row.size() != set.columns().size()
                            || row.stream().anyMatch(Objects::isNull)))) {
      throw new Refusal(
          "Each row needs a text for each of these columns: "
              + String.join(", ", set.names())
              + ". If they are new to you, reload the page.");
    }
  }

  private void note(
      String who, Translation set, @Nullable List<String> was, @Nullable List<String> now) {
    if (!Objects.equals(was, now)) {
      String action = now == null ? "removed a row" : "changed a row";
      audit.note(
          who,
          was == null ? "added a row" : action,
          subject(set),
          Stream.of(was, now)
              .filter(Objects::nonNull)
              .map(row -> String.join(" | ", row))
              .collect(Collectors.joining(" → ")));
    }
  }
}
