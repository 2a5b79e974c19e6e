package org.mapwright.connectors.text;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.value.Kind;

/**
 * Spells a value that its file has typed, so that the column's format reads the very same value.
 */
public final class Typed {
  private static final int LONGEST_NUMBER = 400;

  private Typed() {}

  /**
   * What cannot be respelled stays as it is, and fails when it is converted.
   *
   * @param text the value in the standard spelling, which may have an exponent
   */
  public static String spell(String text, Kind own, TableFile.Wanted column) {
    try {
      return switch (own) {
        case TEXT, INTEGER -> text;
        case DECIMAL -> number(text, column);
        case BOOLEAN ->
            column.kind() == Kind.BOOLEAN ? column.format().spell(text.equals("true")) : text;
        case DATE, TIMESTAMP -> moment(text, column);
      };
    } catch (NumberFormatException | DateTimeException e) {
      return text;
    }
  }

  private static String number(String text, TableFile.Wanted column) {
    boolean formatted =
        (column.kind() == Kind.DECIMAL || column.kind() == Kind.INTEGER)
            && !column.pattern().isEmpty();
    boolean plain = text.indexOf('e') < 0 && text.indexOf('E') < 0;
    if ((plain && !formatted) || text.length() > LONGEST_NUMBER) {
      return text;
    }
    BigDecimal number = new BigDecimal(text);
    if (Math.abs((long) number.scale()) > LONGEST_NUMBER) {
      return text;
    }
    return formatted ? column.format().spell(number) : number.toPlainString();
  }

  private static String moment(String text, TableFile.Wanted column) {
    if (column.pattern().isEmpty()
        || (column.kind() != Kind.DATE && column.kind() != Kind.TIMESTAMP)) {
      return text;
    }
    return column
        .format()
        .spell(LocalDateTime.parse(text.contains(" ") ? text.replace(' ', 'T') : text + "T00:00"));
  }
}
