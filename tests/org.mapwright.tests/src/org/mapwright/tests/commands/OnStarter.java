package org.mapwright.tests.commands;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.tests.commands.Invocation.mapwright;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test its own copy of the project that {@code init} writes. */
public abstract class OnStarter {
  public static final String JAVA_RULES = "java/migration/newsystem/JavaRules.java";

  public Path folder;
  public Path project;
  public Path out;

  @BeforeEach
  public final void init(@TempDir Path temporary) {
    folder = temporary;
    project = folder.resolve("my project");
    out = project.resolve("out");
    mapwright("init", project).exits(0);
  }

  public final String read(String file) throws IOException {
    return Files.readString(project.resolve(file));
  }

  public final void write(String file, String text) throws IOException {
    Files.createDirectories(project.resolve(file).getParent());
    Files.writeString(project.resolve(file), text);
  }

  public final void edit(String file, String old, String replacement) throws IOException {
    assertTrue(read(file).contains(old), old + " is not in " + file);
    write(file, read(file).replace(old, replacement));
  }

  public final void addToTarget(String declaration) throws IOException {
    edit("target.mw", "  lookup rule", "  " + declaration + "\n  lookup rule");
  }

  /** Sends each customer's name through the Java rule {@code tidy}. */
  public final void declareJavaRule() throws IOException {
    addToTarget("rule tidy(name: text): text(80) in java");
    edit("target.mw", "trim(name)", "tidy(name)");
  }

  public final void implementJavaRule(String body) throws IOException {
    write(
        JAVA_RULES,
        """
        package migration.newsystem;

        public class JavaRules extends AbstractJavaRules {
          @Override
          public String tidy(String name) {
            %s
          }
        }
        """
            .formatted(body));
  }

  /** The text of each visible file of a folder, by its name. */
  public static Map<String, String> contents(Path folder) throws IOException {
    Map<String, String> contents = new TreeMap<>();
    for (Path file : list(folder)) {
      if (Files.isRegularFile(file)) {
        contents.put(file.getFileName().toString(), Files.readString(file));
      }
    }
    return contents;
  }

  public static void copyTree(Path from, Path to) throws IOException {
    try (Stream<Path> all = Files.walk(from)) {
      for (Path path : all.toList()) {
        Files.copy(path, to.resolve(from.relativize(path)));
      }
    }
  }

  public static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    }
  }
}
