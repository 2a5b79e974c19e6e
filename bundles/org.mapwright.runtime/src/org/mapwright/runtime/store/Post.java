package org.mapwright.runtime.store;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Packs what one task sends into parcels, which wait in a working file until they are fetched. */
public final class Post {
  private static final int PARCEL = 1 << 16;
  private static final int TASK = 26;

  private final Scratch scratch;
  private final int task;
  private final Map<Long, Bytes> open = new HashMap<>();
  private final List<Supplier<Parcel>> packed = new ArrayList<>();
  private int rank;

  public Post(Scratch scratch, int task) {
    this.scratch = scratch;
    this.task = task;
  }

  /** Parcels are in the order of their ranks, then of their senders, and then as they were sent. */
  public void rank(int chosen) {
    flush();
    rank = chosen;
  }

  /** The buffer to which one whole record is to be appended. */
  public Bytes to(int channel, int address) {
    Bytes buffer = open.computeIfAbsent((long) channel << 32 | address, key -> new Bytes(256));
    if (buffer.size() > PARCEL) {
      send(channel, address, buffer);
      buffer.resize(0);
    }
    return buffer;
  }

  /** Sends a parcel of its own, even an empty one. */
  public void send(int channel, int address, Bytes content) {
    long order = nextOrder();
    Scratch.Extent extent = scratch.append(content);
    packed.add(
        () -> {
          Bytes bytes = new Bytes(extent.length());
          scratch.read(extent, bytes);
          return new Parcel(channel, address, order, bytes.array());
        });
  }

  public void tellDriver(Serializable message) {
    Parcel parcel = new Parcel(Parcel.DRIVER, 0, nextOrder(), message);
    packed.add(() -> parcel);
  }

  private long nextOrder() {
    return (long) rank << Parcel.RANK | (long) task << TASK | packed.size();
  }

  private void flush() {
    open.forEach((key, buffer) -> send((int) (key >> 32), key.intValue(), buffer));
    open.clear();
  }

  /** All that was sent. It must be read while the working file is open. */
  public Iterator<Parcel> parcels() {
    flush();
    return packed.stream().map(Supplier::get).iterator();
  }
}
