package org.mapwright.connectors.write;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.text.Stored;
import org.mapwright.runtime.engine.FileLayout;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;

/** A file of text in the job's encoding, which is packed if its name ends in {@code .gz}. */
abstract class TextWriter implements TableWriter {
  private static final int BUFFER = 1 << 16;

  final FileLayout layout;
  final Repertoire repertoire;
  final String newline;

  private final Charset charset;
  private final OutputStream out;

  /** The length of the byte order mark that the charset puts before each text. */
  private final int mark;

  TextWriter(Path file, FileLayout layout) throws IOException {
    this.layout = layout;
    this.newline = layout.format().newline().text();
    this.charset = layout.format().charset();
    this.repertoire = new Repertoire(charset);
    this.mark = 2 * " ".getBytes(charset).length - "  ".getBytes(charset).length;
    OutputStream raw = Files.newOutputStream(file);
    out =
        new BufferedOutputStream(
            Stored.isPacked(file) ? new GZIPOutputStream(raw, BUFFER) : raw, BUFFER);
    out.write(" ".getBytes(charset), 0, mark);
    put(layout.format().isMarked() ? "\uFEFF" : "");
  }

  /** Whether the rules of the format stand against a value that the encoding can hold. */
  abstract @Nullable Failure misfit(int field, String cell);

  @Override
  public final @Nullable Failure objection(int field, String cell) {
    String character = repertoire.lacking(cell);
    return character == null
        ? misfit(field, cell)
        : new Failure(Fault.NOT_ENCODABLE, name(field), cell, character, charset.name());
  }

  final String name(int field) {
    return layout.fields().get(field).name();
  }

  final int byteLength(String text) {
    return text.getBytes(charset).length;
  }

  final void put(String text) throws IOException {
    if (!text.isEmpty()) {
      byte[] bytes = text.getBytes(charset);
      out.write(bytes, mark, bytes.length - mark);
    }
  }

  static boolean hasLineBreak(String text) {
    return text.indexOf('\n') >= 0 || text.indexOf('\r') >= 0;
  }

  @Override
  public final void close() throws IOException {
    out.close();
  }
}
