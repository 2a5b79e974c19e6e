package org.mapwright.portal.tracking;

import java.time.Instant;
import java.util.List;
import org.mapwright.portal.access.Passes;
import org.mapwright.portal.runs.Run;
import org.mapwright.portal.store.Audit;
import org.mapwright.portal.store.Database;
import org.mapwright.runtime.wording.Figures;

/** The target system's rejections, as events of the run that delivered the objects. */
public record Feedback(Database database, Audit audit) {
  /** Keeps the target's codes apart from those of the maps. */
  public static final String PREFIX = "TARGET:";

  /** A file that was loaded. */
  public record Loaded(int id, String name, Instant at, String who, long rows, long unmatched) {}

  /** One row of such a file. Its subject has an empty type and key if no object was found. */
  public record Rejection(int line, String code, Subject subject, String message) {}

  public List<Loaded> files(Run run) {
    return database.list(
        "SELECT * FROM feedback_file WHERE run = ? ORDER BY id",
        row ->
            new Loaded(
                row.getInt("id"),
                row.getString("name"),
                Database.instant(row, "at"),
                row.getString("who"),
                row.getLong("rows"),
                row.getLong("unmatched")),
        run.id());
  }

  /** Changes whenever a file is added or removed. */
  String version(Run run) {
    return Passes.hash(files(run).stream().map(Loaded::id).toList().toString()).substring(0, 8);
  }

  public void add(String who, Run run, String name, List<Rejection> rows) {
    long unmatched = rows.stream().filter(row -> row.subject().type().isEmpty()).count();
    audit.change(
        who,
        "loaded feedback",
        "run " + run.id(),
        name + ": " + Figures.count(rows.size(), "row"),
        () -> {
          database.update(
              "INSERT INTO feedback_file (run, name, at, who, rows, unmatched) VALUES (?, ?, ?, ?, ?, ?)",
              run.id(),
              name,
              audit.clock().instant(),
              who,
              rows.size(),
              unmatched);
          long file = database.number("SELECT last_insert_rowid()");
          database.insert(
              "INSERT INTO feedback VALUES (?, ?, ?, ?, ?, ?)",
              table ->
                  rows.forEach(
                      it ->
                          table.add(
                              file,
                              it.line(),
                              it.code(),
                              it.subject().type(),
                              it.subject().key(),
                              it.message())));
        });
  }

  public void remove(String who, Run run, Loaded file) {
    audit.change(
        who,
        "removed feedback",
        "run " + run.id(),
        file.name(),
        () -> database.update("DELETE FROM feedback_file WHERE id = ?", file.id()));
  }

  List<Occurrence> events(Run run) {
    return database.list(
        "SELECT f.*, name FROM feedback_file JOIN feedback f ON file = id WHERE run = ? ORDER BY id, line",
        row ->
            new Occurrence(
                0,
                row.getString("code"),
                Occurrence.REJECTS_ROOT,
                "critical",
                row.getString("object"),
                row.getString("key"),
                "",
                row.getString("message"),
                "",
                row.getString("name"),
                row.getString("line"),
                "",
                "",
                ""),
        run.id());
  }
}
