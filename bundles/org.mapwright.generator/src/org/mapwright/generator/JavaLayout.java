package org.mapwright.generator;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Breaks the long lines of generated Java where a person would: as far outside as possible. */
final class JavaLayout {
  private static final int WIDTH = 110;
  private static final int DEEPEST_INDENT = 40;
  private static final String CONTINUATION = "    ";

  /** What a line may break after, from the loosest to the tightest. */
  private static final List<String> GAPS = List.of(", ", "-> ", " (?=[?:] )", " (?=&& |\\|\\| )");

  private static final int CONDITIONAL = 2;

  /** A literal, a comment or type arguments, which are never broken; a parenthesis; or a gap. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "\"(?:[^\"\\\\]++|\\\\.)*+\"|//.*|<[\\w<>, .]++(?<=>)|[()]|("
              + String.join(")|(", GAPS)
              + ")");

  /**
   * A place to break at. One with fewer open parentheses, or of a looser kind, has a lower rank.
   */
  private record Gap(int offset, int rank) {}

  private final String code;
  private final StringBuilder out;

  private JavaLayout(String code, StringBuilder out) {
    this.code = code;
    this.out = out;
  }

  static String of(CharSequence source) {
    StringBuilder out = new StringBuilder(source.length());
    for (String line : source.toString().lines().map(String::stripTrailing).toList()) {
      String code = line.stripLeading();
      String margin = line.substring(0, line.length() - code.length());
      List<Gap> gaps = line.length() <= WIDTH || code.startsWith("/") ? List.of() : gaps(code);
      new JavaLayout(code, out).write(0, code.length(), gaps, margin, margin + CONTINUATION);
    }
    return out.toString();
  }

  /**
   * Writes the code between two offsets: its first line at the margin, and any others at the
   * indent.
   */
  private void write(int start, int end, List<Gap> gaps, String margin, String indent) {
    if (gaps.isEmpty() || margin.length() + end - start <= WIDTH) {
      out.append(margin).append(code.substring(start, end).stripTrailing()).append('\n');
      return;
    }
    String deeper = indent.length() < DEEPEST_INDENT ? indent + CONTINUATION : indent;
    int from = start;
    int firstGap = 0;
    for (int cut : cuts(start, end, gaps, margin.length(), indent.length())) {
      int to = cut == gaps.size() ? end : gaps.get(cut).offset;
      write(from, to, gaps.subList(firstGap, cut), from == start ? margin : indent, deeper);
      from = to;
      firstGap = cut + 1;
    }
  }

  /** The gaps of the lowest rank at which a line is full, or a branch ends; and then the end. */
  private static List<Integer> cuts(int start, int end, List<Gap> gaps, int margin, int indent) {
    int rank = gaps.stream().mapToInt(Gap::rank).min().orElseThrow();
    int[] outer = IntStream.range(0, gaps.size()).filter(i -> gaps.get(i).rank == rank).toArray();
    List<Integer> cuts = new ArrayList<>();
    int limit = start + WIDTH - margin;
    for (int i = 0; i < outer.length; i++) {
      int next = i + 1 < outer.length ? gaps.get(outer[i + 1]).offset : end;
      if (next > limit || rank % GAPS.size() == CONDITIONAL) {
        cuts.add(outer[i]);
        limit = gaps.get(outer[i]).offset + WIDTH - indent;
      }
    }
    cuts.add(gaps.size());
    return cuts;
  }

  private static List<Gap> gaps(String code) {
    List<Gap> gaps = new ArrayList<>();
    // A line may close parentheses that an earlier one opened.
    int depth = code.length();
    for (Matcher token = TOKEN.matcher(code); token.find(); ) {
      depth += token.group().equals("(") ? 1 : token.group().equals(")") ? -1 : 0;
      for (int kind = 0; kind < GAPS.size(); kind++) {
        if (token.start(kind + 1) >= 0) {
          gaps.add(new Gap(token.end(), depth * GAPS.size() + kind));
        }
      }
    }
    return gaps;
  }
}
