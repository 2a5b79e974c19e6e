package org.mapwright.project.stores;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.mapwright.language.Finding;
import org.mapwright.language.ide.live.Findings;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.live.Marker;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.ide.text.Edit;
import org.mapwright.language.ide.text.Lines;
import org.mapwright.project.ProjectFiles;

/** The maps of a project as a rescan edits them, one step after the other. */
final class Draft {
  private final LiveModel model = new LiveModel();
  private Map<String, String> texts;

  Draft(Map<String, String> texts) {
    this.texts = texts;
    model.follow(texts);
  }

  LiveModel model() {
    return model;
  }

  Map<String, String> texts() {
    return texts;
  }

  List<Finding> errors() {
    return Findings.of(model, model.pieces()).stream()
        .map(Marker::finding)
        .filter(Finding::error)
        .toList();
  }

  /** Makes the edits, unless they would bring an error into the maps. */
  StoreReport.Difference attempt(
      String table, String message, Function<LiveModel, List<Edit>> edits) {
    Change change = new Change(message, edits.apply(model));
    List<String> known = errors().stream().map(Finding::message).toList();
    Map<String, String> after = new TreeMap<>(texts);
    List<String> shown = new ArrayList<>();
    for (String file : change.files()) {
      if (ProjectFiles.isBorrowed(file)) {
        return open(table, message + "; " + file + " belongs to another project");
      }
      after.put(file, change.applyTo(file, model.lines(file).text()));
      shown.addAll(lines(change, file));
    }
    model.follow(after);
    List<Finding> errors = errors();
    if (errors.size() > known.size()) {
      model.follow(texts);
      String error =
          errors.stream()
              .map(Finding::message)
              .min(Comparator.comparing(known::contains))
              .orElse("");
      return open(table, message + "; after that edit, " + error);
    }
    texts = after;
    return new StoreReport.Difference(table, message, StoreReport.Outcome.EDITED, shown);
  }

  static StoreReport.Difference open(String table, String message) {
    return new StoreReport.Difference(table, message, StoreReport.Outcome.OPEN, List.of());
  }

  static StoreReport.Difference remark(String table, String message) {
    return new StoreReport.Difference(table, message, StoreReport.Outcome.REMARK, List.of());
  }

  /** The lines that a change takes from a file, and those that it gives. */
  private List<String> lines(Change change, String file) {
    Lines lines = model.lines(file);
    Map<Integer, List<Edit>> byLine =
        change.editsOf(file).stream()
            .collect(
                Collectors.groupingBy(
                    it -> lines.lineOf(it.span().offset()), TreeMap::new, Collectors.toList()));
    List<String> shown = new ArrayList<>();
    byLine.forEach(
        (line, edits) -> {
          int end = lines.end(lines.lineOf(edits.get(edits.size() - 1).span().end()));
          String before = lines.text().substring(0, end);
          int start = lines.start(line);
          List<String> gone = before.substring(start).lines().toList();
          List<String> come =
              new Change("", edits).applyTo(file, before).substring(start).lines().toList();
          String place = file + ":" + (line + 1) + ": ";
          gone.stream()
              .filter(it -> !come.contains(it))
              .forEach(it -> shown.add(place + "- " + it));
          come.stream()
              .filter(it -> !gone.contains(it) && !it.isBlank())
              .forEach(it -> shown.add(place + "+ " + it));
        });
    return shown;
  }
}
