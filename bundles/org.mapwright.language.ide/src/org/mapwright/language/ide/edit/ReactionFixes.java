package org.mapwright.language.ide.edit;

import com.google.common.base.CaseFormat;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.mapwright.language.Words;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.navigation.Descriptions;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.ide.text.Edit;
import org.mapwright.language.types.Type;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Call;
import org.mapwright.model.Event;
import org.mapwright.model.Expression;
import org.mapwright.model.Match;
import org.mapwright.model.Message;
import org.mapwright.model.Named;
import org.mapwright.model.Reaction;
import org.mapwright.model.Relationship;
import org.mapwright.model.Rule;
import org.mapwright.model.UserResponse;
import org.mapwright.model.Value;
import org.mapwright.runtime.value.Kind;

/** Reacts to flags, and declares the events to react with. */
final class ReactionFixes {
  private final Analysis analysis;
  private final Edits edits;

  ReactionFixes(LiveModel model) {
    this.analysis = model.analysis();
    this.edits = new Edits(model);
  }

  /** Takes a call or a relationship. */
  List<Change> react(EObject place) {
    Named raiser = place instanceof Call call ? call.getRoutine() : (Named) place;
    List<String> open = new ArrayList<>(Descriptions.flags(raiser));
    Models.only(Reaction.class, place.eContents())
        .forEach(it -> open.remove(it.getFlag().getName()));
    List<Change> fixes = new ArrayList<>();
    for (String flag : open) {
      fixes.add(withNewEvent(place, raiser, flag));
      for (String response : responses(place, flag)) {
        fixes.add(new Change("On " + flag + ": " + response, reaction(place, flag, response)));
      }
    }
    return fixes;
  }

  private static List<String> responses(EObject place, String flag) {
    List<String> responses = new ArrayList<>(List.of("rejects root", "warning", "ignore"));
    BusinessObject object = Models.around(BusinessObject.class, place);
    if (object != null && !Models.isRoot(object)) {
      responses.add(1, "rejects child");
    }
    Rule rule = Models.around(Rule.class, place);
    if (rule != null && Descriptions.flags(rule).contains(flag)) {
      responses.add(0, "raise " + Words.spell(flag));
    }
    return responses;
  }

  private Edit reaction(EObject place, String flag, String response) {
    return edits.append(place, " on " + Words.spell(flag) + " " + response);
  }

  private Change withNewEvent(EObject place, Named raiser, String flag) {
    String code =
        CaseFormat.LOWER_CAMEL.to(CaseFormat.UPPER_UNDERSCORE, raiser.getName() + "_" + flag);
    while (analysis.maps().of(place).named(Event.class).containsKey(code)) {
      code += "_2";
    }
    List<Expression> given =
        place instanceof Call call
            ? call.getArguments()
            : ((Relationship) place).getMatches().stream().map(Match::getValue).toList();
    List<Expression> shown =
        given.stream()
            .filter(
                it -> Models.named(it) != null && analysis.types().of(it) instanceof Type.Scalar)
            .toList();
    return new Change(
        "On " + flag + ": the new event " + code,
        edits.declareBefore(place, event(code, shown, place)),
        reaction(place, flag, Words.spell(code) + list(shown.stream().map(Models::text).toList())));
  }

  Change createEvent(String code, UserResponse response) {
    return new Change(
        "Create the event " + code,
        edits.declareBefore(response, event(code, response.getArguments(), response)));
  }

  private String event(String code, List<Expression> arguments, EObject place) {
    Map<String, String> parameters = new LinkedHashMap<>();
    for (Expression argument : arguments) {
      Value named = Models.named(argument);
      String name =
          named != null && Models.resolved(named)
              ? named.getName().replaceAll("\\W", "_")
              : "shown";
      Kind kind =
          analysis.types().of(argument) instanceof Type.Scalar it ? it.data().kind() : Kind.TEXT;
      parameters.put(
          parameters.containsKey(name) ? name + (parameters.size() + 1) : name, kind.word());
    }
    String words = code.charAt(0) + code.substring(1).replace('_', ' ').toLowerCase(Locale.ROOT);
    String message =
        parameters.keySet().stream()
            .map(name -> "{" + name + "}")
            .collect(Collectors.joining(", ", words + (parameters.isEmpty() ? "" : ": "), ""));
    return "event "
        + Words.spell(code)
        + list(
            parameters.entrySet().stream()
                .map(it -> Words.spell(it.getKey()) + ": " + it.getValue())
                .toList())
        + " rejects root {\n"
        + languages(place).stream()
            .map(language -> "  " + Words.spell(language) + " " + Words.quote(message) + "\n")
            .collect(Collectors.joining())
        + "}";
  }

  private List<String> languages(EObject place) {
    List<String> spoken =
        analysis.maps().of(place).all(Event.class).stream()
            .flatMap(event -> event.getMessages().stream())
            .map(Message::getLanguage)
            .distinct()
            .toList();
    return spoken.isEmpty() ? List.of("en") : spoken;
  }

  private static String list(List<String> items) {
    return items.isEmpty() ? "" : "(" + String.join(", ", items) + ")";
  }
}
