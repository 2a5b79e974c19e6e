package org.mapwright.portal.operations;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import org.mapwright.portal.runs.History;
import org.mapwright.portal.runs.Run;
import org.mapwright.portal.web.Links;

/**
 * A wish for a run of a job or of its chain, from when it is made until all its runs have ended.
 */
public final class Order {
  private final String id = UUID.randomUUID().toString();
  private final String job;
  private final boolean chain;
  private final String who;
  private final Map<String, String> settings;
  private final List<String> notes = new CopyOnWriteArrayList<>();
  private volatile State state = State.WAITING;
  private volatile boolean cancelled;
  private volatile Instant begun = Instant.MAX;
  private volatile Instant ended = Instant.MAX;
  private volatile String problem = "";

  /** How far an order is. */
  public enum State {
    WAITING,
    RUNNING,
    PASSED,
    /** A run did not pass, or could not start. */
    FAILED,
    CANCELLED
  }

  Order(String job, boolean chain, String who, Map<String, String> settings) {
    this.job = job;
    this.chain = chain;
    this.who = who;
    this.settings = settings;
  }

  public String id() {
    return id;
  }

  public String job() {
    return job;
  }

  public boolean chain() {
    return chain;
  }

  public String who() {
    return who;
  }

  public String href() {
    return Links.path("/runs/orders", id);
  }

  public String state() {
    return state.name().toLowerCase(Locale.ROOT);
  }

  public boolean isWaiting() {
    return state == State.WAITING;
  }

  public boolean isOpen() {
    return state == State.WAITING || state == State.RUNNING;
  }

  /** Why no run could start; empty if one did, as that has its own reason. */
  public String problem() {
    return problem;
  }

  /** Which jobs of the chain were skipped or left out. */
  public List<String> notes() {
    return notes;
  }

  /** The runs that it has made so far, the oldest first. */
  public List<Run> runs(History history) {
    return history.all().stream()
        .filter(
            run ->
                run.by().equals(startedBy())
                    && !run.started().isBefore(begun)
                    && !run.started().isAfter(ended))
        .sorted(Comparator.comparing(Run::id))
        .toList();
  }

  Map<String, String> settings() {
    return settings;
  }

  String startedBy() {
    return who + " (Portal)";
  }

  /** Says whether it is still wanted. */
  synchronized boolean begin() {
    if (!cancelled) {
      begun = Instant.now().truncatedTo(ChronoUnit.MILLIS);
      state = State.RUNNING;
    }
    return !cancelled;
  }

  synchronized void cancel() {
    cancelled = true;
    if (state == State.WAITING) {
      state = State.CANCELLED;
    }
  }

  void stopIfCancelled() {
    if (cancelled) {
      throw new CancellationException();
    }
  }

  void end(State outcome, String reason) {
    problem = reason;
    ended = Instant.now();
    state = outcome;
  }
}
