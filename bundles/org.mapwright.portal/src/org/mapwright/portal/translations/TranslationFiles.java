package org.mapwright.portal.translations;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.portal.maps.Boundary;
import org.mapwright.portal.maps.CurrentMaps;
import org.mapwright.portal.maps.JobCard;
import org.mapwright.portal.maps.Translation;
import org.mapwright.portal.store.Audit;
import org.mapwright.project.TranslationFile;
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

  private static TranslationFile keeping(Translation set) {
    TranslationFile file = set.file();
    if (file == null) {
      throw new Refusal(
          "The Portal edits translations that are kept as text or as a workbook, under a fixed name."
              + " The map keeps "
              + set.name()
              + " in another way, so edit its file directly.");
    }
    return file;
  }

  private Path found(String path) {
    return Boundary.inAnyCase(maps.get().files().locate(path));
  }

  /** Whether the file is that of a project whose Target Map this one borrows. */
  boolean isBorrowed(Translation set) {
    String path = keeping(set).path();
    return !maps.get().files().locate(path).equals(maps.folder().resolve(path));
  }

  private TranslationFile.Saved openToEdit(Translation set) {
    if (isBorrowed(set)) {
      throw new Refusal(
          set.name() + " belongs to the project of its Target Map, and is edited there.");
    }
    TranslationFile file = keeping(set);
    return file.open(new Boundary(maps.get()).inside(found(file.path()).toString()));
  }

  /** Gives a job's new sets empty files, so that it can run and show what they lack. */
  public synchronized void begin(String who, JobCard job) {
    for (Translation set : maps.get().translations()) {
      TranslationFile file = set.file();
      if (file != null && job.maps().contains(set.map()) && !Files.exists(found(file.path()))) {
        audit.note(who, "began the file", subject(set), file.path());
        openToEdit(set).replace(List.of());
      }
    }
  }

  public List<List<String>> rows(Translation set) {
    return rowsIn(
        path ->
            isBorrowed(set) ? found(path) : new Boundary(maps.get()).inside(found(path).toString()),
        set);
  }

  /** {@code folder} says where the file is that the map names. */
  static List<List<String>> rowsIn(Function<String, Path> folder, Translation set) {
    TranslationFile file = keeping(set);
    return file.open(Boundary.inAnyCase(folder.apply(file.path()))).rows().stream()
        .filter(row -> !row.stream().allMatch(String::isBlank))
        .toList();
  }

  /** Saves the edits that are right, and says what became of each. */
  public synchronized List<Edit.Outcome> apply(String who, Translation set, List<Edit> edits) {
    edits.forEach(edit -> check(edit, set));
    TranslationFile.Saved saved = openToEdit(set);
    List<List<String>> before = saved.rows();
    Sheet sheet = new Sheet(new Columns(set.columns(), saved::canHold), before);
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
                saved.replace(after);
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
