package org.mapwright.connectors.write;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.FileLayout;
import org.mapwright.runtime.engine.OutputFormat;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Kind;

/**
 * Records of fixed widths, with no header. Numbers stand on the right, and blanks fill the rest.
 */
final class FixedWriter extends TextWriter {
  /** The line end of EBCDIC. */
  private static final char NEXT_LINE = '\u0085';

  private final boolean countsBytes;
  private final FileLayout.Field[] fields;

  FixedWriter(Path file, FileLayout layout) throws IOException {
    super(file, layout);
    countsBytes = layout.format().form() == OutputFormat.Form.FIXED_BYTES;
    fields = layout.fields().toArray(FileLayout.Field[]::new);
  }

  @Override
  @Nullable Failure misfit(int field, String cell) {
    if (!newline.isEmpty() && (hasLineBreak(cell) || cell.indexOf(NEXT_LINE) >= 0)) {
      return new Failure(Fault.UNWRITABLE, name(field), cell, layout.format().form().word());
    }
    long width = fields[field].width();
    return length(cell) > width
        ? new Failure(Fault.TOO_WIDE, name(field), cell, (long) length(cell), width)
        : null;
  }

  private int length(String cell) {
    return countsBytes ? byteLength(cell) : cell.codePointCount(0, cell.length());
  }

  @Override
  public void write(@Nullable String[] cells) throws IOException {
    for (int field = 0; field < cells.length; field++) {
      String cell = Objects.requireNonNullElse(cells[field], "");
      String blanks = " ".repeat(fields[field].width() - length(cell));
      Kind kind = fields[field].type().kind();
      // Field by field, so that an encoding with shift codes ends them within each.
      put(kind == Kind.INTEGER || kind == Kind.DECIMAL ? blanks + cell : cell + blanks);
    }
    put(newline);
  }
}
