package org.mapwright.connectors.fixed;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.HexFormat;
import org.mapwright.connectors.control.NoValue;
import org.mapwright.runtime.source.RowBlock;
import org.mapwright.runtime.store.Bytes;

/** The encoding of a record's bytes. */
final class Alphabet {
  private static final char NONE = '\uFFFD';

  private final Charset charset;
  private final boolean utf8;
  private final boolean singleBytes;
  private final byte blank;

  /** The character that each byte is by itself. */
  private final char[] characters = new char[256];

  Alphabet(Charset charset) {
    this.charset = charset;
    utf8 = charset.equals(UTF_8);
    CharsetEncoder encoder = charset.newEncoder();
    singleBytes = encoder.maxBytesPerChar() == 1;
    blank = " ".getBytes(charset)[0];
    for (int i = 0; i < characters.length; i++) {
      String text = new String(new byte[] {(byte) i}, charset);
      characters[i] = text.isEmpty() ? NONE : text.charAt(0);
    }
  }

  boolean isEbcdic() {
    return blank == 0x40;
  }

  /** Mainframes fill unused fields with zero bytes. */
  boolean isPadding(byte b) {
    return b == blank || b == 0;
  }

  char character(byte b) {
    return characters[b & 0xFF];
  }

  /** Adds text as a cell. {@code checked} says that it is known to be UTF-8. */
  void copy(byte[] bytes, int from, int to, boolean checked, Bytes buffer, RowBlock block)
      throws NoValue {
    if (utf8 && (checked || Utf8.isWellFormed(bytes, from, to - from))) {
      block.cell(bytes, from, to - from);
    } else if (singleBytes && toAscii(bytes, from, to, buffer.room(to - from))) {
      block.cell(buffer.array(), 0, to - from);
    } else {
      block.cell(decode(bytes, from, to));
    }
  }

  private boolean toAscii(byte[] bytes, int from, int to, byte[] out) {
    int all = 0;
    for (int at = from; at < to; at++) {
      char c = characters[bytes[at] & 0xFF];
      out[at - from] = (byte) c;
      all |= c;
    }
    return all < 0x80;
  }

  String decode(byte[] bytes, int from, int to) throws NoValue {
    try {
      return charset.newDecoder().decode(ByteBuffer.wrap(bytes, from, to - from)).toString();
    } catch (CharacterCodingException e) {
      throw new NoValue(
          "holds "
              + hex(bytes, from, to)
              + ", which is not "
              + charset.name()
              + "; is the encoding right, and does the width cut no character?");
    }
  }

  /** A record as text, or in hex if it is none. */
  String show(byte[] bytes, int from, int to) {
    String text = new String(bytes, from, to - from, charset);
    boolean plain =
        text.chars().noneMatch(c -> c == NONE || (c != '\t' && Character.isISOControl(c)));
    return plain ? text : hex(bytes, from, to);
  }

  static String hex(byte[] bytes, int from, int to) {
    return "x'" + HexFormat.of().withUpperCase().formatHex(bytes, from, to) + "'";
  }
}
