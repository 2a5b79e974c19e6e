package org.mapwright.language.ide.live;

import org.mapwright.language.ide.text.Span;

/**
 * One declaration of a file, or the head or the end of a map, or a job. Its source is a file of its
 * own: a block of the map that holds just this declaration.
 *
 * @param head the map's opening, which is repeated before the body; empty if the body has it
 * @param body starts right after the token before it, so that it includes its comments
 * @param tail the closing brace, if the body does not have it
 */
public record Slice(Span head, Span body, String source, String tail) {
  static Slice of(String text, Span head, Span body, String tail) {
    return new Slice(head, body, head.in(text) + body.in(text) + tail, tail);
  }

  /** With more text at the end of its body. */
  public Slice stretched(String more) {
    int end = inSource(body.end());
    return new Slice(
        head,
        new Span(body.file(), body.offset(), body.length() + more.length()),
        source.substring(0, end) + more + tail,
        tail);
  }

  /** The offset in the source for one in the file. */
  public int inSource(int offset) {
    return offset - body.offset() + head.length();
  }

  /** The offset in the file for one in the source. */
  public int inFile(int offset) {
    return offset < head.length()
        ? head.offset() + offset
        : Math.min(body.end(), body.offset() + offset - head.length());
  }
}
