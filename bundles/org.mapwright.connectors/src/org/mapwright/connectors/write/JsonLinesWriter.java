package org.mapwright.connectors.write;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.io.output.StringBuilderWriter;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.FileLayout;
import org.mapwright.runtime.value.Failure;

/** A JSON object on each line. Numbers keep all their digits, and dates are strings. */
final class JsonLinesWriter extends TextWriter {
  JsonLinesWriter(Path file, FileLayout layout) throws IOException {
    super(file, layout);
  }

  @Override
  @Nullable Failure misfit(int field, String cell) {
    return null;
  }

  @Override
  public void write(@Nullable String[] cells) throws IOException {
    StringBuilderWriter line = new StringBuilderWriter();
    JsonWriter json = new JsonWriter(line).beginObject();
    for (int field = 0; field < cells.length; field++) {
      json.name(name(field));
      switch (layout.fields().get(field).type().kind()) {
        case INTEGER, DECIMAL, BOOLEAN -> json.jsonValue(cells[field]);
        default -> json.value(cells[field]);
      }
    }
    json.endObject();
    put(line.getBuilder().append(newline).toString());
  }
}
