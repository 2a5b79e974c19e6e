package org.mapwright.matching.evidence;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** What the values of a column have in common. */
final class Sample {
  private static final Pattern UUID =
      Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){4}\\p{XDigit}{8}");
  private static final Pattern NUMBER = Pattern.compile("[-+\\p{Sc}]*\\d[\\d.,' ]*[-%\\p{Sc}]?");
  private static final Set<String> COMMONPLACE =
      Set.of(
          "yes", "no", "y", "n", "true", "false", "null", "na", "n/a", "none", "unknown", "-", "x");
  private static final int MOST_VALUES = 1000;
  private static final int SHAPED_VALUES = 50;
  private static final int LONGEST_SHAPE = 12;
  private static final int LONGEST_COMMON_NUMBER = 3;

  /** In small letters, and without those that say nothing about a column. */
  final Set<String> distinct = new HashSet<>();

  final boolean isEmpty;
  final boolean isUuid;
  final boolean isNumeric;
  final boolean isWordy;
  final boolean repeats;

  /** The share of the values that has each shape, such as {@code a@a.a}. */
  private final Map<String, Double> shapes = new HashMap<>();

  private final double length;

  Sample(List<String> values) {
    List<String> filled =
        values.stream().limit(MOST_VALUES).map(String::strip).filter(it -> !it.isEmpty()).toList();
    filled.forEach(value -> distinct.add(value.toLowerCase(Locale.ROOT)));
    distinct.removeAll(COMMONPLACE);
    List<String> first = filled.subList(0, Math.min(filled.size(), SHAPED_VALUES));
    first.forEach(value -> shapes.merge(shape(value), 1.0 / first.size(), Double::sum));
    isEmpty = filled.isEmpty();
    repeats = filled.size() > 3 * distinct.size();
    isUuid = !isEmpty && first.stream().allMatch(value -> UUID.matcher(value).matches());
    isNumeric = !isEmpty && first.stream().allMatch(value -> NUMBER.matcher(value).matches());
    isWordy = !isEmpty && shapes.keySet().stream().noneMatch(shape -> shape.contains("9"));
    length = first.stream().mapToInt(String::length).average().orElse(0);
  }

  private static String shape(String value) {
    StringBuilder shape = new StringBuilder();
    char last = 0;
    for (int i = 0; i < value.length() && shape.length() < LONGEST_SHAPE; i++) {
      char letter = value.charAt(i);
      char sort = Character.isDigit(letter) ? '9' : Character.isLetter(letter) ? 'a' : letter;
      if (sort != last) {
        shape.append(sort);
      }
      last = sort;
    }
    return shape.toString();
  }

  /** How unlikely two unrelated columns are to share this value, from 0 to 1. */
  static double rarity(String value) {
    boolean small = value.length() <= LONGEST_COMMON_NUMBER && NUMBER.matcher(value).matches();
    return small ? 0.02 : Math.min(1, value.length() / 4.0);
  }

  boolean hasSeveralWords() {
    return isWordy && distinct.size() > 2;
  }

  /** How alike the values look, from 0 to 1. */
  double likeness(Sample other) {
    double shared = 0;
    for (Map.Entry<String, Double> shape : shapes.entrySet()) {
      shared += Math.min(shape.getValue(), other.shapes.getOrDefault(shape.getKey(), 0.0));
    }
    return shared == 0
        ? 0
        : shared * Math.min(length, other.length) / Math.max(length, other.length);
  }

  /** Whether the values have a build of their own, as mail addresses and telephone numbers do. */
  boolean isPatterned() {
    return shapes.entrySet().stream()
        .anyMatch(it -> it.getValue() > 0.5 && it.getKey().replace("a ", "").length() > 4);
  }
}
