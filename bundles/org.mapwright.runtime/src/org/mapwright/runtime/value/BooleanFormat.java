package org.mapwright.runtime.value;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Yes and no in any letter case. A pattern gives both words, as in {@code J/N} or {@code X/}. */
final class BooleanFormat extends Format {
  private final List<String> yes;
  private final List<String> no;

  BooleanFormat(String pattern) {
    super(Kind.BOOLEAN, pattern, "true/false");
    List<String> words = List.of(pattern.toLowerCase(Locale.ROOT).split("/", -1));
    if (pattern.isEmpty()) {
      yes = List.of("true", "yes", "1");
      no = List.of("false", "no", "0");
    } else if (words.size() == 2 && !words.get(0).equals(words.get(1))) {
      yes = words.subList(0, 1);
      no = words.subList(1, 2);
    } else {
      throw new IllegalArgumentException("give the words for true and false, such as \"Y/N\"");
    }
  }

  @Override
  public String spell(Object value) {
    return ((Boolean) value ? yes : no).get(0);
  }

  @Override
  public @Nullable Object absent() {
    return read("");
  }

  @Override
  public @Nullable Object read(byte[] utf8, int from, int to) {
    String word = decode(utf8, from, to).strip().toLowerCase(Locale.ROOT);
    if (yes.contains(word) || no.contains(word)) {
      return yes.contains(word);
    }
    if (word.isEmpty()) {
      return null;
    }
    throw invalid(utf8, from, to);
  }
}
