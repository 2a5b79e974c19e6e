package org.mapwright.runtime.store;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Blocks of records in a working file, in the order in which they were added. */
public final class Spool {
  private final Scratch scratch;
  private final List<Scratch.Extent> blocks = new ArrayList<>();
  private long bytes;

  public Spool(Scratch scratch) {
    this.scratch = scratch;
  }

  /** Reads what {@link #write} wrote. */
  public static Spool read(Scratch file, ByteBuffer in) {
    Spool spool = new Spool(file);
    for (int left = in.getInt(); left > 0; left--) {
      spool.add(Scratch.Extent.read(in));
    }
    return spool;
  }

  /** Writes where its blocks are. */
  public synchronized Bytes write(Bytes out) {
    out.putInt(blocks.size());
    blocks.forEach(block -> block.write(out));
    return out;
  }

  public Scratch file() {
    return scratch;
  }

  /** Each block as a spool of its own. */
  public List<Spool> parts() {
    return IntStream.range(0, blocks()).mapToObj(this::part).toList();
  }

  private Spool part(int block) {
    Spool part = new Spool(scratch);
    part.add(extent(block));
    return part;
  }

  /** Adds some of the bytes of another spool of the same file. */
  public void addPart(Spool other, long from, long to) {
    long start = 0;
    for (Scratch.Extent block : other.blocks) {
      long first = Math.max(from, start);
      long end = Math.min(to, start + block.length());
      if (first < end) {
        add(new Scratch.Extent(block.position() + first - start, (int) (end - first)));
      }
      start += block.length();
    }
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
    return read(block, block + 1, buffer);
  }

  /** Replaces the buffer's content with all blocks. */
  public Bytes readAll(Bytes buffer) {
    if (buffer.array().length < bytes()) {
      // A little more, as the next spool is likely to be of much the same size.
      buffer.reset((int) Math.min(1 << 30, bytes() + bytes() / 8));
    }
    return read(0, blocks(), buffer);
  }

  /** Replaces the buffer's content with the blocks from one up to another. */
  public Bytes read(int from, int to, Bytes buffer) {
    buffer.resize(0);
    for (int block = from; block < to; block++) {
      scratch.read(extent(block), buffer);
    }
    return buffer;
  }

  /** The blocks from one up to another, in a buffer that is to be given back. */
  public Bytes borrow(int from, int to) {
    long size = 0;
    for (int block = from; block < to; block++) {
      size += extent(block).length();
    }
    return read(from, to, scratch.spare().take(size));
  }

  public void giveBack(Bytes borrowed) {
    scratch.spare().give(borrowed);
  }

  /** Where the blocks end that, from this one on, first make up so many bytes. */
  public synchronized int endOfRun(int from, long wanted) {
    int end = from;
    for (long size = 0; end < blocks.size() && size < wanted; end++) {
      size += blocks.get(end).length();
    }
    return end;
  }
}
