package org.mapwright.runtime.store;

import java.io.Serializable;

/**
 * What one task of a cluster sends to another.
 *
 * @param channel what it is about
 * @param address the number of the task that is to get it
 * @param order its place among all that this task gets, whenever they arrive
 */
public record Parcel(int channel, int address, long order, Serializable content)
    implements Serializable {
  /** The channel to the driver. It carries nothing that grows with the rows of a task. */
  public static final int DRIVER = -1;

  /**
   * The channel between two steps that have only one. Those from 0 up are the tables' and views'.
   */
  public static final int NEXT = -2;

  static final int RANK = 48;

  public Bytes bytes() {
    byte[] array = (byte[]) content;
    return new Bytes(array.length).put(array);
  }

  /** What its sender chose with {@link Post#rank}. */
  public int rank() {
    return (int) (order >>> RANK);
  }
}
