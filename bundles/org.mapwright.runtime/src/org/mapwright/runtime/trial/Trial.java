package org.mapwright.runtime.trial;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.mapwright.runtime.value.Refusal;

/**
 * Which roots a run takes, beside all that those depend on.
 *
 * @param sample how many roots of each type, or with {@code percent} what share of them; 0 for none
 * @param keys by the names of types, the keys of roots as events spell them
 */
public record Trial(BigDecimal sample, boolean percent, Map<String, Set<String>> keys) {
  /** Where a trial writes, within its job's output folder. */
  public static final String FOLDER = "trial";

  /** No trial: the run takes all. */
  public static final Trial NONE = new Trial(BigDecimal.ZERO, false, Map.of());

  /** {@code sample} is as people write it, such as {@code 100} or {@code 2.5%}; empty for none. */
  public static Trial of(String sample, Map<String, Set<String>> keys) {
    if (sample.isEmpty()) {
      return new Trial(BigDecimal.ZERO, false, keys);
    }
    if (!sample.matches("\\d{1,9}|(100|\\d{1,2}(\\.\\d{1,9})?)%") || sample.matches("[0.%]+")) {
      throw new Refusal(
          "a sample is a number from 1 up, or a percentage such as 2.5%, not " + sample);
    }
    return new Trial(new BigDecimal(sample.replace("%", "")), sample.endsWith("%"), keys);
  }

  /** With keys as people write them, such as {@code Customer=00417}. */
  public static Trial of(String sample, List<String> keys) {
    Map<String, Set<String>> byType = new TreeMap<>();
    for (String key : keys) {
      String[] parts = key.split("=", 2);
      if (parts.length < 2) {
        throw new Refusal(
            "name a root by its type and its key, such as Customer=00417, not " + key);
      }
      byType.computeIfAbsent(parts[0], type -> new TreeSet<>()).add(parts[1]);
    }
    return of(sample, byType);
  }

  public boolean isTrial() {
    return sample.signum() > 0 || !keys.isEmpty();
  }

  /** In words; empty for a full run. */
  public String describe() {
    List<String> parts = new ArrayList<>();
    if (sample.signum() > 0) {
      parts.add("a sample of " + sample.toPlainString() + (percent ? "%" : "") + " of each type");
    }
    new TreeMap<>(keys)
        .forEach(
            (type, chosen) ->
                parts.add(
                    type
                        + " "
                        + (chosen.size() > 5
                            ? "by " + chosen.size() + " keys"
                            : String.join(", ", new TreeSet<>(chosen)))));
    return String.join("; ", parts);
  }
}
