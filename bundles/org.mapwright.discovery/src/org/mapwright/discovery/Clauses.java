package org.mapwright.discovery;

import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.mapwright.language.Words;
import org.mapwright.runtime.engine.Layout;
import org.mapwright.runtime.engine.Position;
import org.mapwright.runtime.engine.Repetition;

/** Spells where a file has its rows and cells, as the clauses of a map's table. */
public final class Clauses {
  private Clauses() {}

  public static String of(Position position) {
    String path = position.path();
    if (path != null || position.at() == 0) {
      return path == null ? "" : "path " + Words.quote(path);
    }
    boolean text = position.storage() == Position.Storage.TEXT;
    return "at "
        + position.at()
        + (position.width() == 0 ? "" : " width " + position.width())
        + (text ? "" : " " + position.storage().name().toLowerCase(Locale.ROOT));
  }

  public static String of(Layout layout) {
    StringJoiner clauses = new StringJoiner(" ");
    Optional.ofNullable(layout.range())
        .ifPresent(range -> clauses.add("range " + Words.quote(range)));
    Optional.ofNullable(layout.path()).ifPresent(path -> clauses.add("path " + Words.quote(path)));
    Optional.ofNullable(layout.separator())
        .ifPresent(sign -> clauses.add("separator " + Words.quote(sign).replace("\t", "\\t")));
    Stream.of(
            Layout.Option.HEADLESS,
            Layout.Option.FIXED,
            Layout.Option.BYTES,
            Layout.Option.VARIABLE)
        .filter(layout::has)
        .forEach(option -> clauses.add(option.name().toLowerCase(Locale.ROOT)));
    if (layout.recordWidth() > 0) {
      clauses.add("width " + layout.recordWidth());
    }
    layout.repetitions().forEach(each -> clauses.add(of(each)));
    return (layout.skip() > 0 ? clauses.add("skip " + layout.skip()) : clauses).toString();
  }

  private static String of(Repetition each) {
    return "occurs %s at %s width %s by %s"
        .formatted(each.most(), each.at(), each.width(), Words.spell(each.counterName()));
  }
}
