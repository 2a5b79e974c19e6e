package org.mapwright.cli;

import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.mapwright.console.Terminal;
import org.mapwright.project.ModelErrors;
import org.mapwright.project.Project;
import org.mapwright.project.ProjectFiles;
import org.mapwright.project.report.FindingsFormat;
import org.mapwright.runtime.value.Refusal;
import picocli.CommandLine.Mixin;

/** A command that works on a project, and ends with its model errors if it has any. */
abstract class ProjectCommand extends BaseCommand {
  @Mixin private ProjectOptions folders = new ProjectOptions();

  @Override
  public final Integer call() {
    Project project = new Project(ProjectFiles.read(folders.folder(), folders.borrowed()));
    try {
      return call(project);
    } catch (ModelErrors e) {
      err().print(FindingsFormat.TEXT.print(e.errors(), project.files(), false));
      err()
          .println(
              "Nothing was done, as the project has "
                  + (e.errors().size() == 1 ? "an error." : e.errors().size() + " errors."));
      return Terminal.FINDINGS;
    }
  }

  abstract int call(Project project);

  static void requireEnding(Path file, String... endings) {
    if (Stream.of(endings).noneMatch(file.toString().toLowerCase(Locale.ROOT)::endsWith)) {
      throw new Refusal(
          "--out must end in " + String.join(" or ", endings) + ", and " + file + " does not");
    }
  }

  /** Ends a command that describes a project even if it has errors. */
  final int wrote(Path file, long errors) {
    out().println("Wrote " + file);
    if (errors > 0) {
      err()
          .println(
              "The project has "
                  + (errors == 1 ? "an error" : errors + " errors")
                  + ", so parts may be missing; `mapwright check` says more.");
    }
    return errors > 0 ? Terminal.FINDINGS : Terminal.DONE;
  }
}
