package org.mapwright.connectors.text;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** The bytes of a file, unpacked if its name ends in {@code .gz}. */
public final class Stored extends ProxyInputStream {
  private static final String PACKED = ".gz";
  private static final int BUFFER = 1 << 16;
  private static final long SMALL = 256L << 20;
  private static final int MOST_PACKED = 500;

  private final BoundedInputStream onDisk;
  private final long size;
  private long unpacked;

  private Stored(InputStream content, BoundedInputStream onDisk, long size) {
    super(content);
    this.onDisk = onDisk;
    this.size = size;
  }

  public static Stored open(Path path) throws IOException {
    long size = Files.size(path);
    BoundedInputStream in =
        BoundedInputStream.builder().setInputStream(Files.newInputStream(path)).get();
    try {
      return new Stored(isPacked(path) ? new GZIPInputStream(in, BUFFER) : in, in, size);
    } catch (IOException e) {
      in.close();
      throw new IOException("the file is not packed with gzip, as its name says", e);
    }
  }

  public static boolean isPacked(Path path) {
    return path.toString().toLowerCase(Locale.ROOT).endsWith(PACKED);
  }

  /** The file's name without {@code .gz}. */
  public static String plainName(Path path) {
    String name = String.valueOf(path.getFileName());
    return isPacked(path) ? name.substring(0, name.length() - PACKED.length()) : name;
  }

  /** Unpacks a file that is read from its end. The caller deletes the copy. */
  public static Path unpackedCopy(Path path) throws IOException {
    Path copy = Files.createTempFile("mapwright", null);
    try (InputStream in = open(path);
        OutputStream out = Files.newOutputStream(copy)) {
      in.transferTo(out);
      return copy;
    } catch (IOException e) {
      Files.delete(copy);
      throw e;
    }
  }

  @Override
  protected void afterRead(int count) throws IOException {
    unpacked += Math.max(0, count);
    if (unpacked > SMALL && unpacked > MOST_PACKED * onDisk.getCount()) {
      throw new IOException("it unpacks to more than 500 times its size, which is the limit");
    }
  }

  @Override
  protected void handleIOException(IOException e) throws IOException {
    throw e instanceof EOFException ? new IOException("the packed file is cut short", e) : e;
  }

  /** How much has been read, from 0 to 1. */
  public double progress() {
    return size == 0 ? 1 : Math.min(1, (double) onDisk.getCount() / size);
  }
}
