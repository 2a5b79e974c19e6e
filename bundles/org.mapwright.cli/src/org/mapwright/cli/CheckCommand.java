package org.mapwright.cli;

import java.util.List;
import org.mapwright.console.Terminal;
import org.mapwright.language.Finding;
import org.mapwright.project.Project;
import org.mapwright.project.report.FindingsFormat;
import org.mapwright.project.report.FindingsText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Find the mistakes in a project's maps.")
final class CheckCommand extends ProjectCommand {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text, json, sarif or junit. Default: text.")
  private FindingsFormat format = FindingsFormat.TEXT;

  @Option(names = "--strict", description = "Fail on warnings too.")
  private boolean strict;

  @Override
  int call(Project project) {
    List<Finding> findings = project.check();
    out().print(format.print(findings, project.files(), strict));
    if (format == FindingsFormat.TEXT) {
      out().println(FindingsText.count(findings) + ".");
    }
    return findings.stream().anyMatch(finding -> strict || finding.error())
        ? Terminal.FINDINGS
        : Terminal.DONE;
  }
}
