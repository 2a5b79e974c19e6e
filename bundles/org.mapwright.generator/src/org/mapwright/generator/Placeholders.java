package org.mapwright.generator;

import java.util.List;
import java.util.regex.Matcher;
import org.mapwright.language.checks.EventChecks;
import org.mapwright.model.Event;
import org.mapwright.model.Message;
import org.mapwright.model.Variable;

/** Turns a message's named placeholders into the numbered ones of the runtime. */
public final class Placeholders {
  private Placeholders() {}

  public static String numbered(Message message) {
    List<String> names =
        ((Event) message.eContainer()).getParameters().stream().map(Variable::getName).toList();
    return EventChecks.BRACES
        .matcher(message.getText())
        .replaceAll(
            brace ->
                Matcher.quoteReplacement(
                    brace.group(1) == null
                        ? brace.group()
                        : "{" + names.indexOf(brace.group(1)) + "}"));
  }
}
