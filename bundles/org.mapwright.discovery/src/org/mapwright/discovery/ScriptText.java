package org.mapwright.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.text.Stored;
import org.mapwright.connectors.text.TextEncoding;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.value.Refusal;

/**
 * Opens a script or a copybook. Bytes that do not fit the encoding are marked instead of refused,
 * because dumps have them in rows and blobs, which nothing here reads.
 */
public final class ScriptText {
  public static final char MISFIT = TextEncoding.MISFIT;

  public static final String ADVICE = "name the file's encoding, such as --encoding windows-1252";

  private ScriptText() {}

  /** The encoding is that of the byte order mark, or else the declared one, or else UTF-8. */
  public static BufferedReader open(Path file, @Nullable String encoding) throws IOException {
    TextEncoding found =
        TextEncoding.of(new TableFile(file, encoding, null, List.of()), Stored.open(file));
    InputStream in = new BufferedInputStream(found.raw());
    boolean open = encoding == null && found.charset().equals(UTF_8);
    return new BufferedReader(TextEncoding.marking(in, open ? unmarked(in) : found.charset()));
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
