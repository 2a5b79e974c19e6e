package org.mapwright.connectors.fixed;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.mapwright.connectors.control.NoValue;
import org.mapwright.runtime.engine.Position;
import org.mapwright.runtime.store.Bytes;

/** Numbers as COBOL stores them: with no decimal point, and the sign among the digits. */
final class StoredNumbers {
  private static final String POSITIVE = "{ABCDEFGHI";
  private static final String NEGATIVE = "}JKLMNOPQR";

  /** What compilers for ASCII machines put in place of a negative digit. */
  private static final String NEGATIVE_ASCII = "pqrstuvwxy";

  private final Alphabet alphabet;
  private final Bytes digits = new Bytes(64);
  private final Bytes text = new Bytes(64);
  private boolean negative;

  StoredNumbers(Alphabet alphabet) {
    this.alphabet = alphabet;
  }

  /**
   * The number in the standard spelling, valid until the next call; empty if the field is not
   * filled. Leading zeros stay if it is no amount, but a date or a code.
   */
  Bytes read(byte[] bytes, int from, int to, Position field, boolean amount) throws NoValue {
    if (field.storage() == Position.Storage.FLOATING) {
      text.resize(0);
      if (!isUnfilled(bytes, from, to) || bytes[from] == 0) {
        text.put(HexFloat.read(bytes, from, to).toPlainString().getBytes(UTF_8));
      }
      return text;
    }
    digits.resize(0);
    negative = false;
    boolean valid =
        switch (field.storage()) {
          case PACKED -> isUnfilled(bytes, from, to) || packed(bytes, from, to);
          case BINARY, UNSIGNED ->
              binary(bytes, from, to, field.storage() == Position.Storage.BINARY);
          default -> isUnfilled(bytes, from, to) || zoned(bytes, from, to);
        };
    if (!valid) {
      boolean packed = field.storage() == Position.Storage.PACKED;
      throw new NoValue(
          packed
              ? "holds " + Alphabet.hex(bytes, from, to) + ", which is no packed number"
              : "holds \"" + alphabet.show(bytes, from, to) + "\", which is no zoned number");
    }

    return spell(field.scale(), amount);
  }

  private boolean isUnfilled(byte[] bytes, int from, int to) {
    for (int at = from; at < to; at++) {
      if (!alphabet.isPadding(bytes[at]) || bytes[at] != bytes[from]) {
        return false;
      }
    }
    return true;
  }

  private boolean packed(byte[] bytes, int from, int to) {
    int most = 0;
    for (int at = from; at < to; at++) {
      int high = bytes[at] >> 4 & 0xF;
      int low = at == to - 1 ? 0 : bytes[at] & 0xF;
      digits.putByte('0' + high).putByte('0' + low);
      most = Math.max(most, Math.max(high, low));
    }
    digits.resize(digits.size() - 1);
    int sign = bytes[to - 1] & 0xF;
    negative = sign == 0xD || sign == 0xB;
    return most <= 9 && sign > 9;
  }

  private boolean binary(byte[] bytes, int from, int to, boolean signed) {
    long value = signed ? bytes[from] : bytes[from] & 0xFF;
    for (int at = from + 1; at < to; at++) {
      value = value << Byte.SIZE | (bytes[at] & 0xFF);
    }
    negative = signed && value < 0;
    digits.put(Long.toUnsignedString(negative ? -value : value).getBytes(UTF_8));
    return true;
  }

  private boolean zoned(byte[] bytes, int start, int to) {
    int from = start;
    while (from < to - 1 && alphabet.character(bytes[from]) == ' ') {
      from++;
    }
    int signs = 0;
    for (int at = from; at < to; at++) {
      char c = alphabet.character(bytes[at]);
      if (c >= '0' && c <= '9') {
        digits.putByte(c);
      } else if ((at != from && at != to - 1) || signs++ > 0 || !sign(bytes[at], c)) {
        return false;
      }
    }
    return digits.size() > 0;
  }

  private boolean sign(byte b, char c) {
    if (c == '+' || c == '-') {
      negative = c == '-';
      return true;
    }
    // By the byte, as the national code pages give the signed zeros other characters.
    if (alphabet.isEbcdic()) {
      negative = (b & 0xF0) == 0xD0;
      digits.putByte('0' + (b & 0xF));
      return (negative || (b & 0xF0) == 0xC0) && (b & 0xF) <= 9;
    }
    int digit = Math.max(NEGATIVE.indexOf(c), NEGATIVE_ASCII.indexOf(c));
    negative = digit >= 0;
    digits.putByte('0' + (negative ? digit : POSITIVE.indexOf(c)));
    return negative || POSITIVE.indexOf(c) >= 0;
  }

  private Bytes spell(int scale, boolean amount) {
    text.resize(0);
    int count = digits.size();
    if (count == 0) {
      return text;
    }
    int point = count - scale;
    int first = 0;
    while (amount && first < point - 1 && digits.array()[first] == '0') {
      first++;
    }
    if (negative) {
      text.putByte('-');
    }
    if (point > 0) {
      text.put(digits.array(), first, point - first);
    } else {
      text.putByte('0');
    }
    for (int at = point; at < count; at++) {
      if (at == point) {
        text.putByte('.');
      }
      text.putByte(at < 0 ? '0' : digits.array()[at]);
    }
    return text;
  }
}
