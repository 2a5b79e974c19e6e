package org.mapwright.portal.runs;

import com.google.common.collect.Lists;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.portal.web.Words;

/** Lines over a job's runs, as the coordinates of an SVG picture of 520 by 210. */
public record Plot(String caption, List<Series> series, List<Tick> ticks, String from, String to) {
  private static final int MOST_RUNS = 100;
  private static final int MOST_DOTS = 30;
  private static final int MOST_SERIES = 6;
  private static final int LEFT = 62;
  private static final int WIDTH = 448;
  private static final int BOTTOM = 182;
  private static final int HEIGHT = 170;

  record Series(String name, int colour, String points, List<Dot> dots, String last) {}

  /** Where there are many runs, a dot shows only under the pointer. */
  record Dot(int x, int y, String tip, boolean faint) {}

  record Tick(int y, String label) {}

  /** An axis from {@code low} in {@code steps} of a round size. */
  private record Axis(double low, double step, int steps, String unit) {
    static Axis between(double least, double most, double finest, String unit) {
      double rough = Math.max(finest, (most - least) / 4);
      double power = Math.pow(10, Math.floor(Math.log10(rough)));
      double step =
          power
              * IntStream.of(1, 2, 5, 10)
                  .filter(it -> it * power >= rough * 0.999)
                  .min()
                  .orElse(10);
      int steps = (int) Math.max(1, Math.ceil((most - least) / step - 1e-9));
      return new Axis(unit.isEmpty() ? least : Math.max(0, most - steps * step), step, steps, unit);
    }

    int y(double value) {
      return (int) Math.round(BOTTOM - HEIGHT * (value - low) / (step * steps));
    }

    String label(double value) {
      return Words.of(
              BigDecimal.valueOf(value + 1e-9).setScale(1, RoundingMode.DOWN).stripTrailingZeros())
          + unit;
    }
  }

  /** Null if there are too few runs for a line. Runs are given newest first. */
  public static @Nullable Plot ofCounts(
      String caption, List<Run> runs, Map<String, ToLongFunction<Run>> counts) {
    Map<String, ToDoubleFunction<Run>> lines = new LinkedHashMap<>();
    counts.forEach((name, count) -> lines.put(name, run -> (double) count.applyAsLong(run)));
    return of(caption, runs, lines, Axis.between(0, values(runs, lines).max().orElse(0), 1, ""));
  }

  /** The axis ends at 100%, and starts just below the lowest share. */
  public static @Nullable Plot ofShares(
      String caption, List<Run> runs, Map<String, ToDoubleFunction<Run>> lines) {
    return of(
        caption, runs, lines, Axis.between(values(runs, lines).min().orElse(0), 100, 0.5, "%"));
  }

  private static DoubleStream values(List<Run> runs, Map<String, ToDoubleFunction<Run>> lines) {
    return lines.values().stream()
        .limit(MOST_SERIES)
        .flatMapToDouble(line -> runs.stream().limit(MOST_RUNS).mapToDouble(line));
  }

  private static @Nullable Plot of(
      String caption, List<Run> newestFirst, Map<String, ToDoubleFunction<Run>> lines, Axis axis) {
    List<Run> runs = Lists.reverse(newestFirst.stream().limit(MOST_RUNS).toList());
    if (runs.size() < 2) {
      return null;
    }
    List<Series> series = new ArrayList<>();
    lines.entrySet().stream()
        .limit(MOST_SERIES)
        .forEach(
            line -> series.add(series(line.getKey(), series.size(), runs, line.getValue(), axis)));
    return new Plot(
        caption,
        series,
        IntStream.rangeClosed(0, axis.steps)
            .mapToDouble(i -> axis.low + i * axis.step)
            .mapToObj(value -> new Tick(axis.y(value), axis.label(value)))
            .toList(),
        Words.of(runs.get(0).started()),
        Words.of(runs.get(runs.size() - 1).started()));
  }

  private static Series series(
      String name, int colour, List<Run> runs, ToDoubleFunction<Run> line, Axis axis) {
    List<Dot> dots = new ArrayList<>();
    for (Run run : runs) {
      double value = line.applyAsDouble(run);
      dots.add(
          new Dot(
              LEFT + WIDTH * dots.size() / (runs.size() - 1),
              axis.y(value),
              name + ", " + run.label() + ": " + axis.label(value),
              runs.size() > MOST_DOTS));
    }
    return new Series(
        name,
        colour,
        dots.stream().map(dot -> dot.x + "," + dot.y).collect(Collectors.joining(" ")),
        dots,
        axis.label(line.applyAsDouble(runs.get(runs.size() - 1))));
  }
}
