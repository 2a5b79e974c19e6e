package org.mapwright.portal.operations;

import java.util.List;
import org.mapwright.portal.runs.History;
import org.mapwright.portal.runs.Run;
import org.mapwright.portal.store.Audit;
import org.mapwright.portal.store.Database;
import org.mapwright.portal.store.Store;
import org.mapwright.portal.web.Exchange;
import org.mapwright.portal.web.Need;
import org.mapwright.portal.web.Reply;
import org.mapwright.portal.web.Route;
import org.mapwright.project.evidence.Evidence;
import org.mapwright.project.evidence.SignOff;
import org.mapwright.project.evidence.Signer;
import org.mapwright.runtime.value.Refusal;

/** People's word on runs, and the evidence that carries it. */
public record SignOffs(Store store, Audit audit, History history) {
  private static final int LONGEST_CAPACITY = 80;
  private static final int LONGEST_REMARK = 2000;

  public List<Route> routes() {
    return List.of(
        Route.post("/runs/{run}/sign-off", Need.TRANSLATOR, this::sign),
        Route.get("/runs/{run}/evidence", Need.VIEWER.withData(), this::evidence),
        Route.get(Route.API + "/runs/{run}/evidence", Need.VIEWER.withData(), this::evidence));
  }

  Signer signer() {
    return new Signer(store.lasting("evidence keys", Signer::newKeys));
  }

  List<SignOff> of(Run run) {
    return store
        .database()
        .list(
            "SELECT * FROM sign_off WHERE run = ? ORDER BY id",
            row ->
                new SignOff(
                    row.getString("who"),
                    Database.instant(row, "at").toString(),
                    row.getString("capacity"),
                    row.getBoolean("approves"),
                    row.getString("remark")),
            run.id());
  }

  private Reply sign(Exchange exchange) {
    Run run = history.get(exchange.variable("run"));
    String capacity = exchange.field("capacity").strip();
    String remark = exchange.field("remark").strip();
    if (!run.isComplete()) {
      throw new Refusal("Only a full run that wrote its output can be signed off.");
    }
    if (capacity.isEmpty()
        || capacity.length() > LONGEST_CAPACITY
        || remark.length() > LONGEST_REMARK) {
      throw new Refusal("Say what you sign for in up to 80 characters. A remark can have 2,000.");
    }
    boolean approves = exchange.field("verdict").equals("approve");
    audit.change(
        exchange.who(),
        approves ? "approved" : "objected to",
        "run " + run.id(),
        "for " + capacity,
        () ->
            store
                .database()
                .update(
                    "INSERT INTO sign_off (run, at, who, capacity, approves, remark) VALUES (?, ?, ?, ?, ?, ?)",
                    run.id(),
                    audit.clock().instant(),
                    exchange.who(),
                    capacity,
                    approves,
                    remark));
    return new Reply.Redirect(
        run.href(), approves ? "Your approval is recorded." : "Your objection is recorded.");
  }

  private Reply evidence(Exchange exchange) {
    Run run = history.get(exchange.variable("run"));
    String who = exchange.who();
    Evidence evidence = new Evidence(run.archived(), of(run));
    audit.note(who, "downloaded", "run " + run.id(), "the evidence");
    return new Reply.Download(
        "evidence-" + run.id() + ".zip",
        out -> evidence.writeTo(out, signer(), who, audit.clock().instant()));
  }
}
