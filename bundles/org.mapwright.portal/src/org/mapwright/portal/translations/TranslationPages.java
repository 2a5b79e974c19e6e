package org.mapwright.portal.translations;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.portal.maps.Translation;
import org.mapwright.portal.runs.Run;
import org.mapwright.portal.store.Audit;
import org.mapwright.portal.tracking.Tracker;
import org.mapwright.portal.web.Denial;
import org.mapwright.portal.web.Exchange;
import org.mapwright.portal.web.Links;
import org.mapwright.portal.web.Need;
import org.mapwright.portal.web.Paging;
import org.mapwright.portal.web.Reply;
import org.mapwright.portal.web.Route;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.wording.Figures;

/** The list of translations, and the grid of each. */
public record TranslationPages(
    Tracker tracker, TranslationFiles files, RoundTrip trip, Audit audit) {
  public static final long LARGEST = 20 << 20;

  private static final int PAGE = 100;
  private static final int MOST_REFUSED = 500;

  record Summary(
      Translation set,
      long rows,
      long missed,
      long events,
      long fresh,
      boolean counting,
      @Nullable String trouble) {}

  record Heading(String name, String type, boolean key, List<String> completions) {}

  /** The body of a request that edits rows. */
  public record Edits(@Nullable List<Edit> edits) {}

  public List<Route> routes() {
    return List.of(
        Route.get("/translations", Need.VIEWER, this::list),
        Route.get("/translations/{set}", Need.CODES, this::grid),
        Route.post("/translations/{set}/rows", Need.TRANSLATOR, this::save).taking(LARGEST),
        Route.get("/translations/{set}/workbook", Need.CODES, this::export),
        Route.post("/translations/{set}/workbook", Need.TRANSLATOR, this::load).taking(LARGEST),
        Route.get(Route.API + "/translations/{set}", Need.CODES, this::rows),
        Route.post(Route.API + "/translations/{set}/rows", Need.TRANSLATOR, this::save)
            .taking(LARGEST));
  }

  private Translation named(Exchange exchange) {
    return tracker.maps().get().translation(exchange.variable("set"));
  }

  private Progress progress(Translation set) {
    return Progress.of(set, files.rows(set), tracker.history().all(), tracker);
  }

  private Reply list(Exchange exchange) {
    List<Run> runs = tracker.history().all();
    List<Summary> sets =
        tracker.maps().get().translations().stream().map(set -> summary(set, runs)).toList();
    return Reply.page("translations", "Translations")
        .with("sets", sets)
        .with("counting", sets.stream().anyMatch(Summary::counting));
  }

  private Summary summary(Translation set, List<Run> runs) {
    try {
      Progress progress = Progress.of(set, files.rows(set), runs, tracker);
      return new Summary(
          set,
          progress.sheet().rows().size(),
          progress.missed().size(),
          progress.missed().stream().mapToLong(Progress.Missed::events).sum(),
          progress.fresh(),
          progress.counting(),
          null);
    } catch (Refusal refusal) {
      return new Summary(set, 0, 0, 0, 0, false, refusal.getMessage());
    }
  }

  private Reply.Page grid(Exchange exchange) {
    Translation set = named(exchange);
    Columns columns = new Columns(set.columns());
    Progress whole = progress(set);
    Progress progress = whole.shownTo(exchange.person());
    String find = exchange.field("find").strip();
    List<Progress.Missed> missed =
        progress.missed().stream().filter(it -> has(it.row(), find)).limit(PAGE).toList();
    Set<List<String>> above =
        missed.stream()
            .map(Progress.Missed::stored)
            .filter(Objects::nonNull)
            .collect(Collectors.toSet());
    List<List<String>> rows =
        progress.sheet().rows().stream()
            .filter(row -> !above.contains(row) && has(row, find))
            .toList();
    Paging paging = new Paging(exchange, rows.size(), PAGE, Links.query(set.href(), "find", find));
    Function<Progress.Missed, List<GridRow.Proposal>> proposals =
        Proposals.of(set, progress.sheet(), missed);
    return Reply.page("grid", set.id())
        .with("set", set)
        .with("find", find)
        .with("borrowed", files.isBorrowed(set))
        .with("editable", exchange.person().translates() && !files.isBorrowed(set))
        .with("run", progress.run())
        .with("counting", progress.counting())
        .with("fresh", progress.fresh())
        .with("missedCount", (long) whole.missed().size())
        .with("moreMissed", progress.missed().size() > PAGE)
        .with(
            "headings",
            IntStream.range(0, columns.size())
                .mapToObj(i -> heading(set, progress.sheet(), i))
                .toList())
        .with("refused", List.of())
        .with("loaded", "")
        .with(
            "missedRows",
            missed.stream().map(it -> GridRow.missed(columns, it, proposals.apply(it))).toList())
        .with(
            "rows",
            paging.of(rows).stream()
                .map(row -> GridRow.saved(columns, row, !progress.used().contains(row)))
                .toList())
        .with("blank", GridRow.blank(columns))
        .with("paging", paging)
        .with("changes", audit.about(TranslationFiles.subject(set), 10));
  }

  private static Heading heading(Translation set, Sheet sheet, int i) {
    Columns columns = new Columns(set.columns());
    Column column = columns.all().get(i);
    String format = column.pattern().isEmpty() ? "" : " as " + column.pattern();
    return new Heading(
        column.name(),
        column.type().word() + format + (column.type().isOptional() ? ", optional" : ""),
        columns.isKey(i),
        columns.isKey(i) ? List.of() : Proposals.completions(set, sheet, i));
  }

  private static boolean has(List<String> row, String text) {
    String wanted = text.toLowerCase(Locale.ROOT);
    return row.stream().anyMatch(cell -> cell.toLowerCase(Locale.ROOT).contains(wanted));
  }

  private Reply rows(Exchange exchange) {
    Translation set = named(exchange);
    Optional.ofNullable(progress(set).run()).ifPresent(tracker.indexes()::await);
    Progress progress = progress(set).shownTo(exchange.person());
    return Reply.json(
        Map.of(
            "columns", set.names(), "rows", progress.sheet().rows(), "missed", progress.missed()));
  }

  private Reply save(Exchange exchange) {
    List<Edit> edits = exchange.json(Edits.class).edits();
    if (edits == null) {
      throw new Denial(400, "The body needs a list called edits.");
    }
    return Reply.json(Map.of("outcomes", files.apply(exchange.who(), named(exchange), edits)));
  }

  private Reply export(Exchange exchange) {
    Translation set = named(exchange);
    return new Reply.Download(
        set.id() + ".xlsx", trip.export(set, progress(set).shownTo(exchange.person())));
  }

  private Reply load(Exchange exchange) {
    Translation set = named(exchange);
    List<Edit> edits;
    try {
      edits =
          exchange.uploads().get(0).read(file -> trip.read(file, set, exchange.has("removing")));
    } catch (Refusal refusal) {
      return grid(exchange).refusing(422, refusal.getMessage());
    }
    List<Edit.Outcome> outcomes = files.apply(exchange.who(), set, edits);
    List<Integer> refused =
        IntStream.range(0, edits.size())
            .filter(i -> outcomes.get(i).result() != Edit.Result.SAVED)
            .boxed()
            .toList();
    String saved = Figures.count(edits.size() - refused.size(), "row") + " saved from the file.";
    if (refused.isEmpty()) {
      return new Reply.Redirect(set.href(), edits.isEmpty() ? "The file changes nothing." : saved);
    }
    Columns columns = new Columns(set.columns());
    return grid(exchange)
        .with(
            "refused",
            refused.stream()
                .limit(MOST_REFUSED)
                .map(i -> GridRow.refused(columns, edits.get(i), outcomes.get(i)))
                .toList())
        .with(
            "loaded",
            saved
                + " Not saved: "
                + Figures.count(refused.size(), "row")
                + (refused.size() > MOST_REFUSED
                    ? ", of which the first " + MOST_REFUSED + " are"
                    : ",")
                + " marked below.");
  }
}
