package org.mapwright.language.ide.text;

import com.google.common.base.Strings;

/** Replaces part of a file. An edit of a file that does not exist creates it. */
public record Edit(Span span, String text) {
  public static Edit insert(String file, int offset, String text) {
    return new Edit(new Span(file, offset, 0), text);
  }

  /** The edit from one text to another that leaves their common start and end alone. */
  public static Edit between(String file, int offset, String before, String after) {
    int start = Strings.commonPrefix(before, after).length();
    int end = Strings.commonSuffix(before.substring(start), after.substring(start)).length();
    return new Edit(
        Span.between(file, offset + start, offset + before.length() - end),
        after.substring(start, after.length() - end));
  }
}
