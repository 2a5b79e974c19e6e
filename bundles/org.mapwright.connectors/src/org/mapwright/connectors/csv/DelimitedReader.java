package org.mapwright.connectors.csv;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.source.RowBlock;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.source.TableReader;
import org.mapwright.runtime.value.Refusal;

/** A table in a text file whose cells are set apart by a comma, semicolon, tab or bar. */
public final class DelimitedReader implements TableReader {
  private static final int PIECE_SIZE = 1 << 20;
  private static final int PACKED_BUFFER = 1 << 16;

  private final TableFile file;
  private final boolean packed;
  private final long size;
  private final BoundedInputStream stored;
  private final Cutter cutter;
  private final Layout layout;
  private final TextEncoding encoding;

  private DelimitedReader(TableFile file, boolean packed, InputStream in, int pieceSize)
      throws IOException {
    this.file = file;
    this.packed = packed;
    size = Files.size(file.path());
    stored = BoundedInputStream.builder().setInputStream(in).get();
    encoding = TextEncoding.of(file, unpack(stored, packed));
    try {
      Window window = new Window(encoding.utf8());
      layout = HeaderSearch.find(file, window, encoding);
      cutter = new Cutter(file.path(), window, layout.separator(), pieceSize, layout.firstLine());
    } catch (CharacterCodingException e) {
      throw misfit(file, packed, encoding);
    }
  }

  /**
   * Finds the header.
   *
   * @param packed whether the file is packed with gzip
   */
  public static TableReader open(TableFile file, boolean packed) throws IOException {
    return open(file, packed, PIECE_SIZE);
  }

  /** The same, with pieces of about this many bytes. The rows do not depend on it. */
  public static TableReader open(TableFile file, boolean packed, int pieceSize) throws IOException {
    InputStream in = Files.newInputStream(file.path());
    try {
      return new DelimitedReader(file, packed, in, pieceSize);
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(in);
      throw e;
    }
  }

  private static InputStream unpack(InputStream in, boolean packed) throws IOException {
    return packed ? new GZIPInputStream(in, PACKED_BUFFER) : in;
  }

  @Override
  public @Nullable Piece next() {
    try {
      Chunk chunk = cutter.next();
      return chunk == null ? null : block -> parse(chunk, block);
    } catch (CharacterCodingException e) {
      throw misfit(file, packed, encoding);
    } catch (IOException e) {
      throw Refusal.of("cannot read " + file.path(), e);
    }
  }

  private void parse(Chunk chunk, RowBlock block) {
    encoding.check(chunk.bytes(), chunk.firstLine());
    chunk.split(layout.separator(), new RowWriter(layout, block));
  }

  /** A decoder does not tell where it failed, so the file is read once more. */
  private static Refusal misfit(TableFile file, boolean packed, TextEncoding encoding) {
    try (InputStream in = Files.newInputStream(file.path())) {
      return encoding.misfit(unpack(in, packed), 1);
    } catch (IOException e) {
      return Refusal.of("cannot read " + file.path(), e);
    }
  }

  @Override
  public double progress() {
    return Math.min(1, cutter.shareCut() * stored.getCount() / Math.max(1, size));
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(encoding.utf8());
  }
}
