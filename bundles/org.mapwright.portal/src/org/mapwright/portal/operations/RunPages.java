package org.mapwright.portal.operations;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.mapwright.portal.maps.CurrentMaps;
import org.mapwright.portal.maps.JobCard;
import org.mapwright.portal.maps.Wordings;
import org.mapwright.portal.runs.Delivered;
import org.mapwright.portal.runs.History;
import org.mapwright.portal.runs.Proof;
import org.mapwright.portal.runs.Run;
import org.mapwright.portal.store.Audit;
import org.mapwright.portal.tracking.Feedback;
import org.mapwright.portal.tracking.Occurrence;
import org.mapwright.portal.web.Choice;
import org.mapwright.portal.web.Denial;
import org.mapwright.portal.web.Exchange;
import org.mapwright.portal.web.Links;
import org.mapwright.portal.web.Need;
import org.mapwright.portal.web.Paging;
import org.mapwright.portal.web.Reply;
import org.mapwright.portal.web.Route;
import org.mapwright.portal.web.Words;
import org.mapwright.project.runs.ArchivedRun;
import org.mapwright.project.runs.RunRecord;

/** The archive, each run's page, and the page of an order that has no run yet. */
public record RunPages(
    History history,
    CurrentMaps maps,
    RunQueue queue,
    SignOffs signOffs,
    Feedback feedback,
    Audit audit) {
  private static final int PAGE = 25;
  private static final String DEFINITION = "definition/";

  record FileLine(String name, String size, String href) {}

  record Read(String name, String size, String sha256) {}

  record Value(String name, @Nullable String value) {}

  record Step(String phase, int percent) {}

  record Happened(String code, String severity, String tone, String object, String text) {}

  public List<Route> routes() {
    return List.of(
        Route.get("/runs", Need.VIEWER, this::list),
        Route.get("/runs/orders/{order}", Need.VIEWER, this::order),
        Route.post("/runs/orders/{order}/cancel", Need.OPERATOR, this::cancelOrder),
        Route.get("/runs/{run}", Need.VIEWER, this::run),
        Route.post(
            "/runs/{run}/cancel",
            Need.OPERATOR,
            exchange ->
                new Reply.Redirect(cancel(exchange).href(), "The run has been asked to stop.")),
        Route.get("/runs/{run}/file", Need.VIEWER.withData(), this::download),
        Route.get(Route.API + "/runs/{run}/file", Need.VIEWER.withData(), this::download));
  }

  private Reply list(Exchange exchange) {
    List<Run> all = history.all();
    String job = exchange.field("job");
    List<Run> runs = all.stream().filter(run -> job.isEmpty() || run.job().equals(job)).toList();
    List<Run> complete = runs.stream().filter(Run::hasResult).toList();
    Paging paging = new Paging(exchange, runs.size(), PAGE, Links.query("/runs", "job", job));
    return Reply.page("runs", "Runs")
        .with("runs", paging.of(runs))
        .with("paging", paging)
        .with("jobs", Choice.among(new TreeSet<>(all.stream().map(Run::job).toList()), job))
        .with("orders", queue.open().stream().filter(Order::isWaiting).toList())
        .with("unreadable", history.unreadable())
        .with("comparable", complete.size() > 1 && exchange.person().seesData())
        .with("befores", Run.choices(complete, complete.size() > 1 ? complete.get(1) : null, true))
        .with("afters", Run.choices(complete, null, true));
  }

  private Reply order(Exchange exchange) {
    Order order = queue.get(exchange.variable("order"));
    boolean open = order.isOpen();
    List<Run> runs = order.runs(history);
    if (!order.chain() && !runs.isEmpty()) {
      return Reply.redirect(runs.get(0).href());
    }
    Run running = runs.stream().filter(Run::isRunning).findFirst().orElse(null);
    return live(
            Reply.page("order", (order.chain() ? "Chain to " : "Run of ") + order.job()),
            running,
            exchange)
        .with("order", order)
        .with("open", open)
        .with("runs", runs);
  }

  private Reply cancelOrder(Exchange exchange) {
    Order order = queue.get(exchange.variable("order"));
    queue.cancel(exchange.who(), order);
    return Reply.redirect(order.href());
  }

  /** Works on a run of any process. */
  public Run cancel(Exchange exchange) {
    Run run = history.get(exchange.variable("run"));
    run.archived().cancel();
    audit.note(exchange.who(), "cancelled", "run " + run.id(), "");
    return run;
  }

  private Reply run(Exchange exchange) {
    Run run = history.get(exchange.variable("run"));
    RunRecord record = run.archived().record();
    Map<String, Path> files = run.isRunning() ? Map.of() : files(run);
    Run previous =
        history.of(run.job()).stream()
            .filter(it -> it.isComplete() && it.id().compareTo(run.id()) < 0)
            .findFirst()
            .orElse(null);
    return live(Reply.page("run", run.job()), run, exchange)
        .with("run", run)
        .with("message", run.message(exchange.person()))
        .with("trial", exchange.person().seesData() ? record.trial() : "")
        .with("jobHref", maps.get().findJob(run.job()).map(JobCard::href).orElse(""))
        .with(
            "compare",
            previous == null || !run.hasResult()
                ? ""
                : Links.query("/runs/compare", "before", previous.id(), "after", run.id()))
        .with("objects", Delivered.byType(run, run.isTrial() ? null : previous, maps.get()))
        .with("proof", Proof.of(run, exchange.person()))
        .with(
            "parameters",
            record.parameters().entrySet().stream()
                .map(it -> new Value(it.getKey(), it.getValue()))
                .toList())
        .with(
            "inputs",
            record.inputs().stream()
                .map(it -> new Read(run.archived().nameOf(it), Words.size(it.size()), it.sha256()))
                .toList())
        .with("outputs", lines(run, files, false))
        .with("definition", lines(run, files, true))
        .with("signOffs", signOffs.of(run))
        .with("fingerprint", signOffs.signer().fingerprint())
        .with("feedback", feedback.files(run));
  }

  private Reply.Page live(Reply.Page page, @Nullable Run run, Exchange exchange) {
    Optional<ArchivedRun> running =
        Optional.ofNullable(run).filter(Run::isRunning).map(Run::archived);
    return page.with(
            "step",
            running
                .flatMap(ArchivedRun::progress)
                .map(it -> new Step(it.phase(), (int) (100 * it.done())))
                .orElse(null))
        .with(
            "latest",
            running.flatMap(ArchivedRun::events).map(Tail::of).orElse(List.of()).stream()
                .map(event -> happened(event, exchange))
                .toList());
  }

  private Happened happened(Occurrence event, Exchange exchange) {
    Wordings wordings = maps.get().wordings();
    boolean data = exchange.person().seesData();
    return new Happened(
        event.code(),
        event.severity(),
        event.tone(),
        data ? event.object() + " " + event.key() : event.object(),
        data
            ? event.say(wordings, exchange.language())
            : wordings.pattern(event.code(), exchange.language()));
  }

  /** All that can be downloaded. A request only ever picks one of these, and never names a path. */
  private static Map<String, Path> files(Run run) {
    Map<String, Path> files = new TreeMap<>();
    Path output = run.archived().output();
    run.archived()
        .record()
        .files()
        .forEach(file -> files.put(file.name(), output.resolve(file.name())));
    run.archived().definitionFiles().forEach((name, file) -> files.put(DEFINITION + name, file));
    return files;
  }

  private static List<FileLine> lines(Run run, Map<String, Path> files, boolean definition) {
    return files.entrySet().stream()
        .filter(file -> file.getKey().startsWith(DEFINITION) == definition)
        .map(
            file ->
                new FileLine(
                    file.getKey().substring(definition ? DEFINITION.length() : 0),
                    Words.size(file.getValue().toFile().length()),
                    Links.query(run.href() + "/file", "name", file.getKey())))
        .toList();
  }

  private Reply download(Exchange exchange) {
    Run run = history.get(exchange.variable("run"));
    Path file = files(run).get(exchange.field("name"));
    if (file == null || !Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      throw Denial.notFound("such file in this run");
    }
    audit.note(exchange.who(), "downloaded", "run " + run.id(), exchange.field("name"));
    return new Reply.Download(String.valueOf(file.getFileName()), out -> Files.copy(file, out));
  }
}
