package org.mapwright.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mapwright.console.Terminal;
import org.mapwright.project.Project;
import org.mapwright.project.stores.Rescan;
import org.mapwright.project.stores.StoreReport;
import org.mapwright.runtime.drift.Threshold;
import org.mapwright.runtime.value.Refusal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description =
        "Compare the declared structures with the real ones, and show the edits that would follow.")
final class RescanCommand extends ProjectCommand {
  @Option(names = "--apply", description = "Make the edits.")
  private boolean apply;

  @Option(
      names = "--store",
      paramLabel = "NAME",
      description = "Only this store, or the stores of this map.")
  private @Nullable String store;

  @Option(
      names = "--in",
      paramLabel = "DIR",
      description = "The folder with the source files. Default: the job's.")
  private @Nullable Path input;

  @Option(
      names = "--threshold",
      paramLabel = "LEVEL",
      description = "How alike a renamed column must be. Default: the map's, or else maximum.")
  private @Nullable Threshold threshold;

  @Override
  int call(Project project) {
    Rescan rescan = Rescan.of(project.files(), new Rescan.Options(store, input, threshold, false));
    out()
        .print(
            rescan.stores().isEmpty()
                ? "The project has no store and no Source Map.\n"
                : rescan.preview());
    long edits = rescan.count(StoreReport.Outcome.EDITED);
    long open = rescan.count(StoreReport.Outcome.OPEN);
    if (edits > 0) {
      out()
          .println(
              apply
                  ? "\nEdited " + String.join(", ", rescan.apply()) + "."
                  : "\nNothing was changed; --apply makes these edits.");
    }
    if (open > 0) {
      out().println((edits > 0 ? "" : "\n") + "What is marked [no edit] needs a decision.");
    }
    List<StoreReport> failed =
        rescan.stores().stream().filter(it -> !it.problem().isEmpty()).toList();
    if (!failed.isEmpty()) {
      throw new Refusal(
          failed.stream().map(StoreReport::problem).collect(Collectors.joining("\n")));
    }
    return open > 0 || (edits > 0 && !apply) ? Terminal.FINDINGS : Terminal.DONE;
  }
}
