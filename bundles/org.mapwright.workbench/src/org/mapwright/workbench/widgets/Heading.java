package org.mapwright.workbench.widgets;

import org.eclipse.jface.viewers.ColumnWeightData;

/** A column's title, and its share of the width. */
public record Heading(String title, int weight, int leastCharacters) {
  private static final int CHARACTER_WIDTH = 9;

  public Heading(String title, int weight) {
    this(title, weight, 9);
  }

  ColumnWeightData width() {
    return new ColumnWeightData(weight, leastCharacters * CHARACTER_WIDTH);
  }
}
