package org.mapwright.runtime.store;

import java.util.ArrayList;
import java.util.List;

/** Blocks of records in a working file, in the order in which they were added. */
public final class Spool {
  private final Scratch scratch;
  private final List<Scratch.Extent> blocks = new ArrayList<>();
  private long bytes;

  public Spool(Scratch scratch) {
    this.scratch = scratch;
  }

  public void add(Bytes block) {
    if (block.size() > 0) {
      add(scratch.append(block));
    }
  }

  /** Adds a block that is in the working file already. */
  public synchronized void add(Scratch.Extent block) {
    blocks.add(block);
    bytes += block.length();
  }

  public synchronized int blocks() {
    return blocks.size();
  }

  public synchronized long bytes() {
    return bytes;
  }

  private synchronized Scratch.Extent extent(int block) {
    return blocks.get(block);
  }

  /** Replaces the buffer's content with one block. */
  public Bytes read(int block, Bytes buffer) {
    scratch.read(extent(block), buffer.resize(0));
    return buffer;
  }

  /** Replaces the buffer's content with all blocks. */
  public Bytes readAll(Bytes buffer) {
    buffer.resize(0).room((int) Math.min(Integer.MAX_VALUE, bytes()));
    for (int block = 0; block < blocks(); block++) {
      scratch.read(extent(block), buffer);
    }
    return buffer;
  }
}
