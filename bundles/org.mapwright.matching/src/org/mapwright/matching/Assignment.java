package org.mapwright.matching;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Finds the one-to-one pairs with the greatest total, by shortest augmenting paths. */
final class Assignment {
  private final double[][] gains;
  private final int columns;
  private final double[] rowPotential;
  private final double[] columnPotential;

  /** The row of each column. The last column is where a search starts. */
  private final int[] rowOf;

  private Assignment(double[][] gains, int width) {
    this.gains = gains;
    columns = Math.max(width, gains.length);
    rowPotential = new double[gains.length];
    columnPotential = new double[columns + 1];
    rowOf = new int[columns + 1];
    Arrays.fill(rowOf, -1);
  }

  /** The row of each column, or -1. A gain of 0 is no pair. */
  static int[] best(double[][] gains, int width) {
    Assignment assignment = new Assignment(gains, width);
    for (int row = 0; row < gains.length; row++) {
      if (Arrays.stream(gains[row]).anyMatch(gain -> gain > 0)) {
        assignment.add(row);
      }
    }
    int[] rows = assignment.rowOf;
    return IntStream.range(0, width)
        .map(column -> rows[column] >= 0 && gains[rows[column]][column] > 0 ? rows[column] : -1)
        .toArray();
  }

  private void add(int row) {
    double[] slack = new double[columns + 1];
    Arrays.fill(slack, Double.MAX_VALUE);
    int[] previous = new int[columns + 1];
    boolean[] visited = new boolean[columns + 1];
    int column = columns;
    rowOf[column] = row;
    while (rowOf[column] >= 0) {
      visited[column] = true;
      column = nearest(column, slack, previous, visited);
      double step = slack[column];
      for (int each = 0; each <= columns; each++) {
        if (visited[each]) {
          rowPotential[rowOf[each]] += step;
          columnPotential[each] -= step;
        } else {
          slack[each] -= step;
        }
      }
    }
    for (; column != columns; column = previous[column]) {
      rowOf[column] = rowOf[previous[column]];
    }
  }

  private int nearest(int from, double[] slack, int[] previous, boolean[] visited) {
    int row = rowOf[from];
    int nearest = -1;
    for (int column = 0; column < columns; column++) {
      if (!visited[column]) {
        double gain = column < gains[row].length ? gains[row][column] : 0;
        double cost = -gain - rowPotential[row] - columnPotential[column];
        if (cost < slack[column]) {
          slack[column] = cost;
          previous[column] = from;
        }
        if (nearest < 0 || isBetter(column, nearest, slack)) {
          nearest = column;
        }
      }
    }
    return nearest;
  }

  /** Among equals, a free column ends the search. */
  private boolean isBetter(int column, int than, double[] slack) {
    return slack[column] < slack[than]
        || (slack[column] == slack[than] && rowOf[column] < 0 && rowOf[than] >= 0);
  }
}
