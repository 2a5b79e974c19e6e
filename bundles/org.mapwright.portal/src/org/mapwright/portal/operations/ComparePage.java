package org.mapwright.portal.operations;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.mapwright.portal.runs.History;
import org.mapwright.portal.runs.Run;
import org.mapwright.portal.web.Background;
import org.mapwright.portal.web.Exchange;
import org.mapwright.portal.web.Need;
import org.mapwright.portal.web.Reply;
import org.mapwright.portal.web.Route;
import org.mapwright.project.diff.Comparison;
import org.mapwright.project.diff.EventDifference;
import org.mapwright.project.diff.Rows;
import org.mapwright.project.diff.TableDifference;
import org.mapwright.runtime.value.Refusal;

/** Two runs, row by row. */
public final class ComparePage implements AutoCloseable {
  private static final Comparison.Options OPTIONS = new Comparison.Options(20, Map.of());

  private final History history;
  private final Background<Comparison> worker = new Background<>("portal-compare", 20);

  record Kind(String word, String tone, boolean changed, Rows rows) {}

  record NewEvent(String object, String message) {}

  record Table(TableDifference it, List<Kind> kinds) {}

  public ComparePage(History history) {
    this.history = history;
  }

  public List<Route> routes() {
    return List.of(Route.get("/runs/compare", Need.VIEWER.withData(), this::page));
  }

  private Reply page(Exchange exchange) {
    Run before = history.get(exchange.field("before"));
    Run after = history.get(exchange.field("after"));
    if (!before.hasResult() || !after.hasResult()) {
      throw new Refusal("Only runs that wrote their output can be compared.");
    }
    return worker
        .ask(
            List.of(before.id(), after.id()),
            () -> Comparison.of(before.archived().folder(), after.archived().folder(), OPTIONS))
        .<Reply>map(
            comparison ->
                Reply.page("compare", "Two runs compared")
                    .with("earlier", before)
                    .with("later", after)
                    .with("comparison", comparison)
                    .with(
                        "newEvents",
                        comparison.events().added().first().stream()
                            .map(
                                row ->
                                    new NewEvent(
                                        EventDifference.objectOf(row), row.value("message")))
                            .toList())
                    .with("tables", comparison.tables().stream().map(ComparePage::table).toList())
                    .with(
                        "figures",
                        Stream.concat(
                                comparison.parameters().stream(), comparison.totals().stream())
                            .toList()))
        .orElseGet(() -> Reply.waiting("Two runs compared", "Comparing all rows"));
  }

  private static Table table(TableDifference table) {
    return new Table(
        table,
        Stream.of(
                new Kind("changed", "warn", true, table.changed()),
                new Kind("added", "good", false, table.added()),
                new Kind("removed", "bad", false, table.removed()))
            .filter(kind -> kind.rows.count() > 0)
            .toList());
  }

  @Override
  public void close() {
    worker.close();
  }
}
