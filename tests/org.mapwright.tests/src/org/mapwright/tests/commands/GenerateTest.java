package org.mapwright.tests.commands;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.tests.commands.Invocation.JAVA;
import static org.mapwright.tests.commands.Invocation.await;
import static org.mapwright.tests.commands.Invocation.mapwright;
import static org.mapwright.tests.commands.Invocation.process;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.mapwright.project.MavenProject;

class GenerateTest extends OnStarter {
  private static final String RULES = "maven/src/main/" + JAVA_RULES;

  private Invocation generate() {
    return mapwright("generate", project, "--out", project.resolve("maven")).exits(0);
  }

  /** The build has fetched each library, and Surefire says where to. */
  private static String jar(String library) {
    String[] parts = library.split(":");
    return Path.of(
            System.getProperty("localRepository"),
            parts[0].replace('.', '/'),
            parts[1],
            parts[2],
            parts[1] + "-" + parts[2] + ".jar")
        .toString();
  }

  @Test
  void theGeneratedProjectNeedsOnlyItsLibrariesAndGivesTheSameBytes() throws Exception {
    declareJavaRule();
    implementJavaRule("return name.strip();");
    addToTarget("generated key newNumber(number: text(9)) from 70");
    edit("target.mw", "\"C\" + number", "\"C\" + toText(newNumber(number))");
    edit("target.mw", "new: text(2))", "new: text(2)) from \"lists/lands.csv\"");
    write("lists/lands.csv", "old,new\nD,DK\nGB,GB\n");
    write("keys/newNumber.keys.csv", "number,generated\n00418,90\n");
    generate();

    Path maven = project.resolve("maven");
    String classPath =
        Stream.concat(
                Stream.of(
                        maven,
                        maven.resolve("lib/mapwright-runtime.jar"),
                        folder.resolve("classes"))
                    .map(Path::toString),
                MavenProject.LIBRARIES.stream().map(GenerateTest::jar))
            .collect(Collectors.joining(File.pathSeparator));
    List<String> javac =
        new ArrayList<>(
            List.of(
                "--release",
                "17",
                "-proc:none",
                "-encoding",
                "UTF-8",
                "-cp",
                classPath,
                "-d",
                folder.resolve("classes").toString()));
    try (Stream<Path> files = Files.walk(maven.resolve("src"))) {
      files.filter(Files::isRegularFile).forEach(file -> javac.add(file.toString()));
    }
    assertEquals(
        0,
        ToolProvider.getSystemJavaCompiler().run(null, null, null, javac.toArray(String[]::new)));
    await(
            process(
                    JAVA,
                    "-XX:TieredStopAtLevel=1",
                    "-cp",
                    classPath,
                    "migration.Main",
                    "--in",
                    project.resolve("in"))
                .directory(maven.toFile()))
        .exits(0);

    mapwright("run", project).exits(0);
    assertTrue(read("out/customer.csv").contains("C91,Anna Berg,DK"));
    assertEquals(contents(out), contents(maven.resolve("out")));
  }

  @Test
  void generatingAgainNeverTouchesAHandEditedRule() throws IOException {
    declareJavaRule();
    implementJavaRule("return name;");
    generate();
    implementJavaRule("return name.strip();");
    generate();
    assertEquals(read(JAVA_RULES), read(RULES));

    edit(RULES, "strip", "trim");
    String edited = read(RULES);
    for (int again = 0; again < 2; again++) {
      generate().prints("JavaRules.java as it is");
      assertEquals(edited, read(RULES));
    }
  }

  @Test
  void anEditedEngineIsNotOverwritten() throws IOException {
    generate();
    write("maven/src/generated/java/migration/Main.java", "// Mine");
    mapwright("generate", project, "--out", project.resolve("maven"))
        .refuses("Main.java was changed");
    assertEquals("// Mine", read("maven/src/generated/java/migration/Main.java"));
  }

  @Test
  void theLibrariesAreThoseOfTheTargetPlatform() throws Exception {
    Xml platform = new Xml(Files.readString(Invocation.ROOT.resolve("releng/mapwright.target")));
    for (String library : MavenProject.LIBRARIES) {
      String[] parts = library.split(":");
      assertEquals(
          parts[2],
          platform.at(
              "//dependency[groupId='%s'][artifactId='%s']/version".formatted(parts[0], parts[1])),
          library);
    }
  }
}
