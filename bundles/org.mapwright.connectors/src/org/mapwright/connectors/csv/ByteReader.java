package org.mapwright.connectors.csv;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;

/** Gives each byte as one character. The JDK's readers would copy all bytes once more first. */
final class ByteReader extends Reader {
  private final CharsetDecoder decoder = ISO_8859_1.newDecoder();
  private final ByteBuffer bytes;

  ByteReader(byte[] text, int from, int to) {
    bytes = ByteBuffer.wrap(text, from, to - from);
  }

  @Override
  public int read(char[] buffer, int offset, int length) {
    int left = bytes.remaining();
    decoder.decode(bytes, CharBuffer.wrap(buffer, offset, length), false);
    return left == 0 ? -1 : left - bytes.remaining();
  }

  @Override
  public void close() {}
}
