package org.mapwright.connectors.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.mapwright.runtime.store.Draft;
import org.mapwright.runtime.value.Refusal;

/** Writes a page, a picture or a workbook where the user asks, whole or not at all. */
public final class ReportFile {
  /** What an SVG file has among the attributes of its root, to be known as ours. */
  public static final String SVG_MARK = "data-generator";

  private static final int START = 512;
  private static final List<String> MARKS =
      List.of(
          "<meta name=\"generator\" content=\"Mapwright\"/>",
          SVG_MARK + "=\"Mapwright\"",
          "<Application>Mapwright</Application>");

  private ReportFile() {}

  public static void write(Path file, String text) {
    write(file, out -> out.write(text.getBytes(UTF_8)));
  }

  /** What goes into a file. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /**
   * Replaces only an earlier report. A workbook that Excel has saved since is the user's.
   *
   * @throws Refusal if anything else is there
   */
  public static void write(Path file, Content content) {
    try {
      if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !isOurs(file)) {
        throw new Refusal(
            file + " exists, and is not as Mapwright wrote it; remove it, or choose another name");
      }
      Path folder = requireNonNull(file.toAbsolutePath().getParent());
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      try (Draft next = Draft.of(file)) {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(next.path()))) {
          content.writeTo(out);
        }
        next.commit();
      }
    } catch (IOException e) {
      throw Refusal.of("cannot write " + file, e);
    }
  }

  private static boolean isOurs(Path file) throws IOException {
    if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      return false;
    }
    try (ZipFile zip = new ZipFile(file.toFile())) {
      ZipEntry about = zip.getEntry("docProps/app.xml");
      return about != null && isMarked(zip.getInputStream(about));
    } catch (ZipException noWorkbook) {
      return isMarked(Files.newInputStream(file));
    }
  }

  private static boolean isMarked(InputStream in) throws IOException {
    try (in) {
      return MARKS.stream().anyMatch(new String(in.readNBytes(START), UTF_8)::contains);
    }
  }
}
