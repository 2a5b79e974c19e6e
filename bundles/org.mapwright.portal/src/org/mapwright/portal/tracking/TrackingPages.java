package org.mapwright.portal.tracking;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.portal.access.People;
import org.mapwright.portal.access.Person;
import org.mapwright.portal.maps.Wordings;
import org.mapwright.portal.runs.Plot;
import org.mapwright.portal.runs.Run;
import org.mapwright.portal.web.Choice;
import org.mapwright.portal.web.Denial;
import org.mapwright.portal.web.Exchange;
import org.mapwright.portal.web.Links;
import org.mapwright.portal.web.Need;
import org.mapwright.portal.web.Reply;
import org.mapwright.portal.web.Route;
import org.mapwright.runtime.value.Refusal;

/** The list of a run's groups, and each group's page. */
public record TrackingPages(Tracker tracker, People people) {
  private static final int PAGE = 25;
  private static final int MOST_DEPENDENTS = 8;
  private static final List<String> STATES =
      Stream.of(Triage.State.values()).map(Triage.State::word).toList();

  record Common(String text, long count) {}

  public List<Route> routes() {
    return List.of(
        Route.get("/tracking", Need.VIEWER, this::list),
        Route.get("/tracking/group", Need.VIEWER, exchange -> group(exchange, null)),
        Route.post("/tracking/group", Need.TRANSLATOR, this::update),
        Route.get("/tracking/export", Need.VIEWER, this::export));
  }

  private Reply list(Exchange exchange) {
    return tracker
        .chosen(exchange)
        .map(run -> tracker.indexed(run, index -> list(exchange, run, index)))
        .orElseGet(() -> Reply.page("no-runs", "Tracking").with("newest", null));
  }

  private Reply list(Exchange exchange, Run run, EventIndex index) {
    String state = exchange.field("state");
    List<Tracker.Tracked> groups =
        tracker.groups(run, index, exchange.language()).stream()
            .filter(it -> state.isEmpty() || it.standing().state().word().equals(state))
            .filter(it -> !exchange.has("mine") || it.standing().owner().equals(exchange.who()))
            .toList();
    List<Group> present =
        groups.stream().map(Tracker.Tracked::group).filter(Objects::nonNull).toList();
    return Reply.page("tracking", "Tracking")
        .with("run", run)
        .with(
            "runs",
            Run.choices(
                tracker.history().all().stream().filter(Run::hasEvents).toList(), run, true))
        .with("states", Choice.among(STATES, state))
        .with("mine", exchange.has("mine"))
        .with("key", "")
        .with("filtered", exchange.has("mine") || !state.isEmpty())
        .with("present", groups.stream().filter(it -> it.group() != null).toList())
        .with("absent", groups.stream().filter(it -> it.group() == null).toList())
        .with("most", String.valueOf(present.stream().mapToLong(Group::heldBack).max().orElse(1)))
        .with("export", Links.query("/tracking/export", "run", run.id()));
  }

  private Reply group(Exchange exchange, @Nullable String problem) {
    Run run = tracker.required(exchange);
    return tracker.indexed(
        run,
        index -> {
          Reply.Page page = group(exchange, run, index);
          return problem == null ? page : page.refusing(422, problem);
        });
  }

  private Tracker.Tracked named(Exchange exchange, Run run, EventIndex index) {
    return tracker.groups(run, index, exchange.language()).stream()
        .filter(it -> it.code().equals(exchange.field("code")))
        .findFirst()
        .orElseThrow(() -> Denial.notFound("such event in " + run.job()));
  }

  private Reply.Page group(Exchange exchange, Run run, EventIndex index) {
    Tracker.Tracked tracked = named(exchange, run, index);
    String code = tracked.code();
    List<Run> runs = tracker.history().of(run.job()).stream().filter(Run::isComplete).toList();
    List<String> sets = index.setsBehind(code);
    Reply.Page page =
        Reply.page("group", code)
            .with("run", run)
            .with("it", tracked)
            .with("states", Choice.among(STATES, tracked.standing().state().word()))
            .with("owners", Choice.among(owners(tracked), tracked.standing().owner()))
            .with("comment", exchange.field("comment"))
            .with("notes", tracker.triage().notes(run.job(), code))
            .with(
                "sets",
                tracker.maps().get().translations().stream()
                    .filter(it -> sets.contains(it.name()))
                    .toList())
            .with(
                "plot",
                code.startsWith(Feedback.PREFIX)
                    ? null
                    : Plot.ofCounts(
                        "Events in each run",
                        runs,
                        Map.of(code, it -> it.codes().getOrDefault(code, 0L))))
            .with("export", Links.query("/tracking/export", "run", run.id(), "code", code));
    return exchange.person().seesData() ? withEvents(page, exchange, run, index) : page;
  }

  private Set<String> owners(Tracker.Tracked tracked) {
    Set<String> owners = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    people.all().stream().filter(Person::active).forEach(person -> owners.add(person.name()));
    owners.add(tracked.standing().owner());
    owners.remove("");
    return owners;
  }

  private Reply.Page withEvents(Reply.Page page, Exchange exchange, Run run, EventIndex index) {
    String code = exchange.field("code");
    int after = exchange.number("after", 0);
    List<Occurrence> events = index.events(code, after, PAGE + 1);
    Wordings wordings = tracker.maps().get().wordings();
    return page.with(
            "events", tracker.say(events.subList(0, Math.min(PAGE, events.size())), run, exchange))
        .with("first", after == 0 ? "" : Tracker.href(run, code))
        .with(
            "next",
            events.size() > PAGE
                ? Tracker.href(run, code) + "&after=" + events.get(PAGE - 1).id()
                : "")
        .with(
            "dependents",
            index.dependents(code, MOST_DEPENDENTS).stream().map(it -> it.link(run)).toList())
        .with(
            "common",
            index.frequent(code).stream()
                .map(it -> new Common(it.event().say(wordings, exchange.language()), it.count()))
                .toList());
  }

  private Reply update(Exchange exchange) {
    Run run = tracker.required(exchange);
    Tracker.Tracked tracked = named(exchange, run, tracker.indexes().await(run));
    String state = exchange.field("state");
    String owner = exchange.field("owner");
    try {
      if (!owner.isEmpty() && !owners(tracked).contains(owner)) {
        throw new Refusal("There is nobody called " + owner + ".");
      }
      tracker
          .triage()
          .update(
              exchange.who(),
              run.job(),
              tracked.code(),
              state.equals(exchange.field("state-was")) ? null : Triage.State.of(state),
              owner.equals(exchange.field("owner-was")) ? null : owner,
              exchange.field("comment"));
    } catch (Refusal refusal) {
      return group(exchange, refusal.getMessage());
    }
    return new Reply.Redirect(tracked.href(), "Saved.");
  }

  private Reply export(Exchange exchange) {
    Run run = tracker.required(exchange);
    EventIndex index = tracker.indexes().await(run);
    String code = exchange.field("code");
    boolean data = exchange.person().seesData();
    people
        .audit()
        .note(
            exchange.who(), data ? "exported events" : "exported groups", "run " + run.id(), code);
    EventWorkbook workbook =
        new EventWorkbook(
            tracker.groups(run, index, exchange.language()).stream()
                .filter(it -> code.isEmpty() || it.code().equals(code))
                .toList(),
            data ? index : null,
            tracker.maps().get().wordings(),
            exchange.language());
    return new Reply.Download("events-" + run.id() + ".xlsx", workbook::writeTo);
  }
}
