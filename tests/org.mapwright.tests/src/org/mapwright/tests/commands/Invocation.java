package org.mapwright.tests.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.mapwright.cli.Main;

/** What one command gave. */
public record Invocation(int status, String out, String err) {
  public static final Path ROOT = Path.of(requireNonNull(System.getProperty("mapwright.root")));
  public static final Path LAUNCHER =
      ROOT.resolve("bundles/org.mapwright.cli/target/dist/bin/mapwright");
  public static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

  /** Runs Mapwright in this process. */
  public static Invocation mapwright(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status = Main.run(new PrintWriter(out), new PrintWriter(err), words(arguments));
    return new Invocation(status, out.toString(), err.toString());
  }

  /** A process that shares the tests' engine cache. */
  public static ProcessBuilder process(Object... command) {
    ProcessBuilder process = new ProcessBuilder(words(command));
    process.environment().put("MAPWRIGHT_CACHE", System.getProperty("mapwright.cache"));
    process.environment().put("JAVA_HOME", System.getProperty("java.home"));
    return process;
  }

  public static Invocation await(ProcessBuilder process) throws IOException, InterruptedException {
    File err = File.createTempFile("mapwright", ".err");
    try {
      Process started = process.redirectError(err).start();
      String out = new String(started.getInputStream().readAllBytes(), UTF_8);
      return new Invocation(started.waitFor(), out, Files.readString(err.toPath()));
    } finally {
      Files.delete(err.toPath());
    }
  }

  private static String[] words(Object... arguments) {
    return Stream.of(arguments).map(Object::toString).toArray(String[]::new);
  }

  public Invocation exits(int expected) {
    assertEquals(expected, status, () -> out + err);
    return this;
  }

  public Invocation prints(String... parts) {
    Stream.of(parts)
        .forEach(part -> assertTrue(out.contains(part), () -> part + " is not in\n" + out));
    return this;
  }

  public Invocation complains(String... parts) {
    Stream.of(parts)
        .forEach(part -> assertTrue(err.contains(part), () -> part + " is not in\n" + err));
    return this;
  }

  /** The work could not be done: there is a reason, no result and no stack trace. */
  public Invocation refuses(String... reasons) {
    exits(2).complains(reasons);
    assertEquals("", out);
    assertTrue(err.startsWith("error: "), err);
    assertFalse(err.contains("\tat ") || err.contains("has a fault"), err);
    return this;
  }
}
