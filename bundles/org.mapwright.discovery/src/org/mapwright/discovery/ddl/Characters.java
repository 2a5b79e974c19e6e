package org.mapwright.discovery.ddl;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.function.IntPredicate;
import org.apache.commons.io.IOUtils;

/** The characters of a script of any size, with a look at those to come. */
final class Characters {
  static final int END = -1;

  /** Of a longer text, such as a blob in a row, only this much is kept. */
  static final int LONGEST = 1 << 20;

  private final Reader in;
  private final char[] buffer = new char[1 << 16];
  private int at;
  private int size;
  private int line;
  private boolean lineIsBlank = true;

  Characters(Reader in, int firstLine) {
    this.in = in;
    this.line = firstLine;
  }

  int line() {
    return line;
  }

  /** Whether only blanks precede on this line. */
  boolean atLineStart() {
    return lineIsBlank;
  }

  int peek(int ahead) {
    if (at + ahead >= size) {
      fill();
    }
    return at + ahead < size ? buffer[at + ahead] : END;
  }

  private void fill() {
    System.arraycopy(buffer, at, buffer, 0, size - at);
    size -= at;
    at = 0;
    try {
      size += IOUtils.read(in, buffer, size, buffer.length - size);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  int next() {
    int c = peek(0);
    if (c == '\n' || (c == '\r' && peek(1) != '\n')) {
      line++;
      lineIsBlank = true;
    } else if (c > ' ' && c != '\uFEFF') {
      lineIsBlank = false;
    }
    at += c == END ? 0 : 1;
    return c;
  }

  boolean sees(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (peek(i) != text.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  boolean take(String text) {
    boolean found = sees(text);
    for (int i = 0; found && i < text.length(); i++) {
      next();
    }
    return found;
  }

  /** The rest of the line, as far as this many characters, which stay unread. */
  String lineAhead(int most) {
    StringBuilder text = new StringBuilder();
    for (int c = peek(0); !endsLine(c) && text.length() < most; c = peek(text.length())) {
      text.append((char) c);
    }
    return text.toString();
  }

  /** Reads up to the line's end. */
  String restOfLine() {
    return takeWhile(c -> !endsLine(c));
  }

  String takeWhile(IntPredicate fits) {
    StringBuilder text = new StringBuilder();
    while (peek(0) != END && fits.test(peek(0))) {
      keep(text, next());
    }
    return text.toString();
  }

  static void keep(StringBuilder text, int c) {
    if (text.length() < LONGEST) {
      text.append((char) c);
    }
  }

  static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  private static boolean endsLine(int c) {
    return c == END || c == '\n' || c == '\r';
  }
}
