package org.mapwright.language.ide.assist;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.ide.live.Link;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.live.Slice;
import org.mapwright.language.ide.navigation.Descriptions;
import org.mapwright.language.ide.syntax.Reading;
import org.mapwright.language.ide.text.Token;
import org.mapwright.language.ide.text.Tokenizer;
import org.mapwright.model.Event;
import org.mapwright.model.Routine;

/**
 * The signature of the call that is being typed.
 *
 * @param parameters each as it stands in the label
 * @param active the index of the argument at the caret, which may be one too many
 */
public record CallHint(String label, List<String> parameters, int active, String documentation) {
  /** Goes by the tokens, as a call that is being typed rarely parses. */
  public static Optional<CallHint> at(LiveModel model, String file, int offset) {
    return Caret.at(model, file, offset).flatMap(caret -> at(model, caret));
  }

  private static Optional<CallHint> at(LiveModel model, Caret caret) {
    List<Token> tokens = Tokenizer.code(caret.slice().source().substring(0, caret.start()));
    int depth = 0;
    int commas = 0;
    for (int i = tokens.size() - 1; i > 0 && tokens.get(i).nesting() == 0; i--) {
      Token token = tokens.get(i);
      depth += (token.is(")") ? 1 : 0) - (token.is("(") ? 1 : 0);
      commas += depth == 0 && token.is(",") ? 1 : 0;
      if (depth < 0 && Reading.isName(tokens.get(i - 1))) {
        return of(model, caret.slice(), tokens.get(i - 1), commas);
      }
      if (depth < 0) {
        depth = 0;
        commas = 0;
      }
    }
    return Optional.empty();
  }

  private static Optional<CallHint> of(LiveModel model, Slice slice, Token name, int active) {
    Caret caret = new Caret(slice, name.offset(), name.offset(), name.end());
    return Probe.at(model, caret).stream()
        .flatMap(probe -> probe.ask(link -> hints(link, name.name(), active)).stream())
        .findFirst();
  }

  private static List<CallHint> hints(Link link, String name, int active) {
    EObject called = link.scope().find(name);
    if (!(called instanceof Routine || called instanceof Event)) {
      return List.of();
    }
    return List.of(
        new CallHint(
            name + Descriptions.detail(called),
            Descriptions.parameters(called).stream()
                .map(parameter -> parameter.getName() + ": " + Descriptions.typeText(parameter))
                .toList(),
            active,
            Models.documentation(called)));
  }
}
