package org.mapwright.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.mapwright.generator.JavaStubs;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.ide.JavaSide;
import org.mapwright.language.ide.text.Edit;
import org.mapwright.language.ide.text.Lines;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Problem;
import org.mapwright.language.types.Type;
import org.mapwright.model.Named;
import org.mapwright.model.TypeReference;
import org.mapwright.runtime.value.Refusal;

/**
 * A project's saved Java, as editors see it. Compiling takes too long for each keystroke and needs
 * maps with no errors, so this only looks for each method's name; {@code check} does the rest.
 */
public final class EditedJava implements JavaSide {
  private final Path folder;

  public EditedJava(Path folder) {
    this.folder = folder;
  }

  @Override
  public List<Problem> missing(Analysis analysis) {
    List<Problem> problems = new ArrayList<>();
    for (WholeMap map : analysis.maps().all()) {
      List<Named> wanted = JavaStubs.handWritten(map).stream().filter(EditedJava::isTyped).toList();
      if (!wanted.isEmpty()) {
        JavaStubs stubs = new JavaStubs(analysis);
        String text = text(stubs.path(map)).orElse("");
        wanted.stream()
            .filter(
                it ->
                    !Pattern.compile("\\b" + Pattern.quote(stubs.methodName(it)) + "\\s*\\(")
                        .matcher(text)
                        .find())
            .forEach(it -> problems.add(HandWrittenJava.notImplemented(it, map, stubs)));
      }
    }
    return problems;
  }

  /** Until then it has no signature in Java. */
  private static boolean isTyped(Named element) {
    return Models.within(TypeReference.class, element).stream()
        .allMatch(type -> DeclaredTypes.of(type) != Type.UNKNOWN);
  }

  @Override
  public Optional<Edit> stub(Named element) {
    Analysis analysis = Analysis.of(element);
    WholeMap map = analysis.maps().of(element);
    JavaStubs stubs = new JavaStubs(analysis);
    String path = stubs.path(map);
    if (Files.exists(folder.resolve(path))) {
      return text(path)
          .filter(text -> text.contains("}"))
          .map(text -> Edit.between(path, 0, text, withMethod(text, element, stubs)));
    }
    return JavaStubs.handWritten(map).stream().allMatch(EditedJava::isTyped)
        ? Optional.of(Edit.insert(path, 0, stubs.classStub(map)))
        : Optional.empty();
  }

  private static String withMethod(String text, Named element, JavaStubs stubs) {
    String separator = new Lines(text).separator();
    String imports =
        stubs.imports(element).stream()
            .filter(line -> !text.contains(line))
            .map(line -> separator + line)
            .collect(Collectors.joining());
    String method =
        stubs
            .methodStub(element)
            .lines()
            .map(line -> (line.isEmpty() ? "" : "  " + line) + separator)
            .collect(Collectors.joining());
    int head =
        Pattern.compile("(?m)^(package|import) .*;")
            .matcher(text)
            .results()
            .mapToInt(found -> found.end())
            .max()
            .orElse(0);
    int end = Math.max(head, text.lastIndexOf('}'));
    return text.substring(0, head)
        + imports
        + text.substring(head, end)
        + separator
        + method
        + text.substring(end);
  }

  /** Empty if it cannot be read, which {@code check} then explains. */
  private Optional<String> text(String path) {
    try {
      return Optional.of(ProjectFiles.text(folder.resolve(path)));
    } catch (Refusal unreadable) {
      return Optional.empty();
    }
  }
}
