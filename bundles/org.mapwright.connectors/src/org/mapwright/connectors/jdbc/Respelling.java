package org.mapwright.connectors.jdbc;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.delivery.CsvRow;
import org.mapwright.runtime.source.RowBlock;
import org.mapwright.runtime.source.TableFile.Wanted;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;

/**
 * Turns scanned rows into cells. A column's format is meant for text: a value that the database has
 * typed is spelled so that this format reads it unchanged.
 */
final class Respelling {
  private final int width;
  private final List<@Nullable UnaryOperator<String>> spellings = new ArrayList<>();

  Respelling(List<TableColumn> columns, List<Wanted> wanted) {
    width = columns.size();
    for (int i = 0; i < wanted.size(); i++) {
      spellings.add(spelling(TableColumn.family(columns.get(i).kind()), wanted.get(i)));
    }
  }

  /** Null if the cell can stay as it is. */
  private static @Nullable UnaryOperator<String> spelling(Kind stored, Wanted wanted) {
    Kind declared = TableColumn.family(wanted.kind());
    if (stored == Kind.BOOLEAN && declared == Kind.DECIMAL) {
      return text -> text.equals("true") || text.equals("1") ? "1" : "0";
    }
    if (stored != declared || stored == Kind.TEXT || wanted.pattern().isEmpty()) {
      return null;
    }
    Format standard = Format.of(stored, Format.STANDARD);
    Format format = wanted.format();
    return text -> {
      try {
        return format.spell(requireNonNull(standard.read(text)));
      } catch (Failure notANumberOrInfinity) {
        return text;
      }
    };
  }

  void copy(Scan.Chunk chunk, int firstNumber, RowBlock block) {
    CsvRow row = new CsvRow(width);
    int at = 0;
    for (int number = 0; number < chunk.rows(); number++) {
      at = row.moveTo(chunk.csv().array(), at);
      block.beginRow(firstNumber + number);
      for (int cell = 0; cell < spellings.size(); cell++) {
        copy(row, cell, block);
      }
      block.endRow();
    }
  }

  private void copy(CsvRow row, int cell, RowBlock block) {
    UnaryOperator<String> spelling = spellings.get(cell);
    if (row.isNull(cell)) {
      block.absent();
    } else if (spelling != null) {
      block.cell(spelling.apply(requireNonNull(row.text(cell))));
    } else if (row.isQuoted(cell)) {
      block.cell(row.text(cell));
    } else {
      block.cell(row.array(), row.from(cell), row.to(cell) - row.from(cell));
    }
  }
}
