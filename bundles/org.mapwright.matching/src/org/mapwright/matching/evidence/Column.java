package org.mapwright.matching.evidence;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.matching.Field;
import org.mapwright.matching.words.Glossary;
import org.mapwright.matching.words.Phrase;
import org.mapwright.matching.words.Word;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Kind;

/** A column among the others of its table, prepared for many comparisons. */
final class Column {

  /** A name that ends so says when something happened, unless its type tells otherwise. */
  private static final Set<String> EVENTS =
      Set.of(
          "start",
          "begin",
          "stop",
          "end",
          "since",
          "until",
          "opened",
          "closed",
          "created",
          "updated",
          "modified",
          "born",
          "died",
          "due",
          "expiration");

  final Field field;
  final Phrase name;
  final Phrase description;
  final Sample sample;
  final Sort sort;

  /** The words of the name, and those that its values imply. */
  final Word[] words;

  /** How much each word says about this column. They add up to 1. */
  final double[] weights;

  final @Nullable Word head;

  /** The parts of the name, without a prefix that all columns of the table have. */
  List<String> ownParts;

  Column(Field field, Glossary glossary) {
    this.field = field;
    name = glossary.phrase(field.name());
    description = glossary.phrase(field.description());
    sample = new Sample(field.values());
    head = name.head();
    ownParts = name.parts();
    List<Word> all = new ArrayList<>(name.words());
    DataType type = field.type();
    boolean dated =
        type == null
            ? EVENTS.contains(name.last())
            : type.kind() == Kind.DATE || type.kind() == Kind.TIMESTAMP;
    if (dated && Sort.MOMENT.words.stream().noneMatch(name::has)) {
      all.add(glossary.word("date"));
    }
    if (sample.isUuid && Sort.IDENTIFIER.words.stream().noneMatch(name::has)) {
      all.add(glossary.word("identifier"));
    }
    words = all.toArray(Word[]::new);
    weights = new double[words.length];
    sort = dated ? Sort.MOMENT : Sort.of(all);
  }

  void weigh(ToDoubleFunction<Word> weight) {
    double sum = Stream.of(words).mapToDouble(weight).sum();
    Arrays.setAll(weights, i -> weight.applyAsDouble(words[i]) / sum);
  }
}
