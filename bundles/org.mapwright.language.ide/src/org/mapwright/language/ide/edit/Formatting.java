package org.mapwright.language.ide.edit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.mapwright.language.Finding;
import org.mapwright.language.Workspace;
import org.mapwright.language.format.MapFormatter;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.ide.text.Edit;
import org.mapwright.language.ide.text.Token;
import org.mapwright.language.ide.text.Tokenizer;
import org.mapwright.runtime.value.Refusal;

/** Turns the formatter's text into edits of single gaps, so that carets and markers stay put. */
public final class Formatting {
  private static final String TITLE = "Format";

  private Formatting() {}

  public static Change of(String file, String text) {
    Workspace alone = new Workspace(Map.of(file, text));
    for (Finding error : alone.syntaxErrors()) {
      throw new Refusal(file + ":" + error.line() + ": " + error.message());
    }
    String formatted = MapFormatter.format(requireNonNull(alone.files().get(file)));
    List<Token> before = Tokenizer.code(text);
    List<Token> after = Tokenizer.code(formatted);
    if (before.size() != after.size()) {
      return new Change(TITLE, Edit.between(file, 0, text, formatted));
    }
    List<Edit> edits = new ArrayList<>();
    for (int i = 0; i <= before.size(); i++) {
      String old = upTo(before, i, text);
      String now = upTo(after, i, formatted);
      if (!old.equals(now)) {
        edits.add(Edit.between(file, i == 0 ? 0 : before.get(i - 1).end(), old, now));
      }
    }
    return new Change(TITLE, edits);
  }

  /** A token with the blanks and comments before it. */
  private static String upTo(List<Token> tokens, int index, String text) {
    return text.substring(
        index == 0 ? 0 : tokens.get(index - 1).end(),
        index == tokens.size() ? text.length() : tokens.get(index).end());
  }
}
