package org.mapwright.discovery.text;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lines of a map, laid out as the formatter would. */
final class Block {
  private static final int WIDTH = 100;

  private final List<String> lines = new ArrayList<>();

  Block line(String line) {
    lines.add(line);
    return this;
  }

  /** A blank line, unless this is the start or one is there. */
  Block gap() {
    return lines.isEmpty() || lines.get(lines.size() - 1).isEmpty() ? this : line("");
  }

  Block comment(String text) {
    wrapped(text).forEach(line -> line("// " + line));
    return this;
  }

  /** One documentation comment of those sentences that are not empty. */
  Block documentation(String... sentences) {
    String text =
        Stream.of(sentences)
            .map(String::strip)
            .filter(sentence -> !sentence.isEmpty())
            .map(
                sentence ->
                    ".!?".indexOf(sentence.charAt(sentence.length() - 1)) < 0
                        ? sentence + "."
                        : sentence)
            .collect(Collectors.joining(" "));
    List<String> wrapped = wrapped(text.replace("*/", "* /"));
    if (wrapped.size() == 1) {
      line("/** " + wrapped.get(0) + " */");
    } else if (!wrapped.isEmpty()) {
      line("/**");
      wrapped.forEach(line -> line(" * " + line));
      line(" */");
    }
    return this;
  }

  static String sentence(String text) {
    return text.isEmpty() ? "" : Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  private static List<String> wrapped(String text) {
    List<String> wrapped = new ArrayList<>();
    StringBuilder line = new StringBuilder();
    for (String word : text.split("[\\s\\p{Cc}\\u2028\\u2029\\uFFFF]+", -1)) {
      if (!line.isEmpty() && line.length() + word.length() >= WIDTH) {
        wrapped.add(line.toString());
        line.setLength(0);
      }
      line.append(line.isEmpty() || word.isEmpty() ? "" : " ").append(word);
    }
    return line.isEmpty()
        ? wrapped
        : Stream.concat(wrapped.stream(), Stream.of(line.toString())).toList();
  }

  Block add(Block other) {
    lines.addAll(other.lines);
    return this;
  }

  Block braces(String heading, Block content) {
    if (content.lines.isEmpty()) {
      return line(heading + " {}");
    }
    line(heading + " {");
    content.lines.forEach(line -> line(line.isEmpty() ? "" : "  " + line));
    return line("}");
  }

  @Override
  public String toString() {
    return lines.stream().map(line -> line + "\n").collect(Collectors.joining());
  }
}
