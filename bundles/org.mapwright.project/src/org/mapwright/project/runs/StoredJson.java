package org.mapwright.project.runs;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.mapwright.runtime.store.Draft;
import org.mapwright.runtime.value.Refusal;

/** Records as JSON files that carry the version of their format. */
final class StoredJson {
  static final Gson GSON = new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();

  private StoredJson() {}

  /** Refuses a file of a format after {@code newest}, or one that lacks a needed field. */
  static <T> T read(Path file, Class<T> type, int newest, String... needed) {
    try {
      JsonObject json = GSON.fromJson(Files.readString(file), JsonObject.class);
      Integer format = json == null ? null : GSON.fromJson(json.get("format"), Integer.class);
      if (json == null || format == null) {
        throw new Refusal(file + " is damaged: it does not say its format");
      }
      if (format > newest) {
        throw new Refusal(
            file
                + " was written by a newer Mapwright, in format "
                + format
                + "; this one reads up to format "
                + newest);
      }
      for (String field : needed) {
        if (!json.has(field) || json.get(field).isJsonNull()) {
          throw new Refusal(file + " is damaged: it has no \"" + field + "\"");
        }
      }
      return GSON.fromJson(json, type);
    } catch (JsonParseException | CharacterCodingException e) {
      throw new Refusal(file + " is damaged: it is not the JSON that Mapwright writes", e);
    } catch (IOException e) {
      throw Refusal.of("cannot read " + file, e);
    }
  }

  /** No reader sees the file half written. */
  static void write(Path file, Object value) throws IOException {
    try (Draft next = Draft.alone(file)) {
      Files.writeString(next.path(), GSON.toJson(value) + "\n");
      next.commit();
    }
  }
}
