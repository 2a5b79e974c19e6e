package org.mapwright.runtime.engine;

import java.util.function.Consumer;
import org.mapwright.runtime.value.Failure;

/** One thing that is done for each object or source row. */
@FunctionalInterface
interface Step<S extends Scope> {
  void run(S scope);

  /** Calls a rule for its flags. */
  @SuppressWarnings("unchecked")
  static <S extends Scope> Step<S> check(String rule, Place place, Consumer<? extends Scope> call) {
    return scope -> {
      Item owner = scope.owner();
      scope.context.current = owner;
      try {
        ((Consumer<Scope>) call).accept(scope);
      } catch (Failure failure) {
        owner.report(failure, rule, place);
      }
    };
  }
}
