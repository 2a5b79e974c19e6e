package org.mapwright.diagram.drawing;

import org.mapwright.diagram.Mark;
import org.mapwright.diagram.Sort;

/** The colours of diagrams. No meaning rests on colour alone, as they are printed in grey too. */
public final class Palette {
  public static final int PAPER = 0xffffff;
  public static final int SELECTION = 0x1f6feb;

  static final int INK = 0x1b2733;
  static final int MUTED = 0x64727f;
  static final int HAIRLINE = 0xe6ebef;
  static final int GOLD = 0xc48a00;
  static final int GOOD = 0x23854f;
  static final int BAD = 0xc62828;
  static final int DOUBT = 0xb26a00;

  private Palette() {}

  /** Of lines and borders. */
  static int strong(Sort sort) {
    return switch (sort) {
      case ROOT -> 0x0d5560;
      case CHILD, CONTAINS -> 0x0f7f8b;
      case STRUCTURE, DELIVERS -> 0x4a55a8;
      case TABLE, VIEW, FEEDS -> 0x55657a;
      case VALUE_SET -> 0x3f7d4e;
      case RULE -> 0x8566b3;
      case RELATIONSHIP, PRECEDES -> 0xa2447c;
      case KEY, FIELD, FLOW -> 0x8a9aa9;
    };
  }

  /** Behind a heading. */
  static int wash(Sort sort) {
    return switch (sort) {
      case ROOT -> strong(sort);
      case CHILD -> 0xdcf0f2;
      case STRUCTURE -> 0xe7e9f9;
      case VALUE_SET -> 0xe6f3e8;
      case RULE -> 0xf8f5fd;
      case VIEW -> 0xf5f7fa;
      default -> 0xe4e9ef;
    };
  }

  static int strong(Mark mark) {
    return mark == Mark.ERROR ? BAD : mark == Mark.EXCLUDED ? MUTED : DOUBT;
  }

  static int wash(Mark mark) {
    return mark == Mark.ERROR ? 0xfde3e1 : 0xfff0c9;
  }
}
