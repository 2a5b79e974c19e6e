package org.mapwright.language.ide.assist;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/**
 * Text to insert, with the parts that the user then steps through and overwrites. Lines after the
 * first are indented relative to the first; see {@link #indented}.
 */
public record Snippet(String text, List<Snippet.Field> fields) {
  private static final String MARK = "\0";

  /** Part of the snippet's text, which may be empty. */
  public record Field(int offset, int length) {}

  /** Marks a field in the text for {@link #of}. */
  static String field(String content) {
    return MARK + content + MARK;
  }

  static Snippet of(String marked) {
    StringBuilder text = new StringBuilder();
    List<Field> fields = new ArrayList<>();
    boolean inField = false;
    for (String part : marked.split(MARK, -1)) {
      if (inField) {
        fields.add(new Field(text.length(), part.length()));
      }
      text.append(part);
      inField = !inField;
    }
    return new Snippet(text.toString(), fields);
  }

  /** With each line break replaced by the file's own and the indentation of the caret's line. */
  public Snippet indented(String separator, String indentation) {
    return of(
        render(plain -> plain, (number, content) -> field(content))
            .replace("\n", separator + indentation));
  }

  /** Spells the text between the fields, and each field with its number from 1. */
  public String render(UnaryOperator<String> plain, BiFunction<Integer, String, String> field) {
    StringBuilder result = new StringBuilder();
    int copied = 0;
    int number = 1;
    for (Field next : fields) {
      result.append(plain.apply(text.substring(copied, next.offset())));
      copied = next.offset() + next.length();
      result.append(field.apply(number++, text.substring(next.offset(), copied)));
    }
    return result.append(plain.apply(text.substring(copied))).toString();
  }
}
