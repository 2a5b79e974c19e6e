package org.mapwright.connectors.tree;

import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.mapwright.connectors.text.TextFile;

/** Keeps a parser from taking in more than a row's limit in one step. */
final class Metered extends ProxyInputStream {
  private long taken;

  Metered(InputStream in) {
    super(in);
  }

  void startStep() {
    taken = 0;
  }

  @Override
  protected void afterRead(int count) throws IOException {
    taken += count;
    if (taken > TextFile.LONGEST_ROW) {
      throw new IOException("a value is longer than 64 MB, which is the limit");
    }
  }
}
