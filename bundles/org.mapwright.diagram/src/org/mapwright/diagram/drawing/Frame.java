package org.mapwright.diagram.drawing;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.mapwright.diagram.Box;
import org.mapwright.diagram.Item;
import org.mapwright.diagram.Sort;

/** A box at its place, and where its parts lie. */
public record Frame(Box box, Area area) {
  static final double PADDING = 12;
  static final double ROW = 22;
  static final double LINE = 15;
  static final double KEY = 16;
  static final double BADGE = 22;

  private static final double HEADING = 42;
  private static final double RULE_HEADING = 22;
  private static final double FOOT = 32;
  private static final int LINE_LETTERS = 36;
  private static final int MOST_LINES = 5;

  /** At the origin, as large as its content needs. */
  static Frame of(Box box) {
    Item item = box.item();
    double width = Face.HEADING.width(item.name()) + BADGE;
    double height = HEADING + ROW * box.shownRows().size() + (box.shownRows().isEmpty() ? 0 : 6);
    if (item.sort() == Sort.RULE) {
      List<String> lines = lines(item.detail());
      width =
          Math.max(
              Face.NAME.width(item.name()) + BADGE,
              lines.stream().mapToDouble(Face.CODE::width).max().orElse(0));
      height = RULE_HEADING + LINE * lines.size() + 5;
    } else {
      width = Math.max(width, Face.CAPTION.width(caption(item)) + BADGE);
    }
    for (Item row : box.shownRows()) {
      width =
          Math.max(width, KEY + Face.NAME.width(row.name()) + 18 + Face.SMALL.width(remark(row)));
    }
    Box.Counts counts = box.counts();
    if (counts != null) {
      width = Math.max(width, Face.SMALL.width(delivered(counts) + rejected(counts)) + 18);
      height += FOOT;
    }
    return new Frame(box, new Area(0, 0, width + 2 * PADDING, height));
  }

  static String caption(Item item) {
    return item.sort().words().toUpperCase(Locale.ROOT)
        + (item.detail().isEmpty() ? "" : "  ·  " + item.detail());
  }

  /** What stands at the right of a row. */
  static String remark(Item row) {
    return switch (row.mark()) {
      case UNMAPPED -> "unmapped · " + row.detail();
      case ERROR -> "error · " + row.detail();
      case EXCLUDED -> "excluded";
      default -> row.detail();
    };
  }

  static String delivered(Box.Counts counts) {
    return String.format(Locale.ROOT, "%,d delivered", counts.delivered());
  }

  static String rejected(Box.Counts counts) {
    return String.format(Locale.ROOT, "%,d rejected", counts.rejected());
  }

  /** An expression, broken at blanks. */
  public static List<String> lines(String expression) {
    List<String> lines = new ArrayList<>();
    for (String word : Splitter.on(' ').split(expression)) {
      int last = lines.size() - 1;
      if (last >= 0 && lines.get(last).length() + word.length() < LINE_LETTERS) {
        lines.set(last, lines.get(last) + " " + word);
      } else if (lines.size() == MOST_LINES) {
        lines.set(last, lines.get(last) + " …");
        break;
      } else {
        lines.add(word);
      }
    }
    return lines;
  }

  public Area heading() {
    return new Area(
        area.x(), area.y(), area.width(), box.item().sort() == Sort.RULE ? area.height() : HEADING);
  }

  public Area row(int index) {
    return new Area(area.x(), area.y() + HEADING + 3 + ROW * index, area.width(), ROW);
  }

  Area foot() {
    return new Area(area.x(), area.bottom() - FOOT, area.width(), FOOT);
  }

  /** Of the row with this id; the heading if it shows none. */
  public Area of(String row) {
    return IntStream.range(0, box.shownRows().size())
        .filter(index -> box.rows().get(index).id().equals(row))
        .mapToObj(this::row)
        .findFirst()
        .orElse(heading());
  }
}
