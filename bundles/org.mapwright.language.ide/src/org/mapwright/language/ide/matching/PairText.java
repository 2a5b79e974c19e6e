package org.mapwright.language.ide.matching;

import org.mapwright.language.Words;
import org.mapwright.language.types.Conversions;
import org.mapwright.matching.Pair;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Kind;

/** Writes a pair of columns as an assignment, with the conversion that its types need. */
public final class PairText {
  private static final String REACTION = " on invalid rejects root";

  private PairText() {}

  /** Such as {@code born = toDate(DOB, "yyyy-MM-dd") on invalid rejects root}. */
  public static String assignment(Pair pair) {
    return Words.spell(pair.target().name()) + " = " + expression(pair);
  }

  /** A value that does not convert, or is missing where one is needed, rejects its root. */
  public static String expression(Pair pair) {
    String value = Words.spell(pair.source().name());
    DataType from = pair.source().type();
    DataType to = pair.target().type();
    if (from == null || to == null) {
      return value;
    }
    boolean direct = Conversions.widens(from.kind(), to.kind());
    String converted = direct ? value : converted(value, from, to.kind());
    boolean optional = from.isOptional() || converted.endsWith(REACTION);
    return optional && !to.isOptional() ? "required(" + converted + ")" : converted;
  }

  private static String converted(String value, DataType from, Kind to) {
    String text = asText(value, from, to);
    return switch (to) {
      case TEXT -> text;
      case INTEGER -> "toInteger(" + text + ")" + REACTION;
      case DECIMAL -> "toDecimal(" + text + ")" + REACTION;
      case BOOLEAN -> "toBoolean(" + text + ", " + booleanPattern(from) + ")" + REACTION;
      case DATE -> "toDate(" + text + ", " + datePattern(from) + ")" + REACTION;
      case TIMESTAMP -> "toTimestamp(" + text + ", \"yyyy-MM-dd HH:mm:ss\")" + REACTION;
    };
  }

  private static String booleanPattern(DataType from) {
    return from.kind() == Kind.INTEGER ? "\"1/0\"" : "\"true/false\"";
  }

  private static String datePattern(DataType from) {
    return from.kind() == Kind.INTEGER ? "\"yyyyMMdd\"" : "\"yyyy-MM-dd\"";
  }

  private static String asText(String value, DataType from, Kind to) {
    if (to == Kind.INTEGER && from.kind() == Kind.DATE) {
      return "formatDate(" + value + ", \"yyyyMMdd\")";
    }
    if (to == Kind.INTEGER && from.kind() == Kind.BOOLEAN) {
      return "case " + value + " when true then \"1\" when false then \"0\" else \"\" end";
    }
    return from.kind() == Kind.TEXT ? value : "toText(" + value + ")";
  }
}
