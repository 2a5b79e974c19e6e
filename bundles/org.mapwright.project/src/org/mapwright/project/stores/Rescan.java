package org.mapwright.project.stores;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.Workspace;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.project.ModelErrors;
import org.mapwright.project.ProjectFiles;
import org.mapwright.runtime.drift.Threshold;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Spelling;

/**
 * The differences between the declared and the real structures of a project's stores, and the maps
 * as they would be after following them.
 *
 * @param after the text of each map, by its path
 */
public record Rescan(ProjectFiles files, List<StoreReport> stores, Map<String, String> after) {
  /**
   * What to rescan, and how.
   *
   * @param store the name of the only one; null for all
   * @param input the folder that stands in for the jobs' inputs
   * @param threshold for renames; null for what each map says
   * @param automatic whether nobody will review the edits. Only stores that ask for it are then
   *     scanned, and no cell changes a type.
   */
  public record Options(
      @Nullable String store,
      @Nullable Path input,
      @Nullable Threshold threshold,
      boolean automatic) {
    public static final Options ALL = new Options(null, null, null, false);
    public static final Options BEFORE_RUN = new Options(null, null, null, true);
  }

  public static Rescan of(ProjectFiles files) {
    return of(files, Options.ALL);
  }

  /**
   * Scans the stores, and writes nothing.
   *
   * @throws ModelErrors if a map cannot be parsed, or a store names something unknown
   */
  public static Rescan of(ProjectFiles files, Options options) {
    Workspace workspace = new Workspace(files.maps());
    ModelErrors.throwIfAny(workspace.syntaxErrors());
    Analysis analysis = workspace.analysis();
    if (!analysis.maps().stores().isEmpty() || !analysis.maps().databases().isEmpty()) {
      ModelErrors.throwIfAny(
          workspace.check().stream()
              .filter(
                  finding ->
                      Stream.<EObject>concat(
                              analysis.maps().stores().values().stream(),
                              analysis.maps().databases().stream())
                          .anyMatch(it -> workspace.isWithin(finding, it)))
              .toList());
    }
    List<DataStore> all = DataStore.all(analysis, files.folder(), options.input());
    List<DataStore> chosen =
        all.stream()
            .filter(it -> options.store() == null || it.name().equals(options.store()))
            .filter(it -> it.isAutomatic() || !options.automatic())
            .toList();
    String wanted = options.store();
    if (wanted != null && chosen.isEmpty()) {
      throw new Refusal(
          "there is no store "
              + wanted
              + Spelling.hint(wanted, all.stream().map(DataStore::name).toList()));
    }
    Draft draft = new Draft(files.maps());
    List<StoreReport> reports =
        chosen.stream().map(it -> new StoreDrift(draft, it, options).follow()).toList();
    return new Rescan(files, reports, draft.texts());
  }

  public long count(StoreReport.Outcome outcome) {
    return stores.stream().mapToLong(store -> store.count(outcome)).sum();
  }

  /** Each store with its differences and their edits, for people. */
  public String preview() {
    return stores.stream().map(StoreReport::text).collect(Collectors.joining("\n"));
  }

  /**
   * Writes the edited maps, and returns their paths.
   *
   * @throws Refusal if one has changed since it was read; none is written then
   */
  public List<String> apply() {
    List<String> changed =
        after.keySet().stream()
            .filter(path -> !Objects.equals(after.get(path), files.maps().get(path)))
            .sorted()
            .toList();
    for (String path : changed) {
      if (!ProjectFiles.text(files.folder().resolve(path)).equals(files.maps().get(path))) {
        throw new Refusal(path + " has changed since the rescan began, so nothing was written");
      }
    }
    changed.forEach(
        path ->
            ProjectFiles.replace(files.folder().resolve(path), requireNonNull(after.get(path))));
    return changed;
  }
}
