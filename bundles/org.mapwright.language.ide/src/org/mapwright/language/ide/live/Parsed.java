package org.mapwright.language.ide.live;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.xtext.resource.XtextResource;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.Remark;
import org.mapwright.language.Workspace;
import org.mapwright.language.checks.Code;
import org.mapwright.language.ide.syntax.Reading;
import org.mapwright.language.ide.syntax.Repair;
import org.mapwright.language.ide.text.Token;
import org.mapwright.language.ide.text.Tokenizer;

/**
 * The model of a slice. It is never the parser's guess at broken text, with parts missing: what
 * cannot be read has been left out whole.
 *
 * @param mistake the first syntax error
 * @param lost the names in what was left out
 */
record Parsed(XtextResource resource, @Nullable Remark mistake, Set<String> lost) {
  static Parsed of(Slice slice, ResourceSet resources, URI uri) {
    Remark mistake = read(slice.source(), slice, resources, uri);
    Set<String> lost = new HashSet<>();
    if (mistake != null) {
      String kept = repaired(slice).orElse("");
      if (read(kept, slice, resources, uri) != null) {
        kept = "";
        read(kept, slice, resources, uri);
      }
      for (Token token : Tokenizer.code(slice.source())) {
        if (Reading.isName(token) && !kept.startsWith(token.text(), token.offset())) {
          lost.add(token.name());
        }
      }
    }
    return new Parsed((XtextResource) resources.getResource(uri, false), mistake, lost);
  }

  private static Optional<String> repaired(Slice slice) {
    return Repair.of(slice.source(), slice.head().length(), slice.inSource(slice.body().end()))
        .map(
            text ->
                text
                    + "\n"
                    + String.join(" ", Reading.ofFile().after(Tokenizer.code(text)).ending()));
  }

  /** Adds the text to the resources, or else says what is wrong with it. */
  static @Nullable Remark read(String text, Slice slice, ResourceSet resources, URI uri) {
    Remark mistake;
    try {
      XtextResource resource = Workspace.parse(resources, uri, text);
      mistake =
          Remark.syntaxError(resource)
              .map(error -> reworded(error, slice))
              .or(() -> Remark.nestedTooDeeply(resource))
              .orElse(null);
    } catch (StackOverflowError e) {
      mistake =
          atEnd(slice, "expressions or blocks are nested too deeply", "give parts names, with let");
    }
    if (mistake != null) {
      resources.getResources().remove(resources.getResource(uri, false));
    }
    return mistake;
  }

  /** The user has not written the slice's head and tail where the parser sees them. */
  private static Remark reworded(Remark error, Slice slice) {
    for (Token token : Tokenizer.code(slice.source())) {
      if (token.text().startsWith("/*")) {
        return new Remark(
            Code.SYNTAX, true, "this comment is not closed", "end it with `*/`", token.offset(), 2);
      }
    }
    int end = slice.inSource(slice.body().end());
    if (slice.tail().isEmpty()
        || (error.offset() >= slice.head().length() && error.offset() + error.length() <= end)) {
      return error;
    }
    return Tokenizer.code(slice.source()).stream().mapToInt(Token::nesting).sum() == 0
        ? atEnd(slice, "this declaration ends too early", error.help())
        : atEnd(slice, "the braces do not match", "close each `{` with one `}`");
  }

  private static Remark atEnd(Slice slice, String message, String help) {
    return new Remark(Code.SYNTAX, true, message, help, slice.inSource(slice.body().end()) - 1, 1);
  }
}
