package org.mapwright.portal.api;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.mapwright.portal.maps.JobCard;
import org.mapwright.portal.maps.Wordings;
import org.mapwright.portal.operations.InputFolder;
import org.mapwright.portal.operations.Launcher;
import org.mapwright.portal.operations.Order;
import org.mapwright.portal.operations.RunPages;
import org.mapwright.portal.runs.Run;
import org.mapwright.portal.tracking.Group;
import org.mapwright.portal.tracking.Tracker;
import org.mapwright.portal.web.Exchange;
import org.mapwright.portal.web.Need;
import org.mapwright.portal.web.Reply;
import org.mapwright.portal.web.Route;
import org.mapwright.project.runs.ArchivedRun;
import org.mapwright.project.runs.RunRecord;
import org.mapwright.project.runs.RunResult;
import org.mapwright.runtime.value.Values;

/** What programs can ask. Downloads and translations share their routes' code with the pages. */
public record Api(
    Tracker tracker, Launcher launcher, InputFolder inputs, RunPages pages, long largestUpload) {
  private static final int PAGE = 100;
  private static final int LARGEST_PAGE = 10_000;

  record Start(@Nullable Map<String, @Nullable String> parameters, boolean chain) {}

  record JobJson(
      String name,
      String description,
      List<String> tags,
      List<String> after,
      List<String> problems,
      List<ParameterJson> parameters) {}

  record ParameterJson(String name, String type, @Nullable String saved) {}

  record OrderJson(
      String id,
      String job,
      String state,
      boolean done,
      String problem,
      List<String> notes,
      List<RunJson> runs) {}

  record RunJson(
      String id,
      String job,
      String status,
      Instant started,
      @Nullable Instant finished,
      String startedBy,
      boolean trial,
      String message,
      ArchivedRun.@Nullable Step progress,
      Map<String, String> parameters,
      Map<String, Map<String, Long>> objects,
      Map<String, Long> events,
      List<String> files) {}

  record GroupJson(
      String code,
      String message,
      String severity,
      long events,
      long objects,
      long heldBack,
      long dependents,
      String state,
      String owner) {}

  record EventJson(
      int id,
      String code,
      String severity,
      String object,
      String key,
      String child,
      String message,
      String source,
      String map) {}

  public List<Route> routes() {
    String api = Route.API;
    return List.of(
        Route.get(
            api + "/jobs",
            Need.VIEWER,
            exchange ->
                Reply.json(
                    Map.of("jobs", tracker.maps().get().jobs().stream().map(this::job).toList()))),
        Route.post(api + "/jobs/{job}/runs", Need.OPERATOR, this::start),
        Route.of("PUT", api + "/jobs/{job}/input/{name}", Need.OPERATOR, this::upload)
            .taking(largestUpload),
        Route.get(
            api + "/orders/{order}",
            Need.VIEWER,
            exchange -> Reply.json(order(named(exchange), exchange))),
        Route.post(api + "/orders/{order}/cancel", Need.OPERATOR, this::cancel),
        Route.get(api + "/runs", Need.VIEWER, this::runs),
        Route.get(
            api + "/runs/{run}", Need.VIEWER, exchange -> Reply.json(run(run(exchange), exchange))),
        Route.post(
            api + "/runs/{run}/cancel",
            Need.OPERATOR,
            exchange -> new Reply.Json(202, run(pages.cancel(exchange), exchange))),
        Route.get(api + "/runs/{run}/groups", Need.VIEWER, this::groups),
        Route.get(api + "/runs/{run}/events", Need.VIEWER.withData(), this::events));
  }

  private JobJson job(JobCard job) {
    Map<String, String> saved = launcher.saved(job);
    return new JobJson(
        job.name(),
        job.description(),
        job.tags(),
        job.before(),
        job.problems(),
        job.parameters().stream()
            .map(it -> new ParameterJson(it.name(), it.type().toString(), saved.get(it.name())))
            .toList());
  }

  private Reply start(Exchange exchange) {
    Start start = exchange.json(Start.class);
    Map<String, String> values = new TreeMap<>();
    Optional.ofNullable(start.parameters())
        .ifPresent(given -> given.forEach((name, value) -> values.put(name, Values.text(value))));
    return new Reply.Json(
        202,
        order(
            launcher.start(exchange.who(), exchange.variable("job"), start.chain(), values),
            exchange));
  }

  private Reply upload(Exchange exchange) {
    JobCard job = tracker.maps().get().job(exchange.variable("job"));
    Path file =
        inputs.place(job, exchange.variable("name"), exchange.field("replace").equals("true"));
    inputs.put(exchange.who(), job, file, exchange::saveBody);
    return new Reply.Json(
        201, Map.of("name", String.valueOf(file.getFileName()), "size", file.toFile().length()));
  }

  private Order named(Exchange exchange) {
    return launcher.queue().get(exchange.variable("order"));
  }

  private Reply cancel(Exchange exchange) {
    launcher.queue().cancel(exchange.who(), named(exchange));
    return new Reply.Json(202, order(named(exchange), exchange));
  }

  /** The state is read before the runs, so that a finished order never shows a running run. */
  private OrderJson order(Order order, Exchange exchange) {
    boolean done = !order.isOpen();
    return new OrderJson(
        order.id(),
        order.job(),
        order.state(),
        done,
        order.problem(),
        List.copyOf(order.notes()),
        order.runs(tracker.history()).stream().map(run -> run(run, exchange)).toList());
  }

  private Reply runs(Exchange exchange) {
    String job = exchange.field("job");
    return Reply.json(
        Map.of(
            "runs",
            (job.isEmpty() ? tracker.history().all() : tracker.history().of(job))
                .stream().limit(limit(exchange)).map(run -> run(run, exchange)).toList()));
  }

  private static int limit(Exchange exchange) {
    return Math.min(LARGEST_PAGE, exchange.number("limit", PAGE));
  }

  private Run run(Exchange exchange) {
    return tracker.history().get(exchange.variable("run"));
  }

  private static RunJson run(Run run, Exchange exchange) {
    ArchivedRun archived = run.archived();
    return new RunJson(
        run.id(),
        run.job(),
        archived.status().name().toLowerCase(Locale.ROOT),
        run.started(),
        archived.finished().orElse(null),
        run.by(),
        run.isTrial(),
        run.message(exchange.person()),
        archived.progress().orElse(null),
        archived.record().parameters(),
        Optional.ofNullable(run.result()).map(RunResult::objects).orElse(Map.of()),
        run.codes(),
        archived.record().files().stream().map(RunRecord.KeptFile::name).toList());
  }

  private Reply groups(Exchange exchange) {
    Run run = run(exchange);
    List<GroupJson> groups = new ArrayList<>();
    for (Tracker.Tracked it :
        tracker.groups(run, tracker.indexes().await(run), exchange.language())) {
      Group group = it.group();
      if (group != null) {
        groups.add(
            new GroupJson(
                it.code(),
                it.title(),
                group.severity(),
                group.events(),
                group.objects(),
                group.heldBack(),
                group.dependents(),
                it.standing().state().word(),
                it.standing().owner()));
      }
    }
    return Reply.json(Map.of("groups", groups));
  }

  private Reply events(Exchange exchange) {
    Run run = run(exchange);
    launcher
        .audit()
        .note(exchange.who(), "exported events", "run " + run.id(), exchange.field("code"));
    Wordings wordings = tracker.maps().get().wordings();
    return Reply.json(
        Map.of(
            "events",
            tracker
                .indexes()
                .await(run)
                .events(exchange.field("code"), exchange.number("after", 0), limit(exchange))
                .stream()
                .map(
                    it ->
                        new EventJson(
                            it.id(),
                            it.code(),
                            it.severity(),
                            it.object(),
                            it.key(),
                            it.child(),
                            it.say(wordings, exchange.language()),
                            it.origin(),
                            it.map()))
                .toList()));
  }
}
