package org.mapwright.connectors.csv;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.control.RecordSorter;
import org.mapwright.connectors.header.Guess;
import org.mapwright.connectors.text.TextFile;
import org.mapwright.connectors.text.TextRows;
import org.mapwright.runtime.source.FileRows;
import org.mapwright.runtime.source.RowBlock;
import org.mapwright.runtime.source.TableFile;

/** A table in a text file whose cells are set apart by a comma, semicolon, tab or bar. */
public final class DelimitedReader extends TextRows {
  /** So that a piece and its rows stay in the processor's cache. */
  private static final int PIECE_SIZE = 256 << 10;

  private final RecordSorter sorter;
  private final Grid grid;
  private final Cutter cutter;

  private DelimitedReader(TableFile file, TextFile text, int pieceSize) throws IOException {
    super(text);
    sorter = new RecordSorter(file);
    text.skipLines(file.layout().skip());
    grid = HeaderSearch.find(file, text, sorter);
    cutter = new Cutter(text, grid.separator(), pieceSize);
  }

  /** Finds the header. */
  public static FileRows open(TableFile file) throws IOException {
    return open(file, PIECE_SIZE);
  }

  /** The same, with pieces of about this many bytes. The rows do not depend on it. */
  public static FileRows open(TableFile file, int pieceSize) throws IOException {
    return TextFile.open(file, text -> new DelimitedReader(file, text, pieceSize));
  }

  /** Tells the separator and the header with no column known. */
  public static Optional<Guess> guess(TableFile file) throws IOException {
    return TextFile.open(
        file,
        text -> {
          try (text) {
            return Head.of(file, text).guess();
          }
        });
  }

  @Override
  protected @Nullable Piece cut() throws IOException {
    Chunk chunk = cutter.next();
    return chunk == null ? null : sorter.summing(block -> parse(chunk, block));
  }

  private void parse(Chunk chunk, RowBlock block) {
    text().check(chunk.text().array(), chunk.text().size(), chunk.firstLine());
    chunk.split(grid.separator(), new RowWriter(grid, sorter, block));
    TextFile.giveBack(chunk.text());
  }

  @Override
  public boolean isStreamable() {
    return Files.isRegularFile(text().path());
  }

  @Override
  public Runnable verification() {
    return sorter::verify;
  }
}
