package org.mapwright.runtime.value;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Text as it stands; a pattern is a regular expression that all of it must match. */
final class TextFormat extends Format {
  private final @Nullable Pattern required;

  TextFormat(String pattern) {
    super(Kind.TEXT, pattern, "");
    if (pattern.equals(SAP_DATE) || pattern.equals(SAP_NUMBER)) {
      throw new IllegalArgumentException("declare the column as a date or a decimal");
    }
    try {
      required = pattern.isEmpty() ? null : Pattern.compile(pattern);
    } catch (PatternSyntaxException e) {
      throw new IllegalArgumentException(
          "the format of a text is a regular expression: " + e.getDescription(), e);
    }
  }

  @Override
  public Object read(byte[] utf8, int from, int to) {
    String text = decode(utf8, from, to);
    if (required != null && !required.matches(text)) {
      throw invalid(utf8, from, to);
    }
    return text;
  }
}
