package org.mapwright.connectors.write;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.FileLayout;
import org.mapwright.runtime.engine.OutputFormat;
import org.mapwright.runtime.engine.OutputFormat.Option;
import org.mapwright.runtime.engine.OutputFormat.Quoting;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Refusal;

/** Delimited text. Null is an empty cell, and an empty text is two quotes. */
final class DelimitedWriter extends TextWriter {
  private final String separator;
  private final Quoting quoting;
  private final boolean[] texts;
  private final StringBuilder line = new StringBuilder();

  DelimitedWriter(Path file, FileLayout layout) throws IOException {
    super(file, layout);
    separator = layout.format().get(Option.SEPARATOR);
    quoting = layout.format().quoting();
    texts = new boolean[layout.fields().size()];
    if (!layout.format().has(Option.HEADLESS)) {
      Arrays.fill(texts, true);
      write(layout.names().toArray(String[]::new));
    }
    for (int field = 0; field < texts.length; field++) {
      texts[field] = layout.fields().get(field).type().kind() == Kind.TEXT;
    }
  }

  /** Refuses a layout whose header or separator cannot be written. */
  static void check(FileLayout layout) {
    OutputFormat format = layout.format();
    String separator = format.get(Option.SEPARATOR);
    Repertoire repertoire = new Repertoire(format.charset());
    repertoire.require(separator + '"', "the separator or the quote");
    for (String name : format.has(Option.HEADLESS) ? List.<String>of() : layout.names()) {
      String what = "the name of " + layout.table() + "." + name;
      repertoire.require(name, what);
      if (format.quoting() == Quoting.NONE && breaksOut(name, separator)) {
        throw new Refusal(what + " needs quotes; change it, or the job's `quoting none`");
      }
    }
  }

  /** Whether a cell without quotes would be read as something else. */
  private static boolean breaksOut(String cell, String separator) {
    return cell.contains(separator)
        || hasLineBreak(cell)
        || cell.startsWith("\"")
        || cell.startsWith("\uFEFF");
  }

  @Override
  @Nullable Failure misfit(int field, String cell) {
    return quoting == Quoting.NONE && breaksOut(cell, separator)
        ? new Failure(Fault.UNWRITABLE, name(field), cell, "quoting none")
        : null;
  }

  @Override
  public void write(@Nullable String[] cells) throws IOException {
    line.setLength(0);
    for (int field = 0; field < cells.length; field++) {
      String cell = cells[field];
      line.append(field == 0 ? "" : separator);
      if (cell != null && isQuoted(field, cell)) {
        line.append('"').append(cell.replace("\"", "\"\"")).append('"');
      } else if (cell != null) {
        line.append(cell);
      }
    }
    put(line.append(newline).toString());
  }

  private boolean isQuoted(int field, String cell) {
    if (quoting == Quoting.ALL || (quoting == Quoting.TEXT && texts[field])) {
      return true;
    }
    return quoting != Quoting.NONE
        && (cell.isEmpty() || cell.indexOf('"') >= 0 || breaksOut(cell, separator));
  }
}
