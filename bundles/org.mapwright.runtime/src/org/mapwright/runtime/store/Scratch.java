package org.mapwright.runtime.store;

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
import org.mapwright.runtime.value.Refusal;

/** One working file that any thread appends to. The system deletes it, even after a kill. */
public final class Scratch implements Regions, AutoCloseable {
  /** The JDK copies through a native buffer of the size of a transfer, and keeps that buffer. */
  private static final int TRANSFER = 1 << 16;

  /** Regions are on the heap, which is faster, until they take this share of it. */
  private static final int HEAP_SHARE = 12;

  private static final int SMALLEST_MAPPED = 1 << 16;

  private final Path folder;
  private final Spare spare;
  private final FileChannel file;
  private final List<Scratch> siblings = new ArrayList<>();
  private final AtomicLong end = new AtomicLong();
  private final AtomicLong heapLeft = new AtomicLong(Runtime.getRuntime().maxMemory() / HEAP_SHARE);

  /** Where some bytes lie. */
  public record Extent(long position, int length) {}

  public Scratch(Path folder) {
    this(folder, new Spare());
  }

  private Scratch(Path folder, Spare spare) {
    this.folder = folder;
    this.spare = spare;
    try {
      file =
          FileChannel.open(
              Files.createTempFile(folder, "scratch", ""),
              StandardOpenOption.READ,
              StandardOpenOption.WRITE,
              StandardOpenOption.DELETE_ON_CLOSE);
    } catch (IOException e) {
      throw failed(e);
    }
  }

  /** Another file in the same folder. It is closed with this one, unless it is dropped earlier. */
  public synchronized Scratch sibling() {
    siblings.add(new Scratch(folder, spare));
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
      throw failed(e);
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
    byte[] array = into.room(extent.length);
    try {
      for (int done = 0; done < extent.length; ) {
        ByteBuffer part =
            ByteBuffer.wrap(array, into.size() + done, Math.min(TRANSFER, extent.length - done));
        int count = file.read(part, extent.position + done);
        if (count < 0) {
          throw new EOFException("a working file was cut short");
        }
        done += count;
      }
    } catch (IOException e) {
      throw failed(e);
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
      throw failed(e);
    }
  }

  private Refusal failed(IOException cause) {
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
      throw failed(e);
    } finally {
      others.forEach(CompletableFuture::join);
    }
  }
}
