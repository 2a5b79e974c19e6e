package org.mapwright.language;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.mapwright.language.checks.Code;
import org.mapwright.runtime.value.Secrets;

/** A file's text, in which the line of any offset is found quickly. */
public final class SourceText {
  private final String file;
  private final String text;
  private final int[] lineStarts;
  private final int lastVisible;

  public SourceText(String file, String text) {
    this.file = file;
    this.text = text;
    lineStarts =
        IntStream.rangeClosed(0, text.length())
            .filter(at -> at == 0 || text.charAt(at - 1) == '\n')
            .toArray();
    lastVisible = text.stripTrailing().length() - 1;
  }

  public Finding finding(Remark remark) {
    return finding(
        remark.code(),
        remark.error(),
        remark.message(),
        remark.help(),
        remark.offset(),
        remark.length());
  }

  /** Where a finding of this text starts. */
  public int offset(Finding finding) {
    return lineStarts[finding.line() - 1] + finding.column() - 1;
  }

  Finding finding(Code code, boolean error, String message, String help, int offset, int length) {
    int at = Math.max(0, Math.min(offset, lastVisible));
    int found = Arrays.binarySearch(lineStarts, at);
    int line = found < 0 ? -found - 2 : found;
    int start = lineStarts[line];
    int end = line + 1 < lineStarts.length ? lineStarts[line + 1] : text.length();
    String source = Secrets.maskedInMap(text.substring(start, end).stripTrailing());
    int marked = Math.max(1, Math.min(length, start + source.length() - at));
    return new Finding(code, error, message, help, file, line + 1, at - start + 1, marked, source);
  }
}
