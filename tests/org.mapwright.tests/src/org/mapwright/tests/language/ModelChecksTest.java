package org.mapwright.tests.language;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.mapwright.language.Finding;
import org.mapwright.language.Workspace;
import org.mapwright.language.checks.Code;

/**
 * Each file or folder in cases/checks/CODE is a project, with a comment below each line that has a
 * finding. {@code -Dmapwright.update=true} rewrites those comments.
 */
class ModelChecksTest {
  private static final Path CHECKS = Cases.FOLDER.resolve("checks");
  private static final Pattern MARK =
      Pattern.compile("// *[<^]+ (error|warning)\\[.*|// +help: .*");

  static Stream<Path> projects() throws IOException {
    List<Path> projects = new ArrayList<>();
    for (Path folder : Cases.list(CHECKS)) {
      Cases.list(folder).forEach(project -> projects.add(CHECKS.relativize(project)));
    }
    return projects.stream();
  }

  @ParameterizedTest
  @MethodSource("projects")
  void aProjectHasJustTheFindingsThatItMarks(Path name) throws IOException {
    Path project = CHECKS.resolve(name);
    Map<String, String> texts = Cases.texts(project);
    List<Finding> findings = new Workspace(texts).check();
    for (Map.Entry<String, String> file : texts.entrySet()) {
      String marked = marked(file.getKey(), file.getValue(), findings);
      if (Boolean.getBoolean("mapwright.update")) {
        Files.writeString(
            Files.isDirectory(project) ? project.resolve(file.getKey()) : project, marked);
      }
      assertEquals(file.getValue(), marked);
    }
    String code = name.getName(0).toString();
    assertEquals(
        code.equals("sound") ? Set.of() : Set.of(code),
        findings.stream().map(finding -> finding.code().word()).collect(Collectors.toSet()));
  }

  @Test
  void everyCodeHasAnEntryInTheDocsWithItsLevel() throws IOException {
    List<String> documented =
        Pattern.compile("(?m)^### `(.+)`\\n\\n(\\w+)\\.")
            .matcher(Files.readString(Cases.ROOT.resolve("docs/checks.md")))
            .results()
            .map(entry -> entry.group(1) + " " + entry.group(2))
            .toList();
    assertEquals(
        Stream.of(Code.values())
            .map(code -> code.word() + (code.isError() ? " Error" : " Warning"))
            .toList(),
        documented);
  }

  @Test
  void everyCodeOfTheModelHasACase() throws IOException {
    for (Code code :
        EnumSet.complementOf(
            EnumSet.of(Code.JAVA_MISSING, Code.JAVA_ERROR, Code.INVALID_DESCRIPTOR))) {
      assertFalse(Cases.list(CHECKS.resolve(code.word())).isEmpty(), code.word());
    }
  }

  private static String marked(String file, String text, List<Finding> findings) {
    StringBuilder marked = new StringBuilder();
    List<String> lines = text.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      if (!MARK.matcher(lines.get(i)).matches()) {
        marked.append(lines.get(i)).append('\n');
      }
      for (Finding finding : findings) {
        if (finding.file().equals(file) && finding.line() == i + 1) {
          marked.append(mark(finding));
        }
      }
    }
    return marked.toString();
  }

  /** Arrows stand for the columns that the comment's slashes hide. */
  private static String mark(Finding finding) {
    String carets =
        finding.column() < 3
            ? "<".repeat(3 - finding.column())
            : " ".repeat(finding.column() - 3) + "^".repeat(finding.length());
    return String.join(
        "",
        "//",
        carets,
        " ",
        finding.level(),
        "[",
        finding.code().word(),
        "]: ",
        finding.message(),
        "\n//   help: ",
        finding.help(),
        "\n");
  }
}
