package org.mapwright.cli;

import java.util.List;
import org.mapwright.console.Terminal;
import org.mapwright.project.Project;
import org.mapwright.project.report.JUnitXml;
import org.mapwright.runtime.testing.TestResult;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Run the maps' own tests.")
final class TestCommand extends ProjectCommand {
  /** How results are printed. */
  enum Report {
    TEXT,
    JUNIT
  }

  @Option(names = "--format", paramLabel = "FORMAT", description = "text or junit. Default: text.")
  private Report format = Report.TEXT;

  @Option(
      names = "--only",
      paramLabel = "TEXT",
      description = "Run just the tests with this in their title.")
  private String only = "";

  @Override
  int call(Project project) {
    List<TestResult> results = project.test(only);
    long failed = results.stream().filter(result -> !result.failures().isEmpty()).count();
    if (format == Report.JUNIT) {
      out().print(JUnitXml.ofTests(results));
    } else {
      for (TestResult result : results) {
        out()
            .println(
                (result.failures().isEmpty() ? "ok      " : "FAILED  ")
                    + result.map()
                    + ": "
                    + result.title());
        result.failures().forEach(failure -> out().print(failure.indent(8)));
      }
      out().println((results.size() - failed) + " passed, " + failed + " failed.");
    }
    return failed == 0 ? Terminal.DONE : Terminal.FINDINGS;
  }
}
