package org.mapwright.connectors.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Spelling;

/**
 * A file's encoding: that of its byte order mark, or else the declared one, or else UTF-8.
 *
 * @param raw the bytes after the mark
 */
public record TextEncoding(Path path, Charset charset, InputStream raw) {
  /** Stands for bytes that do not fit. Unicode keeps this code from ever being a character. */
  public static final char MISFIT = '\uFFFF';

  public static TextEncoding of(TableFile file, InputStream in) throws IOException {
    Charset declared = declared(file);
    BOMInputStream text =
        BOMInputStream.builder()
            .setInputStream(in)
            .setByteOrderMarks(
                ByteOrderMark.UTF_8,
                ByteOrderMark.UTF_16LE,
                ByteOrderMark.UTF_16BE,
                ByteOrderMark.UTF_32LE,
                ByteOrderMark.UTF_32BE)
            .get();
    Charset charset = text.hasBOM() ? Charset.forName(text.getBOMCharsetName()) : declared;
    return new TextEncoding(file.path(), charset, text);
  }

  /** A UTF-8 file passes unchecked, to be checked piece by piece. */
  InputStream utf8() throws IOException {
    return charset.equals(UTF_8)
        ? raw
        : ReaderInputStream.builder()
            .setReader(new InputStreamReader(raw, charset.newDecoder()))
            .setCharset(UTF_8)
            .get();
  }

  private static Charset declared(TableFile file) {
    String name = file.encoding();
    try {
      return name == null ? UTF_8 : Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new Refusal(
          file.path()
              + ": the encoding \""
              + name
              + "\" is unknown"
              + Spelling.hint(String.valueOf(name), Charset.availableCharsets().keySet()),
          e);
    }
  }

  /** Refuses lines taken from {@link #utf8} that are not UTF-8 after all. */
  void check(byte[] lines, int length, int firstLine) {
    if (!Search.isUtf8(lines, length)) {
      throw misfit(new ByteArrayInputStream(lines, 0, length), firstLine);
    }
  }

  /** Reads {@link #MISFIT} in place of bytes that do not fit. */
  public static Reader marking(InputStream in, Charset charset) {
    CharsetDecoder marking =
        charset
            .newDecoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .onUnmappableCharacter(CodingErrorAction.REPLACE)
            .replaceWith(String.valueOf(MISFIT));
    return new InputStreamReader(in, marking);
  }

  /** Names the first line with bytes that do not fit. */
  Refusal misfit(InputStream in, int firstLine) {
    try (LineNumberReader text = new LineNumberReader(marking(in, charset))) {
      int next = text.read();
      while (next >= 0 && next != MISFIT) {
        next = text.read();
      }
      String example = charset.name().equals("windows-1252") ? "UTF-8" : "windows-1252";
      return new Refusal(
          path
              + ":"
              + (firstLine + text.getLineNumber())
              + ": this line has bytes that are not "
              + charset.name()
              + "; declare the file's encoding on the table, such as `encoding \""
              + example
              + "\"`, or with no map give --encoding");
    } catch (IOException e) {
      return Refusal.of("cannot read " + path, e);
    }
  }
}
