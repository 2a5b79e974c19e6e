package org.mapwright.tests.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;
import org.mapwright.project.Project;

/** A generated Maven project is built by javac, which infers types in its own way. */
final class Javac {
  private Javac() {}

  static void assertCompiles(Path project) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    assumeTrue(javac != null, "needs a JDK");
    Path folder = project.resolve(".javac");
    Map<String, String> sources = Project.open(project).compilation().sources();
    Ran.write(folder, sources);
    Stream<String> files =
        sources.keySet().stream()
            .filter(path -> path.endsWith(".java"))
            .map(path -> folder.resolve(path).toString());
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        javac.run(
            null,
            errors,
            errors,
            Stream.concat(
                    Stream.of("-proc:none", "-encoding", "UTF-8", "-d", folder.toString()), files)
                .toArray(String[]::new));
    assertEquals(0, status, errors.toString(UTF_8));
  }
}
