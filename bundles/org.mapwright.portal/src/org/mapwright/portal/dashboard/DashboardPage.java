package org.mapwright.portal.dashboard;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.mapwright.portal.maps.Catalogue;
import org.mapwright.portal.runs.Delivered;
import org.mapwright.portal.runs.Plot;
import org.mapwright.portal.runs.Proof;
import org.mapwright.portal.runs.Run;
import org.mapwright.portal.store.Audit;
import org.mapwright.portal.store.Store;
import org.mapwright.portal.tracking.Tracker;
import org.mapwright.portal.web.Choice;
import org.mapwright.portal.web.Exchange;
import org.mapwright.portal.web.Links;
import org.mapwright.portal.web.Need;
import org.mapwright.portal.web.Reply;
import org.mapwright.portal.web.Route;
import org.mapwright.portal.web.Words;
import org.mapwright.project.runs.RunResult;

/** The latest complete run of a job, against a baseline and over time. */
public record DashboardPage(Tracker tracker, Store store, Audit audit) {
  /** A code whose count differs from the baseline's. */
  record Moved(String code, String title, String href, long before, long now) {
    String change() {
      return Words.change(now - before);
    }

    String word() {
      if (before == 0 || now == 0) {
        return before == 0 ? "new" : "gone";
      }
      return now > before ? "more" : "fewer";
    }

    boolean worse() {
      return now > before;
    }
  }

  public List<Route> routes() {
    return List.of(
        Route.get("/", Need.VIEWER, this::page), Route.post("/baseline", Need.OPERATOR, this::pin));
  }

  private Reply page(Exchange exchange) {
    List<Run> all = tracker.history().all();
    List<String> jobs = all.stream().filter(Run::isComplete).map(Run::job).distinct().toList();
    if (jobs.isEmpty()) {
      return Reply.page("no-runs", "Dashboard").with("newest", all.isEmpty() ? null : all.get(0));
    }
    String job = jobs.contains(exchange.field("job")) ? exchange.field("job") : jobs.get(0);
    List<Run> ofJob = all.stream().filter(run -> run.job().equals(job) && !run.isTrial()).toList();
    List<Run> runs = ofJob.stream().filter(Run::isComplete).toList();
    Run run = runs.get(0);
    List<Run> earlier = runs.subList(1, runs.size());
    String pinned = store.setting("baseline " + job).orElse("");
    Run baseline =
        Stream.of(exchange.field("baseline"), pinned)
            .flatMap(id -> runs.stream().filter(it -> it.id().equals(id)))
            .findFirst()
            .orElse(earlier.isEmpty() ? null : earlier.get(0));
    Catalogue catalogue = tracker.maps().get();
    return Reply.page("dashboard", "Dashboard")
        .with("jobs", Choice.among(new TreeSet<>(jobs), job))
        .with("run", run)
        .with("newest", ofJob.get(0).isComplete() ? null : ofJob.get(0))
        .with("errors", (long) catalogue.errors().size())
        .with("baseline", baseline)
        .with("baselines", Run.choices(runs, baseline, false))
        .with("pinned", baseline != null && baseline.id().equals(pinned))
        .with("total", Delivered.of("", 0, run, baseline, run.roots()))
        .with("objects", Delivered.byType(run, baseline, catalogue))
        .with(
            "eventChange",
            baseline == null ? "" : Words.change(run.eventCount() - baseline.eventCount()))
        .with("moved", baseline == null ? List.of() : moved(run, baseline, exchange.language()))
        .with("proof", Proof.of(run, exchange.person()))
        .with("plots", plots(runs));
  }

  private List<Moved> moved(Run run, Run baseline, String language) {
    Map<String, Long> now = run.codes();
    Map<String, Long> before = baseline.codes();
    return Stream.concat(now.keySet().stream(), before.keySet().stream())
        .distinct()
        .map(
            code ->
                new Moved(
                    code,
                    tracker.title(code, language),
                    Tracker.href(run, code),
                    before.getOrDefault(code, 0L),
                    now.getOrDefault(code, 0L)))
        .filter(it -> it.before != it.now)
        .sorted(
            Comparator.comparing((Moved it) -> it.before != 0)
                .thenComparing(it -> it.before - it.now))
        .toList();
  }

  private static List<Plot> plots(List<Run> runs) {
    Map<String, ToDoubleFunction<Run>> shares = new LinkedHashMap<>();
    Run latest = runs.get(0);
    latest.roots().stream()
        .filter(type -> latest.fates(List.of(type)).inScope() > 0)
        .sorted(Comparator.comparingDouble(type -> latest.fates(List.of(type)).percent()))
        .forEach(type -> shares.put(type, run -> run.fates(List.of(type)).percent()));
    Map<String, ToLongFunction<Run>> events = new LinkedHashMap<>();
    events.put("Rejecting", run -> count(run, "rejects"));
    events.put("Warnings", run -> count(run, "warning"));
    return Stream.of(
            Plot.ofShares("Share delivered in each run", runs, shares),
            Plot.ofCounts("Events in each run", runs, events))
        .filter(Objects::nonNull)
        .toList();
  }

  private static long count(Run run, String severity) {
    return run.events().stream()
        .filter(event -> event.severity().startsWith(severity))
        .mapToLong(RunResult.EventCount::count)
        .sum();
  }

  private Reply pin(Exchange exchange) {
    Run run = tracker.history().get(exchange.field("baseline"));
    boolean unpin = exchange.has("unpin");
    audit.change(
        exchange.who(),
        unpin ? "released the baseline" : "set the baseline",
        "job " + run.job(),
        run.id(),
        () -> store.set("baseline " + run.job(), unpin ? "" : run.id()));
    return new Reply.Redirect(
        Links.query("/", "job", run.job()),
        unpin ? "The baseline is the previous run again." : "This is now everyone's baseline.");
  }
}
