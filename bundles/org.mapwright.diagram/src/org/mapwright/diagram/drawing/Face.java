package org.mapwright.diagram.drawing;

/** A kind of lettering. Widths are reckoned, not measured, so that all machines lay out alike. */
public enum Face {
  TITLE(20, true),
  HEADING(14, true),
  NAME(12, true),
  TEXT(12, false),
  SMALL(11, false),
  CAPTION(9, true),
  CODE(11, false);

  private static final int LONGEST = 64;
  private static final int FIRST_WIDE_LETTER = 0x2E80;

  private final int size;
  private final boolean bold;

  Face(int size, boolean bold) {
    this.size = size;
    this.bold = bold;
  }

  /** In pixels. */
  public int size() {
    return size;
  }

  public boolean isBold() {
    return bold;
  }

  double width(String text) {
    return Math.ceil(
        cut(text).codePoints().mapToDouble(this::advance).sum() * size * (bold ? 1.08 : 1));
  }

  /** As much of a text as a box shows. */
  static String cut(String text) {
    return text.codePointCount(0, text.length()) <= LONGEST
        ? text
        : text.substring(0, text.offsetByCodePoints(0, LONGEST - 1)) + "…";
  }

  private double advance(int letter) {
    if (letter >= FIRST_WIDE_LETTER) {
      return 1.05;
    }
    if (this == CODE) {
      return 0.605;
    }
    if ("iljtfrI.,:;'()! ".indexOf(letter) >= 0) {
      return 0.33;
    }
    if ("mwMW@%…".indexOf(letter) >= 0) {
      return 0.92;
    }
    return Character.isUpperCase(letter) ? 0.74 : 0.57;
  }
}
