package org.mapwright.language.ide.views;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.model.Call;
import org.mapwright.model.Expression;
import org.mapwright.model.Reaction;

/**
 * A call, with each part as a map writes it.
 *
 * @param reactions the response to each flag, by the flag's name
 */
public record RuleCall(String rule, List<String> arguments, Map<String, String> reactions) {
  static @Nullable RuleCall of(Expression expression, LiveModel model) {
    if (!(expression instanceof Call call) || !isPlain(call)) {
      return null;
    }
    Map<String, String> reactions = new LinkedHashMap<>();
    for (Reaction reaction : call.getReactions()) {
      if (Models.resolved(reaction.getFlag())) {
        reactions.put(reaction.getFlag().getName(), model.text(reaction.getResponse()));
      }
    }
    return new RuleCall(
        call.getRoutine().getName(),
        call.getArguments().stream().map(model::text).toList(),
        reactions);
  }

  private static boolean isPlain(Call call) {
    return Models.resolved(call.getRoutine())
        && !call.isRunning()
        && !call.isStar()
        && call.getFilter() == null;
  }
}
