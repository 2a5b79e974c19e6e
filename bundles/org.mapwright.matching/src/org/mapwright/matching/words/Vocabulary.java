package org.mapwright.matching.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The general abbreviations, synonyms and opposites that come with Mapwright. */
final class Vocabulary {
  private static final Map<String, List<String>> ABBREVIATIONS = new HashMap<>();
  private static final Set<String> DOUBTFUL = new HashSet<>();
  private static final Set<String> WORDS = new HashSet<>();
  private static final Map<String, BitSet> SYNONYMS = new HashMap<>();
  private static final Map<String, Side> SIDES = new HashMap<>();
  private static final Map<String, Set<String>> NARROWER = new HashMap<>();

  /** One of the sides of a line of opposites. */
  record Side(int line, int side) {}

  static {
    for (String line : lines("abbreviations.txt")) {
      List<String> meant = words(line.substring(line.indexOf('=') + 1));
      WORDS.addAll(meant);
      for (String form : words(line.substring(0, line.indexOf('=')))) {
        ABBREVIATIONS.put(form.replace("?", ""), meant);
        if (form.endsWith("?")) {
          DOUBTFUL.add(form.replace("?", ""));
        }
      }
    }
    List<String> groups = lines("synonyms.txt");
    for (int group = 0; group < groups.size(); group++) {
      for (String word : words(groups.get(group))) {
        WORDS.add(word);
        SYNONYMS.computeIfAbsent(Word.stem(word), key -> new BitSet()).set(group);
      }
    }
    List<String> opposites = lines("opposites.txt");
    for (int line = 0; line < opposites.size(); line++) {
      String[] sides = opposites.get(line).split("\\|", -1);
      for (int side = 0; side < sides.length; side++) {
        for (String word : words(sides[side])) {
          WORDS.add(word);
          SIDES.put(word, new Side(line, side));
        }
      }
    }
  }

  static {
    for (String line : lines("wholes.txt")) {
      List<String> narrow = words(line.substring(line.indexOf('>') + 1));
      WORDS.addAll(narrow);
      for (String wide : words(line.substring(0, line.indexOf('>')))) {
        WORDS.add(wide);
        NARROWER.put(wide, Set.copyOf(narrow.stream().map(Word::stem).toList()));
      }
    }
  }

  private Vocabulary() {}

  private static List<String> lines(String resource) {
    try (InputStream in = requireNonNull(Vocabulary.class.getResourceAsStream(resource))) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .filter(it -> !it.startsWith("#"))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<String> words(String text) {
    return List.of(text.strip().split(" ", -1));
  }

  static List<String> expand(String word) {
    return ABBREVIATIONS.getOrDefault(word, List.of(word));
  }

  /** Whether it is an abbreviation with several meanings. */
  static boolean isDoubtful(String word) {
    return DOUBTFUL.contains(word);
  }

  static boolean isWhole(String word) {
    return WORDS.contains(word);
  }

  static boolean knows(String word) {
    return WORDS.contains(word) || ABBREVIATIONS.containsKey(word);
  }

  static BitSet synonymGroups(String stem) {
    return SYNONYMS.getOrDefault(stem, new BitSet());
  }

  /** The stems of the words that this one takes in. */
  static Set<String> narrower(String word) {
    return NARROWER.getOrDefault(word, Set.of());
  }

  static @Nullable Side side(String word) {
    return SIDES.get(word);
  }
}
