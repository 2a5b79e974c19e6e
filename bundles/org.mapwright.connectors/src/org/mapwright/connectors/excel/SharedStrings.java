package org.mapwright.connectors.excel;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import org.mapwright.runtime.store.Bytes;

/** The texts that cells refer to by number. Kept as UTF-8, as a large workbook has millions. */
final class SharedStrings {
  private static final int LARGEST = 1 << 30;

  private final Bytes texts = new Bytes(1024);
  private final Bytes starts = new Bytes(1024).putInt(0);

  static SharedStrings read(Part part) throws IOException {
    SharedStrings strings = new SharedStrings();
    while (part.nextInside(0, "si")) {
      strings.texts.put(part.richText().getBytes(UTF_8));
      strings.starts.putInt(strings.texts.size());
      if (strings.texts.size() + strings.starts.size() > LARGEST) {
        throw new IOException("it has more than 1 GB of distinct text, which is the limit");
      }
    }
    return strings;
  }

  String get(int index) throws IOException {
    if (index < 0 || index >= starts.size() / Integer.BYTES - 1) {
      throw Workbook.damaged("a cell refers to a text that is missing");
    }
    int from = Bytes.intAt(starts.array(), index * Integer.BYTES);
    int to = Bytes.intAt(starts.array(), (index + 1) * Integer.BYTES);
    return new String(texts.array(), from, to - from, UTF_8);
  }
}
