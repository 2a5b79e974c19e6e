package org.mapwright.portal.feedback;

import com.google.common.cache.CacheBuilder;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.portal.runs.Run;
import org.mapwright.portal.tracking.Feedback;
import org.mapwright.portal.tracking.Replays;
import org.mapwright.portal.tracking.Tracker;
import org.mapwright.portal.web.Background;
import org.mapwright.portal.web.Choice;
import org.mapwright.portal.web.Denial;
import org.mapwright.portal.web.Exchange;
import org.mapwright.portal.web.Links;
import org.mapwright.portal.web.Need;
import org.mapwright.portal.web.Reply;
import org.mapwright.portal.web.Route;
import org.mapwright.portal.web.Words;
import org.mapwright.project.runs.Replay;
import org.mapwright.runtime.director.Owners;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.wording.Figures;

/** Upload a file, say which column holds what, and wait while its rows find their objects. */
public final class FeedbackPages implements AutoCloseable {
  private static final Need NEED = Need.OPERATOR.withData();
  private static final long LARGEST = 20 << 20;
  private static final int SHOWN = 5;

  private final Tracker tracker;
  private final Feedback feedback;
  private final Replays replays;
  private final Background<String> worker = new Background<>("portal-feedback", 20);
  private final Map<String, Draft> drafts =
      CacheBuilder.newBuilder()
          .maximumSize(5)
          .expireAfterAccess(Duration.ofHours(2))
          .<String, Draft>build()
          .asMap();

  /** The reading is a guess until someone has confirmed it, and then the loading begins. */
  private record Draft(
      String id,
      Run run,
      RejectionFile file,
      RejectionFile.Reading reading,
      @Nullable String confirmedBy) {
    Draft with(RejectionFile.Reading chosen, @Nullable String who) {
      return new Draft(id, run, file, chosen, who);
    }

    String href() {
      return Links.path("/runs/feedback", id);
    }
  }

  public FeedbackPages(Tracker tracker, Feedback feedback, Replays replays) {
    this.tracker = tracker;
    this.feedback = feedback;
    this.replays = replays;
  }

  public List<Route> routes() {
    return List.of(
        Route.get("/runs/feedback/{draft}", NEED, this::page),
        Route.post("/runs/feedback/{draft}", NEED, this::confirm),
        Route.post("/runs/{run}/feedback", NEED, this::upload).taking(LARGEST),
        Route.post("/runs/{run}/feedback/remove", NEED, this::remove));
  }

  private Reply upload(Exchange exchange) {
    Run run = tracker.history().get(exchange.variable("run"));
    if (!run.hasResult()) {
      throw new Refusal("This run delivered nothing that the target could reject.");
    }
    Exchange.Upload upload = exchange.uploads().get(0);
    RejectionFile file = upload.read(path -> RejectionFile.read(upload.name(), path));
    Draft draft =
        new Draft(
            UUID.randomUUID().toString(),
            run,
            file,
            file.guess(tracker.maps().get(), run.roots()),
            null);
    drafts.put(draft.id, draft);
    return Reply.redirect(draft.href());
  }

  private Draft draft(Exchange exchange) {
    return Optional.ofNullable(drafts.get(exchange.variable("draft")))
        .orElseThrow(() -> Denial.notFound("such upload any more. Send the file again"));
  }

  private Reply page(Exchange exchange) {
    Draft draft = draft(exchange);
    String who = draft.confirmedBy;
    if (who == null) {
      return form(draft);
    }
    try {
      return worker
          .ask(draft.id, () -> load(who, draft))
          .<Reply>map(notice -> new Reply.Redirect(draft.run.tracking(), notice))
          .orElseGet(() -> Reply.waiting("Feedback", "Finding the objects of these rows"));
    } catch (Refusal refusal) {
      drafts.put(draft.id, draft.with(draft.reading, null));
      return form(draft).refusing(422, refusal.getMessage());
    }
  }

  private Reply.Page form(Draft draft) {
    RejectionFile.Reading reading = draft.reading;
    return Reply.page("feedback", "Feedback from the target")
        .with("run", draft.run)
        .with("action", draft.href())
        .with("file", draft.file)
        .with("count", Figures.count(draft.file.rows().size(), "row"))
        .with("sample", draft.file.rows().stream().limit(SHOWN).toList())
        .with("keys", columns(draft, reading.key()))
        .with("codes", columns(draft, reading.code()))
        .with("messages", columns(draft, reading.message()))
        .with("types", Choice.among(draft.run.roots(), reading.names()))
        .with("fields", Choice.among(fields().keySet(), reading.names()));
  }

  private static List<Choice> columns(Draft draft, int chosen) {
    List<String> names = draft.file.columns();
    return IntStream.range(0, names.size())
        .mapToObj(i -> new Choice(String.valueOf(i), names.get(i), i == chosen))
        .toList();
  }

  /** Each field of the target as a table and a name, by both with a dot between them. */
  private Map<String, List<String>> fields() {
    Map<String, List<String>> fields = new LinkedHashMap<>();
    tracker
        .maps()
        .get()
        .structures()
        .forEach(
            (table, names) ->
                names.forEach(name -> fields.put(table + "." + name, List.of(table, name))));
    return fields;
  }

  private Reply confirm(Exchange exchange) {
    Draft draft =
        draft(exchange)
            .with(
                new RejectionFile.Reading(
                    exchange.number("key", 0),
                    exchange.field("names"),
                    exchange.number("code", -1),
                    exchange.number("message", -1)),
                exchange.who());
    drafts.put(draft.id, draft);
    return Reply.redirect(draft.href());
  }

  private String load(String who, Draft draft) {
    Replay replay = replays.of(draft.run);
    if (!replay.changedInputs().isEmpty()) {
      throw new Refusal(
          "The objects cannot be found for sure, as this input has changed since the run: "
              + String.join(", ", replay.changedInputs()));
    }
    List<String> field = fields().get(draft.reading.names());
    Set<String> keys = draft.file.keys(draft.reading);
    Owners owners =
        field == null
            ? Owners.byKey(draft.reading.names(), keys)
            : Owners.byField(field.get(0), field.get(1), keys);
    replay.director().watch(owners);
    List<Feedback.Rejection> rows = draft.file.rejections(draft.reading, owners);
    long unmatched = rows.stream().filter(row -> row.subject().type().isEmpty()).count();
    if (unmatched == rows.size()) {
      throw new Refusal(
          "No row names an object that this run delivered. Check the column, and what it holds.");
    }
    feedback.add(who, draft.run, draft.file.name(), rows);
    tracker
        .triage()
        .fired(draft.run, rows.stream().map(Feedback.Rejection::code).collect(Collectors.toSet()));
    return draft.file.name()
        + " gave "
        + Figures.count(rows.size(), "event")
        + (unmatched == 0 ? "." : ", of which " + Words.of(unmatched) + " found no object.");
  }

  private Reply remove(Exchange exchange) {
    Run run = tracker.history().get(exchange.variable("run"));
    Feedback.Loaded file =
        feedback.files(run).stream()
            .filter(it -> it.id() == exchange.number("id", 0))
            .findFirst()
            .orElseThrow(() -> Denial.notFound("such file"));
    feedback.remove(exchange.who(), run, file);
    return new Reply.Redirect(run.href(), "The events of that file are removed.");
  }

  @Override
  public void close() {
    worker.close();
  }
}
