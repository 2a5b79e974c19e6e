package org.mapwright.matching.evidence;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Compares the values of the columns of two tables. */
final class ValueEvidence {
  private static final double CERTAIN = 0.88;

  private final List<Column> sources;
  private final List<Column> targets;
  private final Map<String, List<Integer>> holders = new HashMap<>();
  private int row = -1;
  private final int[] shared;
  private final double[] rarity;

  ValueEvidence(List<Column> sources, List<Column> targets) {
    this.sources = sources;
    this.targets = targets;
    shared = new int[targets.size()];
    rarity = new double[targets.size()];
    for (int t = 0; t < targets.size(); t++) {
      for (String value : targets.get(t).sample.distinct) {
        holders.computeIfAbsent(value, key -> new ArrayList<>(1)).add(t);
      }
    }
  }

  /** Counts for all targets at once, as sources are asked about one after the other. */
  private void count(int source) {
    if (row == source) {
      return;
    }
    row = source;
    Arrays.fill(shared, 0);
    Arrays.fill(rarity, 0);
    for (String value : sources.get(source).sample.distinct) {
      List<Integer> all = holders.getOrDefault(value, List.of());
      double rare = all.isEmpty() ? 0 : Sample.rarity(value) / all.size();
      for (int target : all) {
        shared[target]++;
        rarity[target] += rare;
      }
    }
  }

  /** How much the values alone speak for the pair, from 0 to 1. */
  double support(int source, int target, Remarks remarks) {
    count(source);
    Sample from = sources.get(source).sample;
    Sample to = targets.get(target).sample;
    if (from.isEmpty || to.isEmpty) {
      return named(sources.get(source), targets.get(target), remarks);
    }
    int common = shared[target];
    int fewer = Math.min(from.distinct.size(), to.distinct.size());
    double weight = rarity[target] / (rarity[target] + 0.8);
    double overlap = common == 0 ? 0 : CERTAIN * Math.sqrt((double) common / fewer) * weight;
    double look = from.likeness(to);
    double build = look == 0 ? 0 : look * (from.isPatterned() ? 0.35 : 0.1);
    if (overlap > build) {
      remarks.add(() -> common + " of " + fewer + " sampled values are in both");
      return overlap;
    }
    return look > 0.7 ? remarks.because("the values look alike", build) : build;
  }

  /** A column may be named for what it holds, as Retail/Wholesale is. */
  private double named(Column source, Column target, Remarks remarks) {
    Column bare = source.sample.isEmpty ? source : target;
    Set<String> values = (source.sample.isEmpty ? target : source).sample.distinct;
    int found = 0;
    for (String part : bare.ownParts) {
      found += values.contains(part) ? 1 : 0;
    }
    return found < 2
        ? 0
        : remarks.because(
            "one's name lists values of the other",
            CERTAIN * found / Math.max(bare.ownParts.size(), values.size() / 4.0));
  }

  /** What is left of a score, given what speaks against it in the values. */
  double doubt(int source, int target, Remarks remarks) {
    Sample from = sources.get(source).sample;
    Sample to = targets.get(target).sample;
    count(source);
    if (shared[target] == 0 && from.repeats && from.hasSeveralWords() && to.hasSeveralWords()) {
      return remarks.because("they share no value", 0.7);
    }
    return (from.isNumeric && to.isWordy) || (from.isWordy && to.isNumeric)
        ? remarks.because("one holds numbers and the other words", 0.85)
        : 1;
  }
}
