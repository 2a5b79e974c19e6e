package org.mapwright.workbench.widgets;

import org.eclipse.jface.viewers.ColumnWeightData;

/** A column's title, and its share of the width. */
public record Heading(String title, int weight) {
  private static final int LEAST_WIDTH = 80;

  ColumnWeightData width() {
    return new ColumnWeightData(weight, LEAST_WIDTH);
  }
}
