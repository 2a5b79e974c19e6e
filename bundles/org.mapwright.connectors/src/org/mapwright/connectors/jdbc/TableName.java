package org.mapwright.connectors.jdbc;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Values;

/**
 * The name of a table or a procedure.
 *
 * @param schema or the catalog, in a database that has no schemas; empty if it has neither
 */
public record TableName(String schema, String name) {
  private static final String PART = "(\"(?:[^\"]|\"\")++\"|\\[[^\\]]++]|[^.]++)";
  private static final Pattern WRITTEN = Pattern.compile("(?:" + PART + "\\.)?" + PART);

  /** Reads {@code name} or {@code schema.name}. A part with a dot stands in quotes or brackets. */
  static TableName parse(String written, String defaultSchema) {
    Matcher parts = WRITTEN.matcher(written.strip());
    if (!parts.matches()) {
      throw new Refusal(Values.literal(written) + " is not of the form name or schema.name");
    }
    String schema = parts.group(1);
    return new TableName(schema == null ? defaultSchema : bare(schema), bare(parts.group(2)));
  }

  private static String bare(String part) {
    return part.matches("\".+\"|\\[.+]")
        ? part.substring(1, part.length() - 1).replace("\"\"", "\"")
        : part;
  }

  @Override
  public String toString() {
    return schema.isEmpty() ? name : schema + "." + name;
  }
}
