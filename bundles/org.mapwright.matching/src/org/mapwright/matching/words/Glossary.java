package org.mapwright.matching.words;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The words of the names that are being matched. It takes names apart, and relates words. */
public final class Glossary {
  /** Signs such as % tell names apart, so they are parts too. */
  private static final Pattern PART =
      Pattern.compile(
          "\\p{Lu}{2,}s(?!\\p{Ll})|\\p{Lu}+(?!\\p{Ll})|\\p{Lu}?[\\p{L}\\p{M}&&[^\\p{Lu}]]+|\\d+|[%#+<>=\\p{Sc}]");

  private static final Pattern ACCENT = Pattern.compile("(?<=[a-z])\\p{M}+");
  private static final Set<String> FILLERS =
      Set.of("the", "a", "an", "and", "or", "is", "has", "of", "at", "in", "by", "for", "per");
  private static final Set<String> PREPOSITIONS =
      Set.of("of", "at", "in", "by", "for", "per", "to");
  private static final int MOST_PARTS = 40;
  private static final int LONGEST_COMPOUND = 40;

  private final Set<String> seen = new HashSet<>();
  private final Map<String, Word> words = new HashMap<>();
  private final Set<List<Word>> learned = new HashSet<>();
  private final List<@Nullable Kinship[]> kinships = new ArrayList<>();

  /** The parts of these names help to take apart those that are written as one word. */
  public Glossary(Collection<String> names) {
    names.forEach(name -> seen.addAll(parts(name)));
  }

  private static List<String> parts(String name) {
    return PART.matcher(Normalizer.normalize(name, Normalizer.Form.NFC))
        .results()
        .limit(MOST_PARTS)
        .map(part -> plain(part.group().toLowerCase(Locale.ROOT)))
        .toList();
  }

  private static String plain(String part) {
    if (part.chars().allMatch(letter -> letter < 128)) {
      return part;
    }
    String german =
        part.replace("ä", "ae").replace("ö", "oe").replace("ü", "ue").replace("ß", "ss");
    return ACCENT.matcher(Normalizer.normalize(german, Normalizer.Form.NFD)).replaceAll("");
  }

  public Phrase phrase(String name) {
    List<String> parts = parts(name);

    List<String> split = parts.stream().flatMap(part -> split(part).stream()).toList();
    List<String> full = split.stream().flatMap(part -> Vocabulary.expand(part).stream()).toList();
    String letters = parts.isEmpty() || parts.size() == MOST_PARTS ? name : join(parts);
    List<String> ordered = headLast(full, PREPOSITIONS);
    List<String> kept = new ArrayList<>(ordered);
    // A last letter, as in PLAN_A, is no article.
    kept.removeIf(word -> FILLERS.contains(word) && !word.equals(full.get(full.size() - 1)));
    boolean sure = parts.size() < MOST_PARTS && split.stream().noneMatch(Vocabulary::isDoubtful);
    return new Phrase(
        letters,
        sure && !full.isEmpty() ? join(headLast(full, Set.of("of"))) : letters,
        kept.stream().distinct().map(this::word).toList(),
        parts);
  }

  /** Keeps numbers apart, as 1_11 is not 11_1. */
  private static String join(List<String> parts) {
    StringBuilder joined = new StringBuilder();
    parts.forEach(part -> joined.append(part).append(Character.isDigit(part.charAt(0)) ? "." : ""));
    return joined.toString();
  }

  /** Turns "date of birth" into "birth date". */
  private static List<String> headLast(List<String> parts, Set<String> prepositions) {
    for (int i = 1; i < parts.size() - 1; i++) {
      if (prepositions.contains(parts.get(i))) {
        return Stream.concat(
                parts.subList(i + 1, parts.size()).stream(), parts.subList(0, i).stream())
            .toList();
      }
    }
    return parts;
  }

  /** Takes apart a compound such as CUSTNO or startdate. */
  private List<String> split(String part) {
    if (Vocabulary.knows(part) || part.length() > LONGEST_COMPOUND) {
      return List.of(part);
    }
    for (int at = part.length() - 2; at >= 2; at--) {
      String front = part.substring(0, at);
      String back = part.substring(at);
      if (isWord(front) && isWord(back) && (at > 2 || back.length() > 3)) {
        return List.of(front, back);
      }
    }
    for (int at = 3; at <= part.length() - 2; at++) {
      String back = part.substring(at);
      if (endsCompounds(back, at)) {
        return Stream.concat(split(part.substring(0, at)).stream(), Stream.of(back)).toList();
      }
    }
    return List.of(part);
  }

  private boolean isWord(String text) {
    return (Vocabulary.knows(text) && !Vocabulary.isDoubtful(text))
        || (text.length() > 3 && seen.contains(text));
  }

  /** A short ending, as in "valid", is too often just the end of a word. */
  private boolean endsCompounds(String back, int front) {
    return (back.length() > 5 && seen.contains(back)) || isGeneralEnding(back, front);
  }

  private static boolean isGeneralEnding(String back, int front) {
    return Vocabulary.knows(back)
        && !Vocabulary.isDoubtful(back)
        && Word.isGeneral(Vocabulary.expand(back).get(0))
        && (back.length() > 3 || (front > 3 && (back.length() > 2 || back.equals("id"))));
  }

  public Word word(String text) {
    return words.computeIfAbsent(text, key -> new Word(key, words.size()));
  }

  /** Learns from two names that were accepted as a pair, if they differ in one word. */
  public void learn(Phrase source, Phrase target) {
    List<Word> onlySource = strangers(source, target);
    List<Word> onlyTarget = strangers(target, source);
    if (onlySource.size() == 1 && onlyTarget.size() == 1) {
      learned.add(List.of(onlySource.get(0), onlyTarget.get(0)));
    }
  }

  private static List<Word> strangers(Phrase in, Phrase to) {
    return in.words().stream()
        .filter(word -> to.words().stream().allMatch(it -> Kinship.of(word, it) == Kinship.NONE))
        .toList();
  }

  /** Remembers its answers, as the same words meet in many pairs of names. */
  public Kinship between(Word source, Word target) {
    while (kinships.size() <= source.index) {
      kinships.add(new Kinship[0]);
    }
    @Nullable Kinship[] row = kinships.get(source.index);
    if (row.length <= target.index) {
      row = Arrays.copyOf(row, words.size());
      kinships.set(source.index, row);
    }
    Kinship known = row[target.index];
    if (known == null) {
      boolean taught = !learned.isEmpty() && learned.contains(List.of(source, target));
      known = taught ? Kinship.LEARNED : Kinship.of(source, target);
      row[target.index] = known;
    }
    return known;
  }
}
