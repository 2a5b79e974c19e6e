package org.mapwright.portal.runs;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mapwright.portal.access.Person;
import org.mapwright.portal.web.Choice;
import org.mapwright.portal.web.Links;
import org.mapwright.portal.web.Words;
import org.mapwright.project.runs.ArchivedRun;
import org.mapwright.project.runs.RunResult;
import org.mapwright.project.runs.RunStatus;

/**
 * A run, with what pages say of it.
 *
 * @param result null unless it wrote its output
 * @param roots the names of its root objects' types
 */
public record Run(ArchivedRun archived, @Nullable RunResult result, List<String> roots) {
  /** What became of the objects of one type, or of several. */
  public record Fates(long delivered, long rejected, long filtered) {
    public long inScope() {
      return delivered + rejected;
    }

    public String share() {
      return Words.share(delivered, inScope());
    }

    public double percent() {
      return inScope() == 0 ? 0 : 100.0 * delivered / inScope();
    }
  }

  public String id() {
    return archived.id();
  }

  public String job() {
    return archived.job();
  }

  public String href() {
    return Links.path("/runs", id());
  }

  public String tracking() {
    return Links.query("/tracking", "run", id());
  }

  public Instant started() {
    return archived.started();
  }

  public String label() {
    return Words.exact(started()) + (isTrial() ? " (trial)" : "");
  }

  public String by() {
    return archived.record().startedBy();
  }

  public String status() {
    return archived.status().words();
  }

  /** The colour of its status. */
  public String tone() {
    return switch (archived.status()) {
      case RUNNING -> "info";
      case PASSED -> "good";
      case REJECTIONS -> "warn";
      case UNRECONCILED, FAILED -> "bad";
      case CANCELLED, INTERRUPTED -> "plain";
    };
  }

  public boolean isRunning() {
    return archived.status() == RunStatus.RUNNING;
  }

  public boolean isTrial() {
    return archived.isTrial();
  }

  public boolean hasResult() {
    return result != null;
  }

  /** Whether it shows the state of its job: it took all objects, and wrote its output. */
  public boolean isComplete() {
    return hasResult() && !isTrial();
  }

  public boolean hasEvents() {
    return !isRunning() && (hasResult() || archived.events().isPresent());
  }

  public String duration() {
    return archived.duration().map(Words::duration).orElse("");
  }

  /** Why it did not pass. An error may quote a cell, and a difference may name a group. */
  public String message(Person reader) {
    String message = archived.record().message();
    return reader.seesData() || message.isEmpty() || archived.status().hasOutput()
        ? message
        : "The reason may quote customer data, which you do not have the right to see.";
  }

  public List<String> types() {
    return result == null ? List.of() : List.copyOf(result.objects().keySet());
  }

  /** Orphans and unreadable rows count as rejected. */
  public Fates fates(List<String> types) {
    long rejected =
        count(types, "rejected") + count(types, "orphaned") + count(types, "unreadable");
    return new Fates(count(types, "delivered"), rejected, count(types, "filtered"));
  }

  public Fates ofRoots() {
    return fates(roots);
  }

  private long count(List<String> types, String fate) {
    Map<String, Map<String, Long>> objects = result == null ? Map.of() : result.objects();
    return types.stream()
        .mapToLong(type -> objects.getOrDefault(type, Map.of()).getOrDefault(fate, 0L))
        .sum();
  }

  public List<RunResult.EventCount> events() {
    return result == null ? List.of() : result.events();
  }

  public long eventCount() {
    return result == null ? 0 : result.eventCount();
  }

  /** How often each code fired. */
  public Map<String, Long> codes() {
    Map<String, Long> codes = new LinkedHashMap<>();
    events().forEach(event -> codes.merge(event.code(), event.count(), Long::sum));
    return codes;
  }

  public static List<Choice> choices(List<Run> runs, @Nullable Run chosen, boolean withJob) {
    return runs.stream()
        .map(
            run ->
                new Choice(
                    run.id(),
                    (withJob ? run.job() + " · " : "") + run.label(),
                    chosen != null && run.id().equals(chosen.id())))
        .toList();
  }
}
