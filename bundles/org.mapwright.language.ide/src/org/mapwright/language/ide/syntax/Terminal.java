package org.mapwright.language.ide.syntax;

import java.util.function.Predicate;
import org.eclipse.emf.ecore.EReference;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.ide.text.Token;

/**
 * A token that the grammar asks for.
 *
 * @param example a spelling that fits; for a keyword, the only one
 * @param rule the name of the grammar's rule that asks
 * @param reference what a name here refers to, if it is no new one
 */
public record Terminal(
    String example, Predicate<Token> fits, String rule, @Nullable EReference reference) {
  /** Stands for any name. */
  public static final String NAME = "_";

  /** Whether this is a keyword made of letters, and no sign. */
  public boolean isWord() {
    return Character.isLetter(example.charAt(example.length() - 1));
  }
}
