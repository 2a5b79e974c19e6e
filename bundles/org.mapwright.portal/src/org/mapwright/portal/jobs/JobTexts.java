package org.mapwright.portal.jobs;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mapwright.language.ide.EditorServices;
import org.mapwright.language.ide.JavaSide;
import org.mapwright.language.ide.jobs.JobForm;
import org.mapwright.language.ide.jobs.JobForms;
import org.mapwright.language.ide.text.Change;
import org.mapwright.portal.maps.Boundary;
import org.mapwright.portal.maps.Catalogue;
import org.mapwright.portal.maps.CurrentMaps;
import org.mapwright.portal.store.Audit;
import org.mapwright.portal.web.Denial;
import org.mapwright.project.ProjectFiles;

/** Edits jobs in their files, one change at a time. */
public final class JobTexts {
  private final CurrentMaps maps;
  private final Audit audit;
  private final EditorServices editor;

  public JobTexts(CurrentMaps maps, Audit audit, Consumer<Throwable> faults) {
    this.maps = maps;
    this.audit = audit;
    this.editor = new EditorServices(JavaSide.NONE, faults);
  }

  Catalogue catalogue() {
    return maps.get();
  }

  private JobForms forms(Catalogue catalogue) {
    Map<String, String> texts = catalogue.files().mapsInUse();
    List.copyOf(editor.texts().keySet()).stream()
        .filter(file -> !texts.containsKey(file))
        .forEach(editor::remove);
    texts.forEach(editor::setText);
    return new JobForms(editor);
  }

  synchronized JobForm form(String job) {
    return forms(maps.get()).find(job).orElseThrow(() -> Denial.notFound("job " + job));
  }

  synchronized String text(JobForm form) {
    return form.span().in(editor.texts().getOrDefault(form.span().file(), ""));
  }

  /** Makes an edit on the files as they are now, so that it undoes nothing that others did. */
  synchronized void change(String who, String job, Function<JobForms, Change> edit) {
    Catalogue catalogue = maps.refresh();
    Change change = edit.apply(forms(catalogue));
    if (change.edits().isEmpty()) {
      return;
    }
    Map<String, String> before = catalogue.files().mapsInUse();
    Map<String, String> after = new TreeMap<>(before);
    change
        .files()
        .forEach(file -> after.put(file, change.applyTo(file, before.getOrDefault(file, ""))));
    new Powers(catalogue).check(after);
    Map<Path, String> files = new LinkedHashMap<>();
    change
        .files()
        .forEach(
            file ->
                files.put(new Boundary(catalogue).inside(file), requireNonNull(after.get(file))));
    audit.change(
        who,
        "edited a job",
        "job " + job,
        change.title()
            + change.files().stream()
                .map(file -> lines(before.getOrDefault(file, ""), requireNonNull(after.get(file))))
                .collect(Collectors.joining()),
        () -> files.forEach(ProjectFiles::replace));
    maps.refresh();
  }

  /** The lines between the common start and the common end of two texts, as a diff shows them. */
  private static String lines(String before, String after) {
    List<String> old = new ArrayList<>(before.lines().toList());
    List<String> now = new ArrayList<>(after.lines().toList());
    for (int side = 0; side < 2; side++) {
      Collections.reverse(old);
      Collections.reverse(now);
      while (!old.isEmpty()
          && !now.isEmpty()
          && old.get(old.size() - 1).equals(now.get(now.size() - 1))) {
        old.remove(old.size() - 1);
        now.remove(now.size() - 1);
      }
    }
    return Stream.concat(
            old.stream().map(line -> "\n− " + line.strip()),
            now.stream().map(line -> "\n+ " + line.strip()))
        .collect(Collectors.joining());
  }
}
