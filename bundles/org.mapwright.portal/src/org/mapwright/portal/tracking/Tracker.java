package org.mapwright.portal.tracking;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mapwright.portal.maps.CurrentMaps;
import org.mapwright.portal.runs.History;
import org.mapwright.portal.runs.Run;
import org.mapwright.portal.web.Denial;
import org.mapwright.portal.web.Exchange;
import org.mapwright.portal.web.Links;
import org.mapwright.portal.web.Reply;

/** Puts together what the index, the maps and the people say of a run's groups. */
public record Tracker(CurrentMaps maps, History history, Indexes indexes, Triage triage) {
  /** A group as one reader sees it. {@code group} is null if the run has no such event. */
  public record Tracked(
      String code, @Nullable Group group, Triage.Standing standing, String title, String href) {}

  /** The run that a request names, or else the newest with events. */
  public Optional<Run> chosen(Exchange exchange) {
    return exchange.field("run").isEmpty()
        ? history.all().stream().filter(Run::hasEvents).findFirst()
        : Optional.of(history.get(exchange.field("run")));
  }

  public Run required(Exchange exchange) {
    return chosen(exchange).orElseThrow(() -> Denial.notFound("run with events yet"));
  }

  /** The run's groups in their rank, and then those that only other runs of its job had. */
  public List<Tracked> groups(Run run, EventIndex index, String language) {
    triage.catchUp(history.all());
    Map<String, Triage.Standing> standings = triage.of(run.job());
    Map<String, @Nullable Group> groups = new LinkedHashMap<>();
    index.groups().forEach(group -> groups.put(group.code(), group));
    standings.keySet().forEach(code -> groups.putIfAbsent(code, null));
    return groups.entrySet().stream()
        .map(
            entry ->
                new Tracked(
                    entry.getKey(),
                    entry.getValue(),
                    Triage.standing(standings, entry.getKey()),
                    title(entry.getKey(), language),
                    href(run, entry.getKey())))
        .toList();
  }

  public String title(String code, String language) {
    return code.startsWith(Feedback.PREFIX)
        ? "Rejected by the target system"
        : maps.get().wordings().pattern(code, language);
  }

  public static String href(Run run, String code) {
    return Links.query("/tracking/group", "run", run.id(), "code", code);
  }

  public List<Said> say(List<Occurrence> events, Run run, Exchange exchange) {
    return Said.all(events, run, maps.get().wordings(), exchange.language());
  }

  /** A page that needs a run's index, or one that waits for it. */
  Reply indexed(Run run, Function<EventIndex, Reply> page) {
    return indexes
        .ask(run)
        .map(page)
        .orElseGet(() -> Reply.waiting("Tracking", "Sorting the events of this run"));
  }
}
