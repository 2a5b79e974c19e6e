package org.mapwright.runtime.store;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** A growing array of numbers, outside the heap once it is large. One thread writes it. */
public final class Longs {
  private static final int PAGE_BITS = 19;
  private static final int PAGE = 1 << PAGE_BITS;
  private static final int FIRST_PAGE = 1 << 9;

  private final Regions regions;
  private final List<ByteBuffer> pages = new ArrayList<>();
  private long size;

  /** Starts with so many zeros. */
  public Longs(Regions regions, long size) {
    this.regions = regions;
    this.size = size;
    for (long left = size; left > 0; left -= PAGE) {
      pages.add(regions.region((int) Math.min(left, PAGE) * Long.BYTES));
    }
  }

  public long size() {
    return size;
  }

  public long get(long index) {
    return pages.get((int) (index >>> PAGE_BITS)).getLong(offset(index));
  }

  public void set(long index, long value) {
    pages.get((int) (index >>> PAGE_BITS)).putLong(offset(index), value);
  }

  public void add(long value) {
    int page = (int) (size >>> PAGE_BITS);
    if (page == pages.size()) {
      pages.add(regions.region((page == 0 ? FIRST_PAGE : PAGE) * Long.BYTES));
    } else if (offset(size) == pages.get(page).capacity()) {
      ByteBuffer full = pages.get(page);
      pages.set(
          page, regions.region(Math.min(PAGE * Long.BYTES, 4 * full.capacity())).put(full.clear()));
    }
    set(size++, value);
  }

  private static int offset(long index) {
    return (int) (index & (PAGE - 1)) * Long.BYTES;
  }
}
