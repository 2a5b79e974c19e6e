package org.mapwright.connectors.excel;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.ReadAheadInputStream;
import org.mapwright.connectors.text.Stored;

/** The zip file that a workbook is, and the links between its parts. */
final class Archive implements Closeable {
  private static final long LARGEST_PART = 16L << 30;
  private static final long SMALL_PART = 16 << 20;
  private static final int MOST_PACKED = 500;
  private static final byte[] COMPOUND_FILE = HexFormat.of().parseHex("d0cf11e0");

  private final ZipFile zip;
  private final List<InputStream> readAhead = new ArrayList<>();

  /** A link to a part. Its type is a URI whose last word tells what the part is. */
  record Link(String id, String type, String part) {}

  private Archive(ZipFile zip) {
    this.zip = zip;
  }

  static Archive open(Path path) throws IOException {
    if (!Stored.isPacked(path)) {
      return open(path, ZipFile.OPEN_READ);
    }
    // A zip file is read from its end, so it has to be on disk.
    Path copy = Stored.unpackedCopy(path);
    try {
      return open(copy, ZipFile.OPEN_READ | ZipFile.OPEN_DELETE);
    } catch (IOException e) {
      Files.deleteIfExists(copy);
      throw e;
    }
  }

  private static Archive open(Path path, int mode) throws IOException {
    byte[] start;
    try (InputStream in = Files.newInputStream(path)) {
      start = in.readNBytes(COMPOUND_FILE.length);
    }
    if (start.length == 0) {
      throw new IOException("the file is empty");
    }
    if (Arrays.equals(start, COMPOUND_FILE)) {
      throw new IOException(
          "the workbook is encrypted, or in the old .xls format; save it as .xlsx without a"
              + " password");
    }
    try {
      return new Archive(new ZipFile(path.toFile(), mode));
    } catch (ZipException e) {
      throw new IOException("the file is damaged, or is no .xlsx workbook", e);
    }
  }

  private static void checkSize(long size, long stored) throws IOException {
    if (size > LARGEST_PART || (size > SMALL_PART && size > MOST_PACKED * stored)) {
      throw new IOException(
          "it unpacks to more than 16 GB or 500 times its size, which is the limit");
    }
  }

  static boolean isPart(ZipEntry entry, String name) {
    return entry.getName().replace('\\', '/').equalsIgnoreCase(name);
  }

  Part part(String name) throws IOException {
    ZipEntry entry = zip.getEntry(name);
    if (entry == null) {
      entry =
          zip.stream()
              .filter(other -> isPart(other, name))
              .findFirst()
              .orElseThrow(() -> Workbook.damaged(name + " is missing"));
    }
    checkSize(entry.getSize(), entry.getCompressedSize());
    InputStream content = zip.getInputStream(entry);
    if (entry.getSize() > SMALL_PART) {
      // Unpacking takes as long as parsing, so another thread does it.
      content = ReadAheadInputStream.builder().setInputStream(content).setBufferSize(1 << 18).get();
      readAhead.add(content);
    }
    return new Part(content, entry);
  }

  List<Link> linksIfAny(String name) throws IOException {
    return zip.getEntry(linksOf(name)) == null ? List.of() : links(name);
  }

  private static String linksOf(String name) {
    return FilenameUtils.getPath(name) + "_rels/" + FilenameUtils.getName(name) + ".rels";
  }

  /** The links of a part, or of the archive itself if the name is empty. */
  List<Link> links(String name) throws IOException {
    String folder = name.substring(0, name.lastIndexOf('/') + 1);
    Part part = part(linksOf(name));
    List<Link> links = new ArrayList<>();
    while (part.nextInside(0, "Relationship")) {
      String target = part.attribute("Target");
      String path = target.startsWith("/") ? target.substring(1) : folder + target;
      String plain = Objects.requireNonNullElse(FilenameUtils.normalize(path, true), path);
      links.add(new Link(part.attribute("Id"), part.attribute("Type"), plain));
    }
    return links;
  }

  @Override
  public void close() throws IOException {
    IOUtils.closeQuietly(readAhead.toArray(InputStream[]::new));
    zip.close();
  }
}
