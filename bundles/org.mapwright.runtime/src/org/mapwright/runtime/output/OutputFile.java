package org.mapwright.runtime.output;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.value.Refusal;

/** A file that is written from its start to its end. */
public final class OutputFile implements AutoCloseable {
  private static final int BLOCK = 1 << 18;

  private final Path path;
  private final FileChannel channel;
  private final CRC32C checksum = new CRC32C();
  private long size;

  /** Creates the file, or empties it. */
  public OutputFile(Path path) {
    this.path = path;
    try {
      channel =
          FileChannel.open(
              path,
              StandardOpenOption.CREATE,
              StandardOpenOption.WRITE,
              StandardOpenOption.TRUNCATE_EXISTING);
    } catch (IOException e) {
      throw failed(e);
    }
  }

  public static void writeCsv(Path path, List<String> header, Stream<? extends List<?>> rows) {
    writeCsv(path, header, sink -> rows.forEach(sink));
  }

  /** The same, from something that hands over its rows itself. */
  public static void writeCsv(Path path, List<String> header, Consumer<Consumer<List<?>>> rows) {
    CsvBuffer buffer = new CsvBuffer(BLOCK).row(header);
    try (OutputFile file = new OutputFile(path)) {
      rows.accept(
          row -> {
            if (buffer.row(row).bytes().size() > BLOCK) {
              file.append(buffer.bytes());
              buffer.bytes().resize(0);
            }
          });
      file.append(buffer.bytes());
    }
  }

  /** Appends these fields of each row of a CSV file. */
  public void appendRows(Path csv, List<String> fields) {
    Bytes block = new Bytes(2 * BLOCK);
    try (RawRows rows = new RawRows(csv)) {
      int[] cells = fields.stream().mapToInt(rows.header()::indexOf).toArray();
      for (RawRow row = rows.next(); row != null; row = rows.next()) {
        row.copyTo(block, cells);
        if (block.size() > BLOCK) {
          append(block);
          block.resize(0);
        }
      }
    }
    append(block);
  }

  public void append(Bytes bytes) {
    try {
      Scratch.write(channel, bytes.array(), bytes.size(), size);
      size += bytes.size();
      checksum.update(bytes.array(), 0, bytes.size());
    } catch (IOException e) {
      throw failed(e);
    }
  }

  /** Of a closed file. It needs no second reading. */
  Fingerprint fingerprint() throws IOException {
    return Fingerprint.of(path, checksum.getValue());
  }

  /** Waits until the content is on the disk. */
  public static void sync(Path path) {
    try (FileChannel channel = FileChannel.open(path, StandardOpenOption.WRITE)) {
      channel.force(true);
    } catch (IOException e) {
      throw Refusal.of("cannot write " + path, e);
    }
  }

  private Refusal failed(IOException cause) {
    return Refusal.of("cannot write " + path, cause);
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      throw failed(e);
    }
  }
}
