package org.mapwright.runtime.descriptor;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;

/** What a cell must look like. Between slashes it may match anywhere, as in PHP; else all must. */
public record Regexp(String written, Pattern pattern, boolean anywhere) {
  /** Throws an IllegalArgumentException that says what is wrong with it. */
  static Regexp of(String written) {
    boolean delimited = written.matches("(?s)/.*/[a-zA-Z]*");
    int end = written.lastIndexOf('/');
    String flags = delimited ? written.substring(end + 1).replaceAll("[uD]", "") : "";
    if (!flags.matches("[ims]*")) {
      throw new IllegalArgumentException("after its last slash only i, m, s and u can follow");
    }
    String body = delimited ? written.substring(1, end) : written;
    try {
      return new Regexp(
          written, Pattern.compile(flags.isEmpty() ? body : "(?" + flags + ")" + body), delimited);
    } catch (PatternSyntaxException e) {
      throw new IllegalArgumentException(e.getDescription(), e);
    }
  }

  void check(String cell) {
    if (!(anywhere ? pattern.matcher(cell).find() : pattern.matches(cell))) {
      throw new Failure(Fault.INVALID_VALUE, cell, written);
    }
  }
}
