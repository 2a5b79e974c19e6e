package org.mapwright.discovery.cobol;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mapwright.discovery.ScriptText;

/** Cuts a copybook, in the fixed or the free format, into the words between its periods. */
final class Sentences {
  private static final int INDICATOR = 6;
  private static final int MARGIN = 72;
  private static final Pattern WORD =
      Pattern.compile("\\*>.*|[A-Za-z]?(?:'[^']*+'?|\"[^\"]*+\"?)|[^\\s'\"]++");
  private static final Pattern CODE_AT_LEFT = Pattern.compile("\\s{0,5}\\d\\d?\\s+[A-Za-z].*");
  private static final Pattern NUMBERED = Pattern.compile("\\d{6}.*|.{6}[*/].*|.{6} +\\d\\d? .*");

  /**
   * @param comment the lines of comment right above it, or at its end
   */
  record Sentence(List<String> words, int line, String comment) {}

  private final List<Sentence> sentences = new ArrayList<>();
  private final List<String> words = new ArrayList<>();
  private final List<String> comments = new ArrayList<>();
  private int firstLine;

  static List<Sentence> of(List<String> raw) {
    List<String> lines =
        raw.stream().map(line -> line.replace("\t", "        ").replace("\u001A", "")).toList();
    boolean fixed =
        lines.stream()
            .noneMatch(line -> CODE_AT_LEFT.matcher(line).matches() && !isSequenced(line));
    Sentences reader = new Sentences();
    for (int i = 0; i < lines.size(); i++) {
      reader.line(fixed ? code(lines.get(i)) : lines.get(i), i + 1);
    }
    reader.end();
    return reader.sentences;
  }

  private static boolean isSequenced(String line) {
    return NUMBERED.matcher(line).matches();
  }

  /**
   * Many copybooks run past the margin. What stands there is dropped only if it is set apart as a
   * label.
   */
  private static String code(String line) {
    boolean labelled =
        line.length() > MARGIN
            && (line.substring(0, MARGIN).stripTrailing().endsWith(".")
                || line.substring(MARGIN).matches("[\\w\\s#$@-]{1,8}\\s*"));
    return line.length() <= INDICATOR
        ? ""
        : line.substring(INDICATOR, labelled ? MARGIN : line.length());
  }

  private void line(String code, int number) {
    String text = code.strip();
    if (text.startsWith("*") || code.startsWith("/")) {
      comment(text);
    } else if (text.isEmpty() || text.matches("(?i)(SKIP[123]|EJECT)\\.?|>>.*")) {
      comments.clear();
    } else {
      // A continued literal opens again, and only ever stands in a VALUE clause.
      Matcher word = WORD.matcher(code.startsWith("-") ? text.substring(1) : text);
      while (word.find()) {
        word(word.group(), number);
      }
    }
  }

  private void comment(String text) {
    String plain = text.replaceAll("^[*/>=\\s-]+|[*=\\s-]+$", "");
    if (!plain.isEmpty() && !ScriptText.hasMisfit(plain) && !plain.matches("\\d\\d? .*\\.")) {
      comments.add(plain);
    }
  }

  private void word(String word, int number) {
    if (word.startsWith("*>")) {
      trailing(word.substring(2).strip());
      return;
    }
    firstLine = words.isEmpty() ? number : firstLine;
    boolean literal = word.contains("'") || word.contains("\"");
    String bare = literal ? word : word.replaceFirst("[.,;]$", "");
    if (!bare.isEmpty()) {
      words.add(bare);
    }
    if (!literal && word.endsWith(".")) {
      end();
    }
  }

  private void trailing(String comment) {
    if (words.isEmpty() && !sentences.isEmpty()) {
      Sentence last = sentences.remove(sentences.size() - 1);
      sentences.add(new Sentence(last.words, last.line, comment));
    } else {
      comments.add(comment);
    }
  }

  private void end() {
    if (!words.isEmpty()) {
      sentences.add(new Sentence(List.copyOf(words), firstLine, String.join(" ", comments)));
    }
    words.clear();
    comments.clear();
  }
}
