package org.mapwright.portal.tracking;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mapwright.portal.runs.Run;
import org.mapwright.portal.store.Audit;
import org.mapwright.portal.web.Exchange;
import org.mapwright.portal.web.Need;
import org.mapwright.portal.web.Paging;
import org.mapwright.portal.web.Reply;
import org.mapwright.portal.web.Route;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Values;

/** The search by key, and all that is known of one object. */
public record ObjectPages(Tracker tracker, Replays replays, Audit audit) {
  private static final int MOST = 100;
  private static final int PARTS = 15;

  /** What the object met in one run. {@code known} says whether that run's index is there. */
  record Visit(
      Run run,
      String href,
      boolean current,
      boolean known,
      List<String> codes,
      String fate,
      String tone) {}

  public List<Route> routes() {
    return List.of(
        Route.get("/tracking/search", Need.VIEWER.withData(), this::search),
        Route.get("/tracking/object", Need.VIEWER.withData(), this::object));
  }

  private Reply search(Exchange exchange) {
    Run run = tracker.required(exchange);
    String key = exchange.field("key").strip();
    return tracker.indexed(
        run,
        index -> {
          List<Occurrence> found = key.isEmpty() ? List.of() : index.search(key, MOST);
          return Reply.page("search", "Search")
              .with("run", run)
              .with("key", key)
              .with("events", tracker.say(found, run, exchange))
              .with("more", found.size() == MOST)
              .with(
                  "roots",
                  run.roots().stream().map(type -> new Subject(type, key).link(run)).toList());
        });
  }

  private Reply object(Exchange exchange) {
    Run run = tracker.required(exchange);
    Subject subject = new Subject(exchange.field("type"), exchange.field("key"));
    if (!exchange.isRefresh()) {
      audit.noteConfidential(exchange.who(), "looked at an object", subject.type(), subject.key());
    }
    return tracker.indexed(run, index -> object(exchange, run, subject, index));
  }

  private Reply object(Exchange exchange, Run run, Subject subject, EventIndex index) {
    List<Occurrence> events = index.of(subject, MOST);
    Reply.Page page =
        Reply.page("object", subject.type() + " " + subject.key())
            .with("run", run)
            .with("events", tracker.say(events, run, exchange))
            .with(
                "waiting",
                index.waitingFor(subject, MOST).stream().map(it -> it.link(run)).toList())
            .with("needed", needed(events).map(it -> it.link(run)).toList())
            .with("visits", visits(run, subject))
            .with("story", null)
            .with("tracing", false)
            .with("untraced", null);
    if (run.hasResult() && !run.roots().contains(subject.type())) {
      return page.with("untraced", "it is no root object, but a row that belongs to none.");
    }
    try {
      Optional<Story> story = replays.explain(run, subject);
      List<Story.Part> parts = story.map(Story::parts).orElse(List.of());
      Paging paging = new Paging(exchange, parts.size(), PARTS, subject.href(run));
      return page.with("tracing", story.isEmpty())
          .with("story", story.orElse(null))
          .with("shown", paging.of(parts))
          .with("paging", paging);
    } catch (Refusal refusal) {
      return page.with("untraced", refusal.getMessage());
    }
  }

  private static Stream<Subject> needed(List<Occurrence> events) {
    return events.stream()
        .flatMap(
            event ->
                Occurrence.valuesIn(event.needs()).stream()
                    .map(key -> new Subject(Occurrence.nameIn(event.needs()), Values.text(key))))
        .distinct();
  }

  private List<Visit> visits(Run shown, Subject subject) {
    List<Run> runs = tracker.history().of(shown.job()).stream().filter(Run::hasEvents).toList();
    return IntStream.range(0, runs.size())
        .filter(i -> i < Indexes.RECENT || runs.get(i).id().equals(shown.id()))
        .mapToObj(i -> visit(runs.get(i), shown, subject))
        .toList();
  }

  private Visit visit(Run run, Run shown, Subject subject) {
    Optional<EventIndex> index = tracker.indexes().existing(run);
    List<Occurrence> events = index.map(it -> it.of(subject, MOST)).orElse(List.of());
    boolean rejected =
        events.stream().anyMatch(it -> it.severity().equals(Occurrence.REJECTS_ROOT));
    String other = events.isEmpty() ? "no events" : "has events";
    String tone = events.isEmpty() ? "good" : "warn";
    return new Visit(
        run,
        subject.href(run),
        run.id().equals(shown.id()),
        index.isPresent(),
        events.stream().map(Occurrence::code).distinct().toList(),
        rejected ? "rejected" : other,
        rejected ? "bad" : tone);
  }
}
