package org.mapwright.tests.connectors;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Tests that write their files into a folder of their own. */
abstract class WithFiles {
  Path folder;

  @BeforeEach
  void workIn(@TempDir Path temporary) {
    folder = temporary;
  }

  Path file(String name, String text) throws IOException {
    return file(name, text.getBytes(UTF_8));
  }

  /** Packed if the name says so. */
  Path file(String name, byte[] bytes) throws IOException {
    Path path = folder.resolve(name);
    try (OutputStream plain = Files.newOutputStream(path);
        OutputStream out = name.endsWith(".gz") ? new GZIPOutputStream(plain) : plain) {
      out.write(bytes);
    }
    return path;
  }
}
