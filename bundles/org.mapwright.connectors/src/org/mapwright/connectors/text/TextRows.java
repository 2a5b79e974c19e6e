package org.mapwright.connectors.text;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.source.FileRows;

/** The rows of a file of records, numbered by their lines. */
public abstract class TextRows implements FileRows {
  private final TextFile text;

  protected TextRows(TextFile text) {
    this.text = text;
  }

  protected final TextFile text() {
    return text;
  }

  /** Null at the end. */
  protected abstract @Nullable Piece cut() throws IOException;

  @Override
  public final @Nullable Piece next() {
    try {
      return cut();
    } catch (IOException e) {
      throw text.refusal(e);
    }
  }

  @Override
  public int lastNumber() {
    return text.line();
  }

  @Override
  public final double progress() {
    return text.progress();
  }

  @Override
  public void close() {
    text.close();
  }
}
