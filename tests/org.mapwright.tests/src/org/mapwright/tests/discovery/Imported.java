package org.mapwright.tests.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.mapwright.tests.commands.Invocation;

/** Imports files that a test writes, and holds all that is printed to the model checks. */
abstract class Imported {
  @TempDir Path folder = Path.of("");

  Path write(String name, String text) {
    return write(name, text.getBytes(UTF_8));
  }

  Path write(String name, byte[] bytes) {
    try {
      Path file = folder.resolve(name);
      Files.createDirectories(requireNonNull(file.getParent()));
      return Files.write(file, bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The map that is printed, which has no error and is laid out as the formatter would. */
  String map(int status, Object... arguments) {
    String text = command("import", arguments).exits(status).out();
    Path project = requireNonNull(write("project/imported.mw", text).getParent());
    Invocation.mapwright("check", project).exits(0);
    Invocation.mapwright("format", "--check", project).exits(0);
    return text;
  }

  static Invocation command(String name, Object... arguments) {
    return Invocation.mapwright(Stream.concat(Stream.of(name), Stream.of(arguments)).toArray());
  }

  /** Each table as its name and its columns with their types, in one line. */
  static List<String> tables(Object... arguments) {
    String json =
        command("import", Stream.concat(Stream.of(arguments), Stream.of("--format=json")).toArray())
            .out();
    return objects(JsonParser.parseString(json).getAsJsonObject(), "structures").stream()
        .map(
            table ->
                table.get("name").getAsString()
                    + ": "
                    + objects(table, "fields").stream()
                        .map(Imported::field)
                        .collect(Collectors.joining("; ")))
        .toList();
  }

  private static String field(JsonObject field) {
    return field.get("name").getAsString()
        + " "
        + field.get("type").getAsString()
        + (field.get("nullable").getAsBoolean() ? "?" : "")
        + (field.has("format") ? " " + field.get("format").getAsString() : "");
  }

  static List<JsonObject> objects(JsonObject holder, String name) {
    return holder.getAsJsonArray(name).asList().stream()
        .map(element -> element.getAsJsonObject())
        .toList();
  }

  static void assertHas(String text, String... parts) {
    Stream.of(parts)
        .forEach(part -> assertTrue(text.contains(part), () -> part + " is not in\n" + text));
  }
}
