package org.mapwright.language.checks;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.xtext.validation.Check;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Signatures;
import org.mapwright.language.types.Type;
import org.mapwright.model.Event;
import org.mapwright.model.Message;
import org.mapwright.model.UserResponse;
import org.mapwright.model.Variable;
import org.mapwright.runtime.value.Spelling;
import org.mapwright.runtime.wording.Figures;

/** Events have their messages, and are given their values. */
public class EventChecks extends Checks {
  /** A doubled brace, a placeholder, or a stray brace. */
  public static final Pattern BRACES = Pattern.compile("\\{\\{|}}|\\{([^{}]*)}|[{}]");

  @Check
  public void eventsSpeakEachLanguageOfTheirMap(Event event) {
    requireDistinct(event.getParameters(), Variable::getName, "declared");
    requireDistinct(event.getMessages(), Message::getLanguage, "given");
    Set<String> missing =
        new TreeSet<>(
            map()
                .<Set<String>>once(
                    "languages",
                    () ->
                        map().all(Event.class).stream()
                            .flatMap(other -> other.getMessages().stream())
                            .map(Message::getLanguage)
                            .collect(Collectors.toSet())));
    event.getMessages().forEach(message -> missing.remove(message.getLanguage()));
    if (event.getMessages().isEmpty()) {
      report(
          Code.PLACEHOLDER,
          event.getName() + " has no message",
          "add one, such as: en \"What is wrong\"",
          event);
    } else if (!missing.isEmpty()) {
      report(
          Code.MISSING_LANGUAGE,
          event.getName()
              + " has no message in "
              + String.join(", ", missing)
              + ", as other events have",
          "add: " + missing.iterator().next() + " \"...\"",
          event);
    }
  }

  @Check
  public void messagesShowJustTheEventsValues(Message message) {
    Event event = (Event) message.eContainer();
    List<String> declared = event.getParameters().stream().map(Variable::getName).toList();
    List<String> unused = new ArrayList<>(declared);
    for (MatchResult brace : BRACES.matcher(message.getText()).results().toList()) {
      String name = brace.group(1);
      if (name == null ? brace.group().length() == 1 : !declared.contains(name)) {
        String help =
            Optional.ofNullable(name)
                .flatMap(typed -> Spelling.nearest(typed, declared))
                .map(near -> "did you mean {" + near + "}?")
                .orElse(
                    "declare it, as in "
                        + event.getName()
                        + "(name: text); write {{ and }} for braces");
        report(
            Code.PLACEHOLDER,
            brace.group() + " is no placeholder of " + event.getName(),
            help,
            message);
        return;
      }
      unused.removeIf(candidate -> candidate.equals(name));
    }
    if (!unused.isEmpty()) {
      report(
          Code.PLACEHOLDER,
          "this message lacks {" + unused.get(0) + "}",
          "show it in every language, or remove it from the event",
          message);
    }
  }

  @Check
  public void eventsAreGivenTheirValues(UserResponse response) {
    Event event = response.getEvent();
    if (!Models.resolved(event)) {
      return;
    }
    if (response.getArguments().size() != event.getParameters().size()) {
      report(
          Code.WRONG_ARGUMENTS,
          event.getName()
              + " takes "
              + Figures.count(event.getParameters().size(), "value")
              + ", not "
              + response.getArguments().size(),
          "fire it as " + Signatures.text(event.getName(), event.getParameters()),
          response);
      return;
    }
    for (int i = 0; i < event.getParameters().size(); i++) {
      Variable placeholder = event.getParameters().get(i);
      // A message can show any value of the right kind, and also a missing one.
      if (DeclaredTypes.of(placeholder.getType()) instanceof Type.Scalar type) {
        require(
            response.getArguments().get(i),
            Type.of(type.data().kind()).optional(true),
            placeholder.getName() + " of " + event.getName());
      }
    }
  }
}
