package org.mapwright.runtime.source;

import java.util.List;
import org.mapwright.runtime.store.Sha256;

/** What the generated script and the run that uses it both call things in SQL Server. */
public final class SqlServerNames {
  public static final String PARAMETERS = "$parameters";

  private static final int LONGEST = 128;
  private static final int HASH_DIGITS = 16;

  private SqlServerNames() {}

  public static String schema(String map) {
    return "mw_" + map;
  }

  /** The procedure that computes a view. */
  public static String filling(String view) {
    return "fill$" + view;
  }

  /** The procedure that gives a view's rows. */
  public static String reading(String view) {
    return "read$" + view;
  }

  /** The procedure that gives a view's lineage. */
  public static String tracing(String view) {
    return "trace$" + view;
  }

  /** The procedure that gives the rows of an export. */
  public static String retrieving(String export) {
    return "retrieve$" + export;
  }

  /** In brackets. A name that is too long ends in a hash of all of it. */
  public static String quoted(String name) {
    String fitting = name;
    if (name.length() > LONGEST) {
      int kept = LONGEST - HASH_DIGITS - 1;
      fitting =
          name.substring(0, Character.isLowSurrogate(name.charAt(kept)) ? kept - 1 : kept)
              + "$"
              + Sha256.of(List.of(name)).substring(0, HASH_DIGITS);
    }
    return "[" + fitting.replace("]", "]]") + "]";
  }
}
