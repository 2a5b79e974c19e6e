package org.mapwright.connectors.write;

import java.nio.charset.Charset;
import java.util.BitSet;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Refusal;

/**
 * The characters that come back from an encoding as they went in. Asking its encoder is not enough:
 * Shift_JIS takes a yen sign, and makes a backslash of it.
 */
final class Repertoire {
  private final Charset charset;
  private final boolean unicode;
  private final BitSet held = new BitSet();

  Repertoire(Charset charset) {
    this.charset = charset;
    this.unicode = charset.name().contains("UTF-");
  }

  /** The first character of a text that the encoding lacks, in words; null if there is none. */
  @Nullable String lacking(String text) {
    for (int at = 0; !unicode && at < text.length(); ) {
      int c = text.codePointAt(at);
      if (!held.get(c)) {
        String character = Character.toString(c);
        if (!new String(character.getBytes(charset), charset).equals(character)) {
          return String.format(Locale.ROOT, "%s (U+%04X)", character, c);
        }
        held.set(c);
      }
      at += Character.charCount(c);
    }
    return null;
  }

  /** Refuses a job whose own words, such as a header, cannot be written. */
  void require(String text, String what) {
    String character = lacking(text);
    if (character != null) {
      throw new Refusal(
          "%s has the character %s, which %s lacks; change it, or the job's encoding"
              .formatted(what, character, charset.name()));
    }
  }
}
