package org.mapwright.runtime.value;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value could not be computed. The statement that needed it turns this into an event. */
public final class Failure extends RuntimeException {
  /** An event has already said why the value is missing, so nothing more is to be reported. */
  @SuppressWarnings("StaticAssignmentOfThrowable") // Has no stack trace: it only steers control.
  public static final Failure REPORTED = new Failure(Fault.MISSING_VALUE);

  private static final long serialVersionUID = 1;

  private final Fault fault;
  private final transient @Nullable Object[] details;

  public Failure(Fault fault, @Nullable Object... details) {
    super(null, null, false, false);
    this.fault = fault;
    this.details = details;
  }

  public Fault fault() {
    return fault;
  }

  @SuppressWarnings("ReferenceEquality")
  public boolean isReported() {
    return this == REPORTED;
  }

  /** The values for the fault's message, led by the name of the field that failed. */
  public List<@Nullable Object> arguments(String field) {
    List<@Nullable Object> arguments = new ArrayList<>();
    arguments.add(field);
    Collections.addAll(arguments, details);
    return arguments;
  }

  /** The English message. */
  public String describe(String field) {
    return Fault.fill(requireNonNull(fault.messages().get("en")), arguments(field))
        + Unseen.in(Arrays.asList(details), "en");
  }
}
