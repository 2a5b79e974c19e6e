package org.mapwright.runtime.memory;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.ValueCodec;
import org.mapwright.runtime.value.Values;

/** The table of contents of a {@link Memory}. It ends with its own checksum. */
final class Index {
  record Item(String key, String file, Bytes notes) {}

  /**
   * How to tell that a file is as it was left.
   *
   * @param stamp see {@link FileStamp#sinceBoot}
   * @param sums the checksums of all that it holds
   */
  record Seal(String stamp, Bytes sums) {}

  final Map<String, Item> items = new HashMap<>();

  /** By the name of the file. */
  final Map<String, Seal> seals = new HashMap<>();

  /** Empty unless the file is whole, and of this build. */
  static Index read(Path path, String build) {
    Index index = new Index();
    byte[] bytes;
    try {
      bytes = Files.readAllBytes(path);
    } catch (IOException e) {
      return index;
    }
    int size = bytes.length - Integer.BYTES;
    ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    if (size > 0 && in.getInt(size) == Bytes.checksum(bytes, 0, size) && text(in).equals(build)) {
      for (int left = in.getInt(); left > 0; left--) {
        index.seals.put(text(in), new Seal(text(in), Bytes.counted(in)));
      }
      for (int left = in.getInt(); left > 0; left--) {
        index.items.put(text(in), new Item(text(in), text(in), Bytes.counted(in)));
      }
    }
    return index;
  }

  void write(Path path, String build) throws IOException {
    Bytes out = put(build, new Bytes(1 << 12)).putInt(seals.size());
    seals.forEach((file, seal) -> put(seal.stamp, put(file, out)).putCounted(seal.sums));
    out.putInt(items.size());
    items.forEach(
        (name, item) -> put(item.file, put(item.key, put(name, out))).putCounted(item.notes));
    Files.write(path, out.putInt(Bytes.checksum(out.array(), 0, out.size())).toArray());
  }

  private static String text(ByteBuffer in) {
    return Values.text(ValueCodec.read(in.get(), in));
  }

  private static Bytes put(String text, Bytes out) {
    ValueCodec.write(text, out);
    return out;
  }
}
