package org.mapwright.portal.people;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import org.mapwright.connectors.report.WorkbookWriter;
import org.mapwright.portal.access.Person;
import org.mapwright.portal.store.Audit;
import org.mapwright.portal.web.Exchange;
import org.mapwright.portal.web.Links;
import org.mapwright.portal.web.Need;
import org.mapwright.portal.web.Reply;
import org.mapwright.portal.web.Route;
import org.mapwright.runtime.value.Values;

/** The audit log, for admins. */
public record AuditPages(Audit audit) {
  private static final int PAGE = 100;
  private static final int PIECE = 10_000;

  public List<Route> routes() {
    return List.of(
        Route.get("/audit", Need.ADMIN, this::page),
        Route.get("/audit/export", Need.ADMIN, this::export));
  }

  private List<Audit.Entry> entries(Person reader, String find, int before, int most) {
    return audit.search(find, before, most).stream()
        .map(it -> reader.seesData() ? it : it.withheld())
        .toList();
  }

  private Reply page(Exchange exchange) {
    String find = exchange.field("find").strip();
    List<Audit.Entry> entries =
        entries(exchange.person(), find, exchange.number("before", Integer.MAX_VALUE), PAGE + 1);
    return Reply.page("audit", "Audit log")
        .with("find", find)
        .with("entries", entries.stream().limit(PAGE).toList())
        .with("export", Links.query("/audit/export", "find", find))
        .with("first", exchange.has("before") ? Links.query("/audit", "find", find) : "")
        .with(
            "next",
            entries.size() > PAGE
                ? Links.query(
                    "/audit", "find", find, "before", String.valueOf(entries.get(PAGE - 1).id()))
                : "");
  }

  private Reply export(Exchange exchange) {
    Person reader = exchange.person();
    String find = exchange.field("find").strip();
    return new Reply.Download(
        "audit.xlsx",
        out -> {
          WorkbookWriter book = new WorkbookWriter(out);
          book.sheet(
              "Audit log", List.of("Time (UTC)", "Who", "Did", "To", "Detail"), 26, 18, 24, 36, 70);
          List<Audit.Entry> piece = entries(reader, find, Integer.MAX_VALUE, PIECE);
          while (!piece.isEmpty()) {
            for (Audit.Entry it : piece) {
              book.row(
                  List.of(
                      LocalDateTime.ofInstant(it.at(), ZoneOffset.UTC),
                      it.who(),
                      it.action(),
                      Values.brief(it.subject()),
                      Values.brief(it.detail())));
            }
            piece = entries(reader, find, piece.get(piece.size() - 1).id(), PIECE);
          }
          book.close();
        });
  }
}
