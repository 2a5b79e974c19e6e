package org.mapwright.runtime.store;

import static java.util.Objects.requireNonNull;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Refusal;

/**
 * One working file that any thread appends to. Unless it is made to last, the system deletes it,
 * even after a kill.
 */
public final class Scratch implements Regions, AutoCloseable {
  /** The JDK copies through a native buffer of the size of a transfer, and keeps that buffer. */
  private static final int TRANSFER = 1 << 16;

  /** Regions are on the heap, which is faster, until they take this share of it. */
  private static final int HEAP_SHARE = 12;

  private static final int SMALLEST_MAPPED = 1 << 16;
  private static final int CHECK = Long.BYTES + 2 * Integer.BYTES;

  private final Path folder;
  private final Spare spare;
  private final String name;

  /** Of a lasting file: each extent with its checksum. */
  private final @Nullable Bytes checks;

  private final FileChannel file;
  private final List<Scratch> siblings = new ArrayList<>();
  private final AtomicLong end = new AtomicLong();
  private final AtomicLong heapLeft = new AtomicLong(Runtime.getRuntime().maxMemory() / HEAP_SHARE);

  /** Where some bytes lie. */
  public record Extent(long position, int length) {
    public static Extent read(ByteBuffer in) {
      return new Extent(in.getLong(), in.getInt());
    }

    public Bytes write(Bytes out) {
      return out.putLong(position).putInt(length);
    }
  }

  public Scratch(Path folder) {
    this(create(folder, "scratch"), new Spare(), null);
  }

  private Scratch(Path path, Spare spare, @Nullable Bytes checks) {
    this.folder = requireNonNull(path.getParent());
    this.name = String.valueOf(path.getFileName());
    this.spare = spare;
    this.checks = checks;
    try {
      file =
          FileChannel.open(
              path,
              StandardOpenOption.READ,
              StandardOpenOption.WRITE,
              checks == null ? StandardOpenOption.DELETE_ON_CLOSE : StandardOpenOption.WRITE);
    } catch (IOException e) {
      throw failed(folder, e);
    }
  }

  /** Only its owner can read it. */
  private static Path create(Path folder, String prefix) {
    try {
      return Files.createTempFile(folder, prefix, "");
    } catch (IOException e) {
      throw failed(folder, e);
    }
  }

  /** A new file that stays when it is closed. */
  public Scratch lasting(Path home, String prefix) {
    return new Scratch(create(home, prefix), spare, new Bytes(0));
  }

  /** A lasting file of an earlier run, with its {@link #checks}, to read and to add to. */
  public Scratch reopen(Path path, Bytes sums) {
    Scratch earlier = new Scratch(path, spare, sums);
    earlier.end.set(path.toFile().length());
    return earlier;
  }

  /** Whether all of a lasting file passes its checks. */
  public boolean isWhole(int threads) {
    Bytes sums = checks();
    boolean[] whole = {true};
    Pipeline.<Boolean>run(
        threads,
        sums.size() / CHECK,
        () -> number -> passes(sums.buffer().position(number * CHECK)),
        passes -> whole[0] &= passes);
    return whole[0];
  }

  private boolean passes(ByteBuffer check) {
    Extent extent = Extent.read(check);
    Bytes bytes = spare.take(extent.length);
    try {
      read(file, extent, bytes);
      return Bytes.checksum(bytes.array(), 0, bytes.size()) == check.getInt();
    } catch (IOException e) {
      return false;
    } finally {
      spare.give(bytes);
    }
  }

  public long size() {
    return end.get();
  }

  public String name() {
    return name;
  }

  /** What {@link #isWhole} needs to trust a lasting file. */
  public Bytes checks() {
    return requireNonNull(checks);
  }

  /** Another file in the same folder. It is closed with this one, unless it is dropped earlier. */
  public synchronized Scratch sibling() {
    siblings.add(new Scratch(create(folder, "scratch"), spare, null));
    return siblings.get(siblings.size() - 1);
  }

  /** A lasting file of another process, to read. It is closed with this one. */
  public synchronized Scratch share(Path path) {
    siblings.add(new Scratch(path, spare, new Bytes(0)));
    return siblings.get(siblings.size() - 1);
  }

  /** Buffers for what goes to and comes from this file and its siblings. */
  public Spare spare() {
    return spare;
  }

  public Extent append(Bytes bytes) {
    Extent extent = new Extent(end.getAndAdd(bytes.size()), bytes.size());
    try {
      write(file, bytes.array(), extent.length, extent.position);
    } catch (IOException e) {
      throw failed(folder, e);
    }
    if (checks != null) {
      int checksum = Bytes.checksum(bytes.array(), 0, bytes.size());
      synchronized (checks) {
        extent.write(checks).putInt(checksum);
      }
    }
    return extent;
  }

  /** Writes the start of an array at a position of a file. */
  public static void write(FileChannel file, byte[] array, int length, long position)
      throws IOException {
    for (int done = 0; done < length; ) {
      done +=
          file.write(
              ByteBuffer.wrap(array, done, Math.min(TRANSFER, length - done)), position + done);
    }
  }

  /** Appends the extent's bytes to {@code into}. */
  public void read(Extent extent, Bytes into) {
    try {
      read(file, extent, into);
    } catch (IOException e) {
      throw failed(folder, e);
    }
  }

  /** The same for any file. */
  public static void read(FileChannel file, Extent extent, Bytes into) throws IOException {
    byte[] array = into.room(extent.length);
    for (int done = 0; done < extent.length; ) {
      ByteBuffer part =
          ByteBuffer.wrap(array, into.size() + done, Math.min(TRANSFER, extent.length - done));
      int count = file.read(part, extent.position + done);
      if (count < 0) {
        throw new EOFException("a working file was cut short");
      }
      done += count;
    }
    into.resize(into.size() + extent.length);
  }

  /** A large region is mapped, so that the system can page it out. */
  @Override
  public ByteBuffer region(int size) {
    if (heapLeft.addAndGet(-size) >= 0 || size <= SMALLEST_MAPPED) {
      return HEAP.region(size);
    }
    long position = end.getAndAdd(size);
    try {
      // Written first: a full disk is then an exception here, and no crash on a later access.
      byte[] zeros = new byte[TRANSFER];
      for (long done = 0; done < size; done += TRANSFER) {
        write(file, zeros, (int) Math.min(TRANSFER, size - done), position + done);
      }
      return file.map(FileChannel.MapMode.READ_WRITE, position, size)
          .order(ByteOrder.LITTLE_ENDIAN);
    } catch (IOException e) {
      throw failed(folder, e);
    }
  }

  private static Refusal failed(Path folder, IOException cause) {
    return Refusal.of("cannot keep working data in " + folder, cause);
  }

  @Override
  public synchronized void close() {
    // Freeing a large file's pages takes a while, so the files are closed side by side.
    List<CompletableFuture<Void>> others =
        siblings.stream().map(sibling -> CompletableFuture.runAsync(sibling::close)).toList();
    try {
      file.close();
    } catch (IOException e) {
      throw failed(folder, e);
    } finally {
      others.forEach(CompletableFuture::join);
    }
  }
}
