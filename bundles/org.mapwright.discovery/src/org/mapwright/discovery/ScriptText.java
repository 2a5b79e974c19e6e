package org.mapwright.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Spelling;

/**
 * Opens a script or a copybook. Bytes that do not fit the encoding are marked instead of refused,
 * because dumps have them in rows and blobs, which nothing here reads.
 */
public final class ScriptText {
  /** Stands for bytes that do not fit. Unicode keeps this code from ever being a character. */
  public static final char MISFIT = '\uFFFF';

  public static final String ADVICE = "name the file's encoding, such as --encoding windows-1252";

  private ScriptText() {}

  /** The encoding is that of the byte order mark, or else the declared one, or else UTF-8. */
  public static BufferedReader open(Path file, @Nullable String encoding) throws IOException {
    Charset declared = encoding == null ? null : charset(encoding);
    InputStream raw = Files.newInputStream(file);
    boolean packed = file.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
    BOMInputStream marked =
        BOMInputStream.builder()
            .setInputStream(packed ? new GZIPInputStream(raw) : raw)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    InputStream in = new BufferedInputStream(marked);
    Charset charset =
        marked.hasBOM()
            ? Charset.forName(marked.getBOMCharsetName())
            : declared == null ? unmarked(in) : declared;
    Reader text =
        new InputStreamReader(
            in,
            charset
                .newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .replaceWith(String.valueOf(MISFIT)));
    return new BufferedReader(text);
  }

  /** A script starts with ASCII, so in UTF-16 every other byte of its start is zero. */
  private static Charset unmarked(InputStream in) throws IOException {
    in.mark(4);
    byte[] start = in.readNBytes(4);
    in.reset();
    if (start.length == 4 && start[1] == 0 && start[3] == 0) {
      return StandardCharsets.UTF_16LE;
    }
    return start.length == 4 && start[0] == 0 && start[2] == 0 ? StandardCharsets.UTF_16BE : UTF_8;
  }

  private static Charset charset(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new Refusal(
          "the encoding \""
              + name
              + "\" is unknown"
              + Spelling.hint(name, Charset.availableCharsets().keySet()),
          e);
    }
  }

  /** The first characters of a file. */
  public static String start(Path file, @Nullable String encoding, int most) {
    try (BufferedReader text = open(file, encoding)) {
      char[] start = new char[most];
      return new String(start, 0, IOUtils.read(text, start));
    } catch (IOException e) {
      throw Refusal.of("cannot read " + file, e);
    }
  }

  public static boolean hasMisfit(String text) {
    return text.indexOf(MISFIT) >= 0;
  }
}
