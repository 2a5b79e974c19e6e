package org.mapwright.connectors.write;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.FileLayout;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Refusal;

/** Writes rows to the file of one table, and turns away those that it would not hold unchanged. */
public final class TableOutput implements AutoCloseable {
  private final Path file;
  private final TableWriter writer;
  private final @Nullable Spelled[] spellings;
  private long rows;

  /** Creates the file, or empties it. {@code work} is a folder for drafts. */
  public TableOutput(Path file, FileLayout layout, Path work) {
    this.file = file;
    this.spellings = new Spelled[layout.fields().size()];
    Arrays.setAll(spellings, field -> Spelled.of(layout.fields().get(field), layout.format()));
    try {
      writer =
          switch (layout.format().form()) {
            case CSV, XML -> new DelimitedWriter(file, layout);
            case EXCEL -> new ExcelWriter(file, layout);
            case FIXED, FIXED_BYTES -> new FixedWriter(file, layout);
            case JSONL -> new JsonLinesWriter(file, layout);
            case PARQUET -> new ParquetWriter(file, layout, work);
          };
    } catch (IOException e) {
      throw failed(e);
    }
  }

  /**
   * Writes a row from the standard spelling, unless something stands against it: that is returned.
   */
  public List<Failure> add(@Nullable String[] cells) {
    @Nullable String[] spelled = cells.clone();
    List<Failure> objections = respell(spelled);
    if (!objections.isEmpty()) {
      return objections;
    }
    if (rows == writer.mostRows()) {
      return List.of(new Failure(Fault.TOO_MANY_ROWS, rows));
    }
    try {
      writer.write(spelled);
    } catch (IOException e) {
      throw failed(e);
    }
    rows++;
    return objections;
  }

  private List<Failure> respell(@Nullable String[] cells) {
    List<Failure> objections = new ArrayList<>(0);
    for (int field = 0; field < cells.length; field++) {
      String cell = cells[field];
      Spelled spelling = spellings[field];
      if (cell != null) {
        try {
          cell = spelling == null ? cell : spelling.apply(cell);
          cells[field] = cell;
          Failure objection = writer.objection(field, cell);
          if (objection != null) {
            objections.add(objection);
          }
        } catch (Failure lossy) {
          objections.add(lossy);
        }
      }
    }
    return objections;
  }

  /** Completes the file. If it is closed without this, it is of no use. */
  public void finish() {
    try {
      writer.finish();
    } catch (IOException e) {
      throw failed(e);
    }
  }

  @Override
  public void close() {
    try {
      writer.close();
    } catch (IOException e) {
      throw failed(e);
    }
  }

  private Refusal failed(IOException cause) {
    return Refusal.of("cannot write " + file, cause);
  }
}
