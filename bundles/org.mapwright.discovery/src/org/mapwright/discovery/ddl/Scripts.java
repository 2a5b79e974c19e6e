package org.mapwright.discovery.ddl;

import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.discovery.ScriptText;
import org.mapwright.discovery.inventory.Inventory;
import org.mapwright.runtime.value.Refusal;

/** Reads SQL scripts as one: a key or a comment may stand in another file than its table. */
public final class Scripts {
  private static final int SNIFFED = 1 << 18;

  private Scripts() {}

  public static Inventory read(List<Path> files, @Nullable String encoding) {
    Map<Path, String> starts = new LinkedHashMap<>();
    files.forEach(file -> starts.put(file, ScriptText.start(file, encoding, SNIFFED)));
    // One table of a database project may show no sign of its dialect.
    Map<Path, Dialect> dialects = new HashMap<>();
    starts.forEach((file, start) -> dialects.put(file, Dialect.of(start)));
    Dialect usual =
        Stream.of(Dialect.values())
            .filter(dialect -> dialect != Dialect.STANDARD && dialects.containsValue(dialect))
            .max(
                Comparator.comparingInt(
                    dialect -> Collections.frequency(dialects.values(), dialect)))
            .orElse(Dialect.STANDARD);
    List<Path> typesFirst = new ArrayList<>(files);
    typesFirst.sort(
        Comparator.comparing(file -> !declaresOnlyTypes(starts.getOrDefault(file, ""))));
    Drafts drafts = new Drafts();
    List<Runnable> postponed = new ArrayList<>();
    for (Path file : typesFirst) {
      Dialect own = dialects.getOrDefault(file, usual);
      if (starts.getOrDefault(file, "").startsWith("PGDMP")) {
        throw new Refusal(
            file
                + " is an archive of pg_dump; make a script of it with pg_restore --schema-only --file");
      }
      try (BufferedReader text = ScriptText.open(file, encoding)) {
        new Script(file, own == Dialect.STANDARD ? usual : own, drafts, postponed, 0).read(text, 1);
      } catch (IOException e) {
        throw Refusal.of("cannot read " + file, e);
      } catch (UncheckedIOException e) {
        throw Refusal.of("cannot read " + file, requireNonNull(e.getCause()));
      }
    }
    postponed.forEach(Runnable::run);
    return drafts.inventory();
  }

  private static boolean declaresOnlyTypes(String start) {
    String text = start.toUpperCase(Locale.ROOT);
    return (text.contains("CREATE TYPE") || text.contains("CREATE DOMAIN"))
        && !text.contains("CREATE TABLE");
  }
}
