package org.mapwright.connectors.write;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipFile;

/**
 * The time that the library puts into each workbook, which would make the files of two runs differ.
 * Its part lies unpacked near the end, so it is blanked in place: packing the sheet anew would take
 * half as long again as writing it.
 */
final class CreationTime {
  private static final String PART = "docProps/core.xml";
  private static final Pattern ELEMENT = Pattern.compile("<dcterms:created.*</dcterms:created>");
  private static final int TAIL = 1 << 16;

  /** In a ZIP file, a part's checksum follows this, after its content. */
  private static final String DESCRIPTOR = "PK\7\10";

  /** It stands once more in the directory, so far before the part's name. */
  private static final int BEFORE_NAME = 30;

  private CreationTime() {}

  static void remove(Path workbook) throws IOException {
    String dated;
    try (ZipFile parts = new ZipFile(workbook.toFile())) {
      dated = new String(parts.getInputStream(parts.getEntry(PART)).readAllBytes(), ISO_8859_1);
    }
    byte[] blanked =
        ELEMENT
            .matcher(dated)
            .replaceAll(time -> " ".repeat(time.group().length()))
            .getBytes(ISO_8859_1);
    CRC32 checksum = new CRC32();
    checksum.update(blanked);
    try (RandomAccessFile file = new RandomAccessFile(workbook.toFile(), "rw")) {
      byte[] tail = new byte[(int) Math.min(TAIL, file.length())];
      file.seek(file.length() - tail.length);
      file.readFully(tail);
      String text = new String(tail, ISO_8859_1);
      int content = text.lastIndexOf(dated);
      ByteBuffer.wrap(tail)
          .order(ByteOrder.LITTLE_ENDIAN)
          .put(content, blanked)
          .putInt(
              text.indexOf(DESCRIPTOR, content) + DESCRIPTOR.length(), (int) checksum.getValue())
          .putInt(text.lastIndexOf(PART) - BEFORE_NAME, (int) checksum.getValue());
      file.seek(file.length() - tail.length);
      file.write(tail);
    }
  }
}
