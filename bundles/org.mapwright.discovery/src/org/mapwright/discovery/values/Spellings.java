package org.mapwright.discovery.values;

import java.util.List;
import java.util.regex.Pattern;
import org.mapwright.runtime.value.Format;

/**
 * The formats that are worth trying on a column, judged by one of its cells. The most usual come
 * first.
 */
final class Spellings {
  static final List<String> NUMBERS =
      List.of(Format.STANDARD, Format.SAP_NUMBER, "#,##0.00", "#'##0.00", "# ##0,00", "# ##0.00");

  private static final Pattern DATE = Pattern.compile("[0-9A-Za-z][0-9A-Za-z ,./:-]{5,40}");
  private static final Pattern ISO = Pattern.compile("\\d{4}-\\d\\d-\\d\\d(?:[ T][\\d:.]+)?");
  private static final Pattern YEAR = Pattern.compile("\\d{4}");

  /** Of all plain numbers, only one of eight digits can be a date. */
  private static final Pattern OTHER_NUMBER = Pattern.compile("(?!\\d{8}$)\\d+(?:[.,]\\d+)?");

  private static final List<String> DATES =
      List.of(
          Format.STANDARD,
          Format.SAP_DATE,
          "dd.MM.yyyy",
          "dd/MM/yyyy",
          "MM/dd/yyyy",
          "dd-MM-yyyy",
          "MM-dd-yyyy",
          "yyyy/MM/dd",
          "yyyy.MM.dd",
          "dd-MMM-yyyy",
          "dd MMM yyyy",
          "ddMMMyyyy",
          "dd MMMM yyyy",
          "MMM dd, yyyy",
          "MMMM dd, yyyy",
          "dd/MM/yyyy hh:mm:ss a",
          "MM/dd/yyyy hh:mm:ss a",
          "dd/MM/yyyy hh:mm a",
          "MM/dd/yyyy hh:mm a",
          "yyyy-MM-dd-HH.mm.ss.SSSSSS");

  private Spellings() {}

  static List<String> dates(String cell) {
    // Every pattern reads the ISO spelling too, and trying them all on each cell is slow.
    if (ISO.matcher(cell).matches()) {
      return List.of(Format.STANDARD, Format.SAP_DATE);
    }
    boolean possible =
        DATE.matcher(cell).matches()
            && YEAR.matcher(cell).find()
            && !OTHER_NUMBER.matcher(cell).matches();
    return possible ? DATES : List.of();
  }

  static boolean isTruth(String cell) {
    return cell.matches("(?i)true|false|yes|no");
  }

  /**
   * Whether a cell would lose something as a number: a zero or a plus at its start, as codes and
   * telephone numbers have, or a letter, as in the code 12E3.
   */
  static boolean isCode(byte[] utf8, int from, int to) {
    int start = from;
    while (start < to - 1 && (utf8[start] == ' ' || utf8[start] == '-')) {
      start++;
    }
    boolean marked = false;
    for (int at = start; at < to; at++) {
      marked |= utf8[at] == '.' || utf8[at] == ',';
      if (utf8[at] > '9' && !marked) {
        return true;
      }
    }
    return (utf8[start] == '+' && !marked)
        || (utf8[start] == '0' && start + 1 < to && isDigit(utf8[start + 1]));
  }

  static boolean isDigit(byte b) {
    return b >= '0' && b <= '9';
  }
}
