package org.mapwright.discovery.ddl;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mapwright.discovery.ddl.Token.Sort;

/** Reads the statements that give a table or a column its comment. */
final class Descriptions {
  private static final List<String> PARAMETERS =
      List.of(
          "@name",
          "@value",
          "@level0type",
          "@level0name",
          "@level1type",
          "@level1name",
          "@level2type",
          "@level2name");

  private final Drafts drafts;

  Descriptions(Drafts drafts) {
    this.drafts = drafts;
  }

  /** What follows COMMENT ON. */
  void commentOn(Tokens in) {
    boolean ofColumn = in.take("COLUMN");
    boolean ofTable = !ofColumn && in.take("TABLE");
    List<String> path = in.path();
    if (in.peek().isGroup()) {
      in.group().items().forEach(item -> describe(path, item.name(), text(item)));
    } else if (ofColumn && path.size() > 1) {
      describe(path.subList(0, path.size() - 1), path.get(path.size() - 1), text(in));
    } else if (ofTable) {
      describe(path, null, text(in));
    }
  }

  private static String text(Tokens in) {
    return in.rest().stream()
        .filter(token -> token.type() == Sort.STRING)
        .map(Token::text)
        .collect(Collectors.joining());
  }

  /** The arguments of sp_addextendedproperty, by name or by position. */
  void extendedProperty(Tokens in) {
    Map<String, String> arguments = new HashMap<>();
    for (Tokens item : in.items()) {
      String name = PARAMETERS.get(Math.min(arguments.size(), PARAMETERS.size() - 1));
      if (item.peek(1).is("=")) {
        name = item.next().text().toLowerCase(Locale.ROOT);
        item.next();
      }
      arguments.put(name, item.sees("NULL") || item.sees("DEFAULT") ? "" : item.next().text());
    }
    List<String> values =
        PARAMETERS.stream().map(name -> arguments.getOrDefault(name, "")).toList();
    boolean ofColumn = values.get(6).equalsIgnoreCase("COLUMN");
    if (values.get(0).matches("(?i)(MS_)?Description")
        && values.get(4).equalsIgnoreCase("TABLE")
        && (ofColumn || values.get(6).isEmpty())) {
      describe(
          List.of(values.get(3), values.get(5)), ofColumn ? values.get(7) : null, values.get(1));
    }
  }

  void describe(List<String> path, @Nullable String column, String text) {
    Draft table = drafts.find(path, "");
    if (table != null && column == null) {
      table.comment = text;
    } else if (table != null && column != null) {
      table.change(column, found -> found.withComment(text));
    }
  }
}
