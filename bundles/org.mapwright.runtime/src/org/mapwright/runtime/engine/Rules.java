package org.mapwright.runtime.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Values;

/** The base of a map's generated rules, and all that generated expressions ask of the runtime. */
public abstract class Rules {
  final Context context;

  /** Ends a rule that passes a flag on from inside an expression. */
  public static final class Ended extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Flags<?> flags;

    Ended(Flags<?> flags) {
      super(null, null, false, false);
      this.flags = flags;
    }

    /** Goes on to an outer rule, unless these are the flags of the rule that is to end. */
    @SuppressWarnings("ReferenceEquality")
    public void stopAt(Flags<?> ruleFlags) {
      if (flags != ruleFlags) {
        throw this;
      }
    }
  }

  protected Rules(Context context) {
    this.context = context;
  }

  /** Fires an event. If it rejects, the expression that caused it has no value. */
  public final void fireEvent(EventType type, Place place, @Nullable Object... arguments) {
    noteEvent(type, place, arguments);
    if (type.severity().rejects()) {
      throw Failure.REPORTED;
    }
  }

  /** Fires an event and goes on, so that a validation reports all that it finds. */
  public final void noteEvent(EventType type, Place place, @Nullable Object... arguments) {
    Item item = context.current();
    item.record(new Event(type, place, item.origin, Arrays.asList(arguments), context.cause));
    context.cause = null;
  }

  /** Says what a lookup did not find, before its flag is raised. */
  protected final void noteMiss(ValueSet set, @Nullable Object... wanted) {
    context.cause = new Cause(Cause.Kind.MISSED, set.name(), Arrays.asList(wanted));
  }

  /** A field of the element that is being merged into; null if that is new. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  public final <T> @Nullable T valueOfPresent(int field, boolean optional) {
    // A row from a database may lack a value that the structure requires.
    if (!optional && requireNonNull(context.present)[field] == null) {
      throw new Failure(Fault.MISSING_VALUE);
    }
    return context.present == null ? null : (T) context.present[field];
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  public final <T> @Nullable T valueOfEnclosing(int field) {
    if (context.enclosing == null) {
      throw new Failure(Fault.NOT_ENCLOSED);
    }
    return (T) context.enclosing.get(field);
  }

  public final Boolean wasSeenBefore(String name, @Nullable Object value) {
    return requireNonNull(context.seen).ask(context.current(), name, value);
  }

  /** Counts what a translation lacks, whatever the map does about it. */
  protected final void countMiss(ValueSet set, @Nullable Object... wanted) {
    context.miss(new Cause(Cause.Kind.MISSED, set.name(), Arrays.asList(wanted)));
  }

  /** The event for a flag to which a map reacts with a severity alone. */
  public final EventType flagEvent(String rule, String flag, Severity severity) {
    return EventType.ofFlag(rule, flag, severity);
  }

  public final void ignoreFlag(String flag) {
    context.cause = null;
    context.current().trace(() -> TracedStep.remark(flag + " was raised, and is ignored", null));
  }

  public final <F> void passFlagOn(Flags<F> flags, F flag) {
    flags.raise(flag);
    throw new Ended(flags);
  }

  /** A value for a message. One that is missing must not keep the event from firing. */
  public final @Nullable Object forMessage(Supplier<?> value) {
    try {
      return value.get();
    } catch (Failure e) {
      return null;
    }
  }

  /** Calls a library function that raises {@code invalid}. */
  public final <T> @Nullable T unlessInvalid(Supplier<T> call, Runnable reaction) {
    try {
      return call.get();
    } catch (Failure e) {
      if (e.fault() != Fault.INVALID_VALUE) {
        throw e;
      }
      reaction.run();
      return null;
    }
  }

  /** Calls hand-written Java. Its flags reach the caller after it has returned. */
  public final <F, T> @Nullable T callJava(
      String rule,
      Flags<F> flags,
      @Nullable DataType result,
      Function<Flags<F>, @Nullable T> body) {
    context.use(Uses.UNKNOWN);
    List<F> raised = new ArrayList<>(0);
    T value;
    try {
      value = body.apply(raised::add);
    } catch (Failure | Directory.Pending e) {
      throw e;
    } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
      throw new Failure(Fault.JAVA_EXCEPTION, rule, e.toString());
    } finally {
      // The Java has dealt with whatever its own lookups missed.
      context.cause = null;
    }
    raised.forEach(flags::raise);
    return result == null || (value == null && !raised.isEmpty()) ? null : result.fit(value);
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  protected final <T> @Nullable T valueOfParameter(Parameter parameter) {
    context.use(Uses.parameter(parameter.name()));
    return (T) context.environment.value(parameter);
  }

  protected final ValueTable tableOf(ValueSet set) {
    context.use(Uses.allRows(set.name()));
    return context.environment.table(set);
  }

  protected final Lookup lookupIn(ValueSet set) {
    return new Lookup(set, context);
  }

  protected final Long generateKey(GeneratedKey key, Object... old) {
    return context.generate(key, Arrays.asList(old));
  }

  /** Notes the call of a rule, and says whether to trace it. */
  protected final boolean tracesCallOf(String rule) {
    if (context.notesUses()) {
      context.use(Uses.rule(rule));
    }
    return context.tracing;
  }

  /** Notes a call for {@code explain}. */
  protected final <T> @Nullable T traceCall(
      String rule, Supplier<@Nullable T> call, @Nullable Object... arguments) {
    Item item = context.current();
    String text =
        Stream.of(arguments)
            .map(Directory::describe)
            .collect(Collectors.joining(", ", rule + "(", ")"));
    try {
      T result = call.get();
      item.trace(
          () ->
              TracedStep.remark(
                  text + (result == null ? "" : " gives " + Values.literal(result)), null));
      return result;
    } catch (Failure e) {
      item.trace(() -> TracedStep.remark(text + " gives no value", null));
      throw e;
    }
  }
}
