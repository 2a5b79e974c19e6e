package org.mapwright.connectors.text;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.commons.io.IOUtils;
import org.mapwright.runtime.engine.Layout;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Spare;
import org.mapwright.runtime.value.Refusal;

/** An open file of records, which are cut off the front of its window. */
public final class TextFile implements Closeable {
  public static final int PIECE_SIZE = 1 << 20;
  public static final int LONGEST_ROW = 64 << 20;

  private static final int STREAM_BUFFER = 1 << 16;

  /** For all files, so that one that has been read holds none. */
  private static final Spare PIECES = new Spare();

  private final Path path;
  private final Stored stored;
  private final TextEncoding encoding;
  private final Window window;
  private long line = 1;

  /** Builds something on an open file. */
  @FunctionalInterface
  public interface Use<T> {
    T of(TextFile text) throws IOException;
  }

  private TextFile(TableFile file, Stored stored) throws IOException {
    this.path = file.path();
    this.stored = stored;
    encoding = TextEncoding.of(file, stored);
    window = new Window(file.layout().has(Layout.Option.BYTES) ? encoding.raw() : encoding.utf8());
  }

  /** Closes the file again only if the use fails. */
  public static <T> T open(TableFile file, Use<T> use) throws IOException {
    Stored stored = Stored.open(file.path());
    try {
      TextFile text = new TextFile(file, stored);
      try {
        return use.of(text);
      } catch (CharacterCodingException e) {
        throw text.refusal(e);
      }
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(stored);
      throw e;
    }
  }

  /** UTF-8, unless the table counts bytes. */
  public Window window() {
    return window;
  }

  /** The text as UTF-8, for a parser that needs no window. */
  public InputStream stream() throws IOException {
    // Parsers ask for a few kilobytes at a time, and each read of the file is a system call.
    return new BufferedInputStream(encoding.utf8(), STREAM_BUFFER);
  }

  public Path path() {
    return path;
  }

  public Charset charset() {
    return encoding.charset();
  }

  /** The number of the line or record that the window starts with. */
  public int line() {
    return (int) Math.min(line, Integer.MAX_VALUE);
  }

  /** Takes bytes off the window, with so many lines or records. */
  public byte[] take(int length, int lines) {
    byte[] bytes = Arrays.copyOfRange(window.bytes(), window.from(), window.from() + length);
    window.skip(length);
    count(lines);
    return bytes;
  }

  /** The same, in a buffer that is to be {@link #giveBack given back}. */
  public Bytes lend(int length, int lines) {
    count(lines);
    return window.lend(length, PIECES);
  }

  public static void giveBack(Bytes lent) {
    PIECES.give(lent);
  }

  private void count(int lines) {
    line += lines;
    if (line > Integer.MAX_VALUE) {
      throw new Refusal(path + " has more than 2,147,483,647 lines, which is the limit; split it");
    }
  }

  public void skipLines(int lines) throws IOException {
    for (int i = 0; i < lines; i++) {
      int length = window.fill(PIECE_SIZE);
      if (length == 0) {
        return;
      }
      int from = window.from();
      take(Search.nextLine(window.bytes(), from, from + length) - from, 1);
    }
  }

  /** Refuses lines that are not UTF-8 after all. */
  public void check(byte[] lines, int length, int firstLine) {
    encoding.check(lines, length, firstLine);
  }

  public Refusal rowTooLong() {
    return new Refusal(path + ":" + line + ": the row is longer than 64 MB, which is the limit");
  }

  /** A decoder does not tell where it failed, so then the file is read once more. */
  public Refusal refusal(IOException cause) {
    if (!(cause instanceof CharacterCodingException)) {
      return Refusal.of("cannot read " + path, cause);
    }
    try (InputStream in = Stored.open(path)) {
      return encoding.misfit(in, 1);
    } catch (IOException e) {
      return Refusal.of("cannot read " + path, e);
    }
  }

  public double progress() {
    return window.shareTaken() * stored.progress();
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(stored);
  }
}
