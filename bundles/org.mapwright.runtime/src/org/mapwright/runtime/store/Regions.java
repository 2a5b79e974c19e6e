package org.mapwright.runtime.store;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Gives zeroed, little-endian memory for random access. */
@FunctionalInterface
public interface Regions {
  /** For data that is known to be small. */
  Regions HEAP = size -> ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);

  ByteBuffer region(int size);
}
