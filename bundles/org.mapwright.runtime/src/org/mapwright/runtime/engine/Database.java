package org.mapwright.runtime.engine;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Secrets;

/**
 * How to reach a database. It holds where the secrets are, and never a secret of a map.
 *
 * @param schema where tables are that name none; null for the connection's own
 */
public record Database(
    String name,
    Setting url,
    @Nullable Setting user,
    @Nullable Setting password,
    @Nullable Setting schema) {
  /** Where the value of a setting comes from. */
  public enum From {
    TEXT,
    ENV,
    FILE
  }

  /** A value, or the name of the environment variable or the file that holds it. */
  public record Setting(From from, String text) {
    /** The value now. A file is relative to the project, and its last line break is left out. */
    public String read(Path project) {
      return switch (from) {
        case TEXT -> text;
        case ENV ->
            Optional.ofNullable(System.getenv(text))
                .orElseThrow(() -> new Refusal("the environment variable " + text + " is not set"));
        case FILE -> readFile(project.resolve(text));
      };
    }

    private static String readFile(Path file) {
      try {
        return Files.readString(file).replaceAll("^\uFEFF|[\r\n]+\\z", "");
      } catch (CharacterCodingException e) {
        throw new Refusal(file + " is not UTF-8 text", e);
      } catch (IOException e) {
        throw Refusal.of("cannot read " + file, e);
      }
    }

    @Override
    public String toString() {
      return Secrets.withoutPasswords(text);
    }
  }

  /**
   * The database at a URL that a user has typed. The environment may add {@code MAPWRIGHT_USER},
   * and {@code MAPWRIGHT_PASSWORD} or {@code MAPWRIGHT_PASSWORD_FILE}.
   */
  public static Database at(String url) {
    String file = System.getenv("MAPWRIGHT_PASSWORD_FILE");
    return new Database(
        Secrets.withoutPasswords(url),
        new Setting(From.TEXT, url),
        ifSet("MAPWRIGHT_USER"),
        file == null ? ifSet("MAPWRIGHT_PASSWORD") : new Setting(From.FILE, file),
        null);
  }

  private static @Nullable Setting ifSet(String variable) {
    return System.getenv(variable) == null ? null : new Setting(From.ENV, variable);
  }
}
