package org.mapwright.portal.tracking;

import com.google.common.collect.Lists;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.portal.runs.Run;
import org.mapwright.portal.store.Audit;
import org.mapwright.portal.store.Database;
import org.mapwright.portal.store.Store;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.wording.Figures;

/** The state, owner and comments of each event code of a job. They last from run to run. */
public final class Triage {
  private static final int LONGEST_COMMENT = 10_000;

  private final Store store;
  private final Database database;
  private final Audit audit;

  /** Where a group stands. */
  public enum State {
    NEW("info"),
    ACCEPTED("plain"),
    FIXED("good"),
    RECURRING("bad");

    private final String tone;

    State(String tone) {
      this.tone = tone;
    }

    public static State of(String word) {
      return Stream.of(values())
          .filter(state -> state.word().equals(word))
          .findFirst()
          .orElseThrow(() -> new Refusal("Choose a state: new, accepted, fixed or recurring."));
    }

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }

    public String tone() {
      return tone;
    }
  }

  /** {@code since} is when the state was set; {@code owner} is empty if there is none. */
  public record Standing(String code, State state, Instant since, String owner, long comments) {}

  /** A comment, or a change of state or owner. */
  record Note(Instant at, String who, boolean comment, String text) {}

  public Triage(Store store, Audit audit) {
    this.store = store;
    this.database = store.database();
    this.audit = audit;
  }

  public Map<String, Standing> of(String job) {
    Map<String, Standing> all = new TreeMap<>();
    database.each(
        "SELECT *, (SELECT count(*) FROM note n WHERE n.job = t.job AND n.code = t.code AND comment)"
            + " AS comments FROM triage t WHERE job = ?",
        row ->
            new Standing(
                row.getString("code"),
                State.of(row.getString("state")),
                Database.instant(row, "since"),
                row.getString("owner"),
                row.getLong("comments")),
        standing -> all.put(standing.code(), standing),
        job);
    return all;
  }

  /** A code that only a trial or a failed run has fired is new. */
  public static Standing standing(Map<String, Standing> all, String code) {
    return all.getOrDefault(code, new Standing(code, State.NEW, Instant.EPOCH, "", 0));
  }

  /** Lets each complete run that has not done so yet move the states on, the oldest first. */
  public synchronized void catchUp(List<Run> newestFirst) {
    Map<String, String> seen = new HashMap<>();
    for (Run run : Lists.reverse(newestFirst)) {
      String mark = "triaged " + run.job();
      if (run.isComplete()
          && run.id().compareTo(seen.computeIfAbsent(mark, it -> store.setting(it).orElse("")))
              > 0) {
        database.atomically(
            () -> {
              fired(run, run.codes().keySet());
              gone(run);
              store.set(mark, run.id());
            });
      }
    }
  }

  /** A run that started before a group was called fixed says nothing against that. */
  public synchronized void fired(Run run, Set<String> codes) {
    Map<String, Standing> all = of(run.job());
    for (String code : codes) {
      Standing known = all.get(code);
      if (known == null) {
        move(run, code, State.NEW, "First seen in the run of ");
      } else if (known.state() == State.FIXED && known.since().isBefore(run.started())) {
        move(run, code, State.RECURRING, "Recurring: it was fixed, and is in the run of ");
      }
    }
  }

  /** Only the target can say that one of its own rejections is gone. */
  private void gone(Run run) {
    Set<String> fired = run.codes().keySet();
    for (Standing known : of(run.job()).values()) {
      boolean open = known.state() == State.NEW || known.state() == State.RECURRING;
      if (open && !fired.contains(known.code()) && !known.code().startsWith(Feedback.PREFIX)) {
        move(run, known.code(), State.FIXED, "Fixed: it is not in the run of ");
      }
    }
  }

  private void move(Run run, String code, State state, String words) {
    setState(run.job(), code, state, run.started());
    note(run.job(), code, Audit.PORTAL, false, words + run.label());
  }

  private void setState(String job, String code, State state, Instant since) {
    database.update(
        "INSERT INTO triage (job, code, state, since) VALUES (?, ?, ?, ?)"
            + " ON CONFLICT DO UPDATE SET state = excluded.state, since = excluded.since",
        job,
        code,
        state.word(),
        since);
  }

  /**
   * Null leaves the state or the owner as it is, whatever someone else has made of it meanwhile.
   */
  public synchronized void update(
      String who,
      String job,
      String code,
      @Nullable State state,
      @Nullable String owner,
      String comment) {
    if (comment.length() > LONGEST_COMMENT) {
      throw new Refusal(
          "A comment has at most " + Figures.count(LONGEST_COMMENT, "character") + ".");
    }
    Standing before = standing(of(job), code);
    database.atomically(
        () -> {
          setState(job, code, before.state(), before.since());
          if (state != null) {
            setState(job, code, state, audit.clock().instant());
            changed(who, job, code, "Set the state to " + state.word());
          }
          if (owner != null) {
            database.update(
                "UPDATE triage SET owner = ? WHERE job = ? AND code = ?", owner, job, code);
            changed(
                who,
                job,
                code,
                owner.isEmpty() ? "Removed the owner" : "Made " + owner + " the owner");
          }
          if (!comment.isBlank()) {
            note(job, code, who, true, comment.strip());
            audit.note(who, "commented", job + ": " + code, "");
          }
        });
  }

  private void changed(String who, String job, String code, String words) {
    note(job, code, who, false, words);
    audit.note(who, "changed a group", job + ": " + code, words);
  }

  private void note(String job, String code, String who, boolean comment, String text) {
    database.update(
        "INSERT INTO note (job, code, at, who, comment, text) VALUES (?, ?, ?, ?, ?, ?)",
        job,
        code,
        audit.clock().instant(),
        who,
        comment,
        text);
  }

  /** The newest first. */
  List<Note> notes(String job, String code) {
    return database.list(
        "SELECT * FROM note WHERE job = ? AND code = ? ORDER BY id DESC",
        row ->
            new Note(
                Database.instant(row, "at"),
                row.getString("who"),
                row.getBoolean("comment"),
                row.getString("text")),
        job,
        code);
  }
}
