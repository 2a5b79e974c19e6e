package org.mapwright.connectors.fixed;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.control.NoValue;
import org.mapwright.runtime.engine.Position;
import org.mapwright.runtime.engine.Repetition;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;

/** The occurrences that one record lacks, by which the fields after them move up. */
final class Occurrences {
  private final List<Repetition> repetitions;

  /** The start and the end of what each repetition lacks. They do not overlap. */
  private final int[] gaps;

  private int known;

  /** The repetitions are in the order of their positions, the outer ones first. */
  Occurrences(List<Repetition> repetitions) {
    this.repetitions = repetitions;
    gaps = new int[2 * repetitions.size()];
  }

  void count(FixedRecord record) throws NoValue {
    known = 0;
    for (Repetition each : repetitions) {
      if (place(each.at()) > 0) {
        gaps[known] = each.after(count(each, record));
        gaps[known + 1] = each.after(each.most());
        known += 2;
      }
    }
  }

  private int count(Repetition repetition, FixedRecord record) throws NoValue {
    TableFile.Wanted counter =
        moved(
            new TableFile.Wanted(
                repetition.counterName(), Kind.INTEGER, Format.STANDARD, repetition.counter()));
    String field = "the field " + repetition.counterName() + " ";
    String text;
    try {
      text = counter == null ? null : record.text(counter.position(), counter);
    } catch (NoValue e) {
      throw new NoValue(field + e.getMessage());
    }
    if (text == null || !text.matches("\\d{1,9}") || Integer.parseInt(text) > repetition.most()) {
      throw new NoValue(
          field
              + (text == null ? "is empty" : "holds " + text)
              + ", and must count 0 to "
              + repetition.most()
              + " occurrences");
    }
    return Integer.parseInt(text);
  }

  /** Where the record has the column; null if it lacks it. */
  TableFile.@Nullable Wanted moved(TableFile.Wanted column) {
    Position field = column.position();
    int at = field.owner() == null ? place(field.at()) : field.at();
    if (at == field.at()) {
      return column;
    }
    return at == 0
        ? null
        : new TableFile.Wanted(column.name(), column.kind(), column.pattern(), field.movedTo(at));
  }

  /** What is left of the width. The last occurrences may be there although they are not used. */
  int width(int whole) {
    int width = whole;
    for (int i = 0; i < known; i += 2) {
      width -= gaps[i + 1] <= whole ? gaps[i + 1] - gaps[i] : 0;
    }
    return width;
  }

  /** Zero in a gap. */
  private int place(int declared) {
    int at = declared;
    for (int i = 0; i < known; i += 2) {
      if (declared >= gaps[i + 1]) {
        at -= gaps[i + 1] - gaps[i];
      } else if (declared >= gaps[i]) {
        return 0;
      }
    }
    return at;
  }
}
