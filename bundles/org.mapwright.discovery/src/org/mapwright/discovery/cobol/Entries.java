package org.mapwright.discovery.cobol;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mapwright.discovery.cobol.Sentences.Sentence;
import org.mapwright.runtime.source.FileNames;

/** Builds the records of a copybook from its sentences. */
final class Entries {
  private static final int CONDITION = 88;
  private static final int LAST_LEVEL = 49;
  private static final String USAGES =
      "(COMP|COMPUTATIONAL)(-[1-6X])?|BINARY(-\\w+)?|PACKED-DECIMAL|DISPLAY(-1)?|NATIONAL|INDEX|(PROCEDURE-|FUNCTION-)?POINTER";
  private static final String CLAUSES =
      "PIC|PICTURE|REDEFINES|OCCURS|USAGE|VALUE|VALUES|SIGN|SYNC|SYNCHRONIZED|" + USAGES;

  private final Path file;
  private final List<Entry> records = new ArrayList<>();
  private final Deque<Entry> open = new ArrayDeque<>();
  private final Map<Entry, String> flaws = new HashMap<>();

  Entries(Path file, List<Sentence> sentences) {
    this.file = file;
    sentences.forEach(this::add);
  }

  List<Entry> records() {
    return records;
  }

  /** Why the places of a record's fields are not known; null if they are. */
  @Nullable String flaw(Entry record) {
    return flaws.get(record);
  }

  private void add(Sentence sentence) {
    List<String> words = sentence.words();
    if (!words.get(0).matches("\\d\\d?")) {
      if (!open.isEmpty()
          && (words.get(0).equalsIgnoreCase("COPY")
              || words.stream().anyMatch(word -> word.matches("(?i)PIC|PICTURE")))) {
        flaw(
            sentence,
            words.get(0).equalsIgnoreCase("COPY")
                ? "put the text of the other copybook in the place of COPY"
                : "a level number is missing before " + words.get(0));
      }
      return;
    }
    int level = Integer.parseInt(words.get(0));
    if (level == CONDITION && !open.isEmpty() && words.size() > 3) {
      String values =
          words.stream()
              .skip(2)
              .filter(word -> !word.matches("(?i)VALUES?|IS|ARE"))
              .collect(Collectors.joining(" "));
      open.element().conditions.add(words.get(1) + " = " + values);
    } else if (level >= 1 && level <= LAST_LEVEL) {
      Entry entry = new Entry(level, sentence.line());
      entry.comment = sentence.comment();
      place(entry);
      clauses(entry, new ArrayDeque<>(words.subList(1, words.size())), sentence);
    }
  }

  private void flaw(Sentence sentence, String cause) {
    flaws.putIfAbsent(open.getLast(), "line " + sentence.line() + ": " + cause);
  }

  /** A copybook often starts below level 01, which the program supplies. */
  private void place(Entry entry) {
    while (!open.isEmpty() && open.element().level >= entry.level) {
      open.pop();
    }
    if (open.isEmpty() && entry.level > 1) {
      Entry record = new Entry(1, entry.line);
      record.name = FileNames.stem(String.valueOf(file.getFileName()));
      records.add(record);
      open.push(record);
    }
    (open.isEmpty() ? records : open.element().members).add(entry);
    open.push(entry);
  }

  private void clauses(Entry entry, Deque<String> words, Sentence sentence) {
    if (!words.isEmpty() && !words.element().toUpperCase(Locale.ROOT).matches(CLAUSES)) {
      // A tag such as :PREFIX: is for the program to replace.
      entry.name = words.pop().replaceAll("^[:(]([\\w-]+)[:)]-?(?=.)", "");
    }
    while (!words.isEmpty()) {
      String word = words.pop().toUpperCase(Locale.ROOT);
      if (word.matches("PIC|PICTURE") && !entry.picture.isEmpty()) {
        flaw(sentence, "a period is missing after " + entry.name);
      }
      clause(entry, word, words);
    }
  }

  private static void clause(Entry entry, String word, Deque<String> words) {
    switch (word) {
      case "PIC", "PICTURE" -> entry.picture = picture(words);
      case "REDEFINES" ->
          entry.redefines = argument(words).replaceAll("^[:(]([\\w-]+)[:)]-?(?=.)", "");
      case "OCCURS", "TO" -> entry.occurs = count(argument(words));
      case "DEPENDING" -> entry.dependsOn = argument(words);
      case "SEPARATE" -> entry.separateSign = true;
      case "SYNC", "SYNCHRONIZED" -> entry.aligned = true;
      default ->
          entry.usage = word.matches(USAGES) ? word.replace("COMPUTATIONAL", "COMP") : entry.usage;
    }
  }

  /** Some write a blank before the parenthesis. */
  private static String picture(Deque<String> words) {
    StringBuilder picture = new StringBuilder(argument(words));
    while (!words.isEmpty() && words.element().startsWith("(")) {
      picture.append(words.pop());
    }
    return picture.toString().toUpperCase(Locale.ROOT);
  }

  private static String argument(Deque<String> words) {
    if (!words.isEmpty() && words.element().matches("(?i)IS|ON")) {
      words.pop();
    }
    return words.isEmpty() ? "" : words.pop();
  }

  /** Negative if it is no number. */
  private static int count(String digits) {
    return digits.matches("\\d{1,8}") ? Integer.parseInt(digits) : -1;
  }
}
