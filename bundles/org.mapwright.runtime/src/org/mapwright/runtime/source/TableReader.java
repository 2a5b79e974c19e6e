package org.mapwright.runtime.source;

import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A table whose header has been found. It comes in pieces, which are cut one after the other and
 * parsed side by side.
 */
public interface TableReader extends AutoCloseable {
  /** Some consecutive rows. */
  @FunctionalInterface
  interface Piece {
    /** Adds the rows, each with one cell for each wanted column, in that order. Any thread. */
    void parseInto(RowBlock block);
  }

  /**
   * The next piece, of up to about a megabyte, or null at the end.
   *
   * @throws Refusal if the rest cannot be read
   */
  @Nullable Piece next();

  /** What to run once all pieces are parsed. It refuses rows that do not add up as they should. */
  default Runnable verification() {
    return () -> {};
  }

  /** Gives the line of a row that has been cut, from its number. It outlives the reader. */
  default IntUnaryOperator lines() {
    return IntUnaryOperator.identity();
  }

  /** Whether {@link #lines} and {@link #files} are right even if no row is read. */
  default boolean isNumberedByLine() {
    return true;
  }

  /** Whether it can be opened again, and is read about as fast as its staged rows would be. */
  default boolean isStreamable() {
    return false;
  }

  /** Gives the name of a row's file, from its number; null for the name that the table has. */
  default IntFunction<@Nullable String> files() {
    return row -> null;
  }

  /** How much has been cut so far, from 0 to 1. */
  double progress();

  @Override
  void close();
}
