package org.mapwright.runtime.library;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;

/** Letter case and accents. */
public final class Letters {
  private static final int PIECE = 256;
  private static final String UNACCENTED = "ßẞæÆœŒøØđĐðÐþÞłŁıħĦ";
  private static final List<String> SPELLINGS =
      List.of("ss SS ae AE oe OE o O d D d D th TH l L i h H".split(" ", -1));

  private Letters() {}

  public static String upper(String value) {
    return value.length() <= PIECE
        ? value.toUpperCase(Locale.ROOT)
        : inPieces(value, Letters::upper);
  }

  public static String lower(String value) {
    return value.length() <= PIECE
        ? value.toLowerCase(Locale.ROOT)
        : inPieces(value, Letters::lower);
  }

  /** The JDK takes quadratic time for a text with many letters such as ß or Σ. */
  private static String inPieces(String value, UnaryOperator<String> change) {
    StringBuilder result = new StringBuilder(value.length());
    int start = 0;
    while (value.length() - start > PIECE) {
      String piece = value.substring(start, start + PIECE);
      // The small form of Σ depends on its place in the word, so words stay whole.
      int length = piece.lastIndexOf(' ') + 1;
      if (length == 0) {
        length = Character.isHighSurrogate(piece.charAt(PIECE - 1)) ? PIECE - 1 : PIECE;
      }
      result.append(change.apply(piece.substring(0, length)));
      start += length;
    }
    return result.append(change.apply(value.substring(start))).toString();
  }

  public static String capitalize(String value) {
    StringBuilder result = new StringBuilder(value.length());
    boolean inWord = false;
    for (int c : value.codePoints().toArray()) {
      result.appendCodePoint(inWord ? Character.toLowerCase(c) : Character.toTitleCase(c));
      inWord = Character.isLetterOrDigit(c) || isAccent(c);
    }
    return result.toString();
  }

  public static String removeAccents(String value) {
    StringBuilder result = new StringBuilder(value.length());
    value
        .codePoints()
        .filter(c -> !isAccent(c))
        .map(Letters::base)
        .forEach(
            c -> {
              int special = UNACCENTED.indexOf(c);
              if (special >= 0) {
                result.append(SPELLINGS.get(special));
              } else {
                result.appendCodePoint(c);
              }
            });
    return result.toString();
  }

  /** Letters that fall into other parts than accents, as Korean syllables do, stay whole. */
  private static int base(int c) {
    if (c < 0x80) {
      return c;
    }
    String parts = Normalizer.normalize(Character.toString(c), Normalizer.Form.NFD);
    return isAccent(parts.charAt(parts.length() - 1)) ? parts.codePointAt(0) : c;
  }

  private static boolean isAccent(int c) {
    return c >= 0x300 && c <= 0x36F;
  }
}
