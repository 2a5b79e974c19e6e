package org.mapwright.connectors.fixed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.control.RecordSorter;
import org.mapwright.connectors.text.Records;
import org.mapwright.connectors.text.TextFile;
import org.mapwright.connectors.text.TextRows;
import org.mapwright.runtime.engine.Layout;
import org.mapwright.runtime.source.FileRows;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.value.Refusal;

/** A table in a file whose fields are told by their places. */
public final class FixedReader extends TextRows {
  private final TableFile file;
  private final boolean countsBytes;
  private final Alphabet alphabet;
  private final Records.Framing framing;
  private final RecordSorter sorter;
  private final Owners owners;

  private FixedReader(TableFile file, TextFile text) {
    super(text);
    this.file = file;
    countsBytes = file.layout().has(Layout.Option.BYTES);
    if (countsBytes && " ".getBytes(text.charset()).length > 1) {
      throw new Refusal(
          file.path()
              + ": bytes cannot be counted in "
              + text.charset()
              + "; write `fixed` without `bytes`");
    }
    alphabet = new Alphabet(countsBytes ? text.charset() : UTF_8);
    framing = framing(file.layout());
    sorter = new RecordSorter(file);
    owners = new Owners(file);
  }

  public static FileRows open(TableFile file) throws IOException {
    return TextFile.open(file, text -> new FixedReader(file, text));
  }

  private Records.Framing framing(Layout layout) {
    if (layout.recordWidth() > 0) {
      return Records.each(layout.recordWidth());
    }
    if (layout.has(Layout.Option.VARIABLE)) {
      return Records.VARIABLE;
    }
    return alphabet.isEbcdic() ? Records.EBCDIC_LINES : Records.LINES;
  }

  @Override
  protected @Nullable Piece cut() throws IOException {
    Records records = Records.next(text(), framing);
    if (records == null) {
      return null;
    }
    Owners before = new Owners(owners);
    if (owners.areNeeded()) {
      each(records, (line, record) -> owners.note(record));
    }
    return sorter.summing(
        block -> {
          if (!countsBytes) {
            text().check(records.bytes(), records.bytes().length, records.first());
          }
          each(records, new FixedRows(file, sorter, before, block)::add);
        });
  }

  private interface Visitor {
    void accept(int line, FixedRecord record);
  }

  private void each(Records records, Visitor visitor) {
    FixedRecord record = new FixedRecord(alphabet, countsBytes);
    for (int i = Math.max(0, file.layout().skip() + 1 - records.first());
        i < records.count();
        i++) {
      visitor.accept(
          records.first() + i, record.moveTo(records.bytes(), records.from(i), records.to(i)));
    }
  }

  @Override
  public Runnable verification() {
    return sorter::verify;
  }
}
