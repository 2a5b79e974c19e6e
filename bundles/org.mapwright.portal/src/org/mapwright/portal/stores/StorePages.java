package org.mapwright.portal.stores;

import com.google.gson.Gson;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.mapwright.console.Terminal;
import org.mapwright.portal.maps.CurrentMaps;
import org.mapwright.portal.store.Audit;
import org.mapwright.portal.store.Store;
import org.mapwright.portal.web.Background;
import org.mapwright.portal.web.Choice;
import org.mapwright.portal.web.Exchange;
import org.mapwright.portal.web.Need;
import org.mapwright.portal.web.Reply;
import org.mapwright.portal.web.Route;
import org.mapwright.project.ModelErrors;
import org.mapwright.project.stores.Rescan;
import org.mapwright.project.stores.StoreReport;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.wording.Figures;

/** Scans the stores when asked and on a schedule. It changes no map. */
public final class StorePages implements AutoCloseable {
  private static final String LAST = "last scan";
  private static final String HOURS = "scan every hours";
  private static final Gson GSON = new Gson();
  private static final List<Choice> SCHEDULES =
      List.of(
          new Choice("0", "Only when asked", false),
          new Choice("1", "Every hour", false),
          new Choice("6", "Every 6 hours", false),
          new Choice("24", "Every day", false),
          new Choice("168", "Every week", false));

  private final CurrentMaps maps;
  private final Store store;
  private final Audit audit;
  private final Consumer<Throwable> faults;
  private final ExecutorService worker = Background.thread("portal-scan");
  private final AtomicBoolean scanning = new AtomicBoolean();

  /** The form in which the last scan is stored. {@code at} is in milliseconds since 1970. */
  record Scan(long at, String by, String problem, List<Scanned> stores) {
    Instant time() {
      return Instant.ofEpochMilli(at);
    }
  }

  record Scanned(
      String name,
      String place,
      boolean automatic,
      List<String> tables,
      String problem,
      long drift,
      List<Drift> differences) {}

  record Drift(String table, String message, String verdict, String tone, String edit) {}

  public StorePages(CurrentMaps maps, Store store, Audit audit, Consumer<Throwable> faults) {
    this.maps = maps;
    this.store = store;
    this.audit = audit;
    this.faults = faults;
  }

  public List<Route> routes() {
    return List.of(
        Route.get("/stores", Need.VIEWER, this::page),
        Route.post("/stores/scan", Need.OPERATOR, this::scanNow),
        Route.post("/stores/schedule", Need.OPERATOR, this::schedule));
  }

  private Optional<Scan> last() {
    return store.setting(LAST).map(json -> GSON.fromJson(json, Scan.class));
  }

  private String hours() {
    return store.setting(HOURS).orElse("0");
  }

  private Optional<Instant> next() {
    Duration pause = Duration.ofHours(Long.parseLong(hours()));
    return pause.isZero()
        ? Optional.empty()
        : Optional.of(last().map(scan -> scan.time().plus(pause)).orElse(audit.clock().instant()));
  }

  private Reply page(Exchange exchange) {
    return Reply.page("stores", "Data stores")
        .with("scanning", scanning.get())
        .with("scan", last().orElse(null))
        .with("next", next().orElse(null))
        .with(
            "schedules",
            SCHEDULES.stream()
                .map(it -> new Choice(it.value(), it.label(), it.value().equals(hours())))
                .toList());
  }

  private Reply scanNow(Exchange exchange) {
    start(exchange.who());
    return Reply.redirect("/stores");
  }

  private Reply schedule(Exchange exchange) {
    Choice chosen =
        SCHEDULES.stream()
            .filter(it -> it.value().equals(exchange.field("hours")))
            .findFirst()
            .orElseThrow(() -> new Refusal("Choose one of the schedules."));
    audit.change(
        exchange.who(),
        "set the schedule",
        "data stores",
        chosen.label(),
        () -> store.set(HOURS, chosen.value()));
    return new Reply.Redirect("/stores", "The schedule is saved.");
  }

  public void scanIfDue() {
    if (next().filter(time -> !time.isAfter(audit.clock().instant())).isPresent()) {
      start(Audit.PORTAL);
    }
  }

  private void start(String who) {
    if (scanning.compareAndSet(false, true)) {
      worker.execute(
          () -> {
            try {
              Scan scan = scan(who);
              long drift = scan.stores.stream().mapToLong(Scanned::drift).sum();
              audit.change(
                  who,
                  "rescanned",
                  "data stores",
                  Figures.count(drift, "difference"),
                  () -> store.set(LAST, GSON.toJson(scan)));
            } finally {
              scanning.set(false);
            }
          });
    }
  }

  private Scan scan(String who) {
    long now = audit.clock().millis();
    try {
      return new Scan(
          now,
          who,
          "",
          Rescan.of(maps.refresh().files()).stores().stream().map(StorePages::scanned).toList());
    } catch (ModelErrors e) {
      return new Scan(
          now, who, "The maps have errors, which the page of the jobs lists.", List.of());
    } catch (RuntimeException e) {
      if (!(e instanceof Refusal)) {
        faults.accept(e);
      }
      return new Scan(now, who, Terminal.message(e), List.of());
    }
  }

  private static Scanned scanned(StoreReport report) {
    return new Scanned(
        report.name(),
        report.place(),
        report.automatic(),
        report.tables(),
        report.problem(),
        report.count(StoreReport.Outcome.EDITED) + report.count(StoreReport.Outcome.OPEN),
        report.differences().stream().map(StorePages::drift).toList());
  }

  private static Drift drift(StoreReport.Difference it) {
    String edit = String.join("\n", it.edit());
    return switch (it.outcome()) {
      case EDITED -> new Drift(it.table(), it.message(), "an edit can follow it", "warn", edit);
      case OPEN -> new Drift(it.table(), it.message(), "needs a decision", "bad", edit);
      case REMARK -> new Drift(it.table(), it.message(), "remark", "plain", edit);
    };
  }

  @Override
  public void close() {
    Background.stop(worker);
  }
}
