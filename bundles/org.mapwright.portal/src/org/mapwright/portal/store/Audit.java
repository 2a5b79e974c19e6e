package org.mapwright.portal.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;

/** Who did what, and when. Entries are never changed or removed. */
public record Audit(Database database, Clock clock) {
  /** Who is named for what the Portal does by itself. No person can have this name. */
  public static final String PORTAL = "(Portal)";

  /** {@code confidential} says that the detail is customer data. */
  public record Entry(
      int id,
      Instant at,
      String who,
      String action,
      String subject,
      String detail,
      boolean confidential) {
    public Entry withheld() {
      return confidential ? new Entry(id, at, who, action, subject, "(customer data)", true) : this;
    }
  }

  private static final String INSERT =
      "INSERT INTO audit (at, who, action, subject, detail, confidential) VALUES (?, ?, ?, ?, ?, ?)";

  public void note(String who, String action, String subject, String detail) {
    database.update(INSERT, clock.instant(), who, action, subject, detail, false);
  }

  public void noteConfidential(String who, String action, String subject, String detail) {
    database.update(INSERT, clock.instant(), who, action, subject, detail, true);
  }

  /** Makes a change to the store together with its entry. */
  public void change(String who, String action, String subject, String detail, Runnable change) {
    database.atomically(
        () -> {
          change.run();
          note(who, action, subject, detail);
        });
  }

  /** The newest entries below an id, whose person, action or subject contains a text. */
  public List<Entry> search(String text, int before, int most) {
    return database.list(
        "SELECT * FROM audit WHERE id < ? AND instr(lower(who || ' ' || action || ' ' || subject),"
            + " lower(?)) > 0 ORDER BY id DESC LIMIT ?",
        Audit::entry,
        before,
        text,
        most);
  }

  public List<Entry> about(String subject, int most) {
    return database.list(
        "SELECT * FROM audit WHERE subject = ? ORDER BY id DESC LIMIT ?",
        Audit::entry,
        subject,
        most);
  }

  private static Entry entry(ResultSet row) throws SQLException {
    return new Entry(
        row.getInt("id"),
        Database.instant(row, "at"),
        row.getString("who"),
        row.getString("action"),
        row.getString("subject"),
        row.getString("detail"),
        row.getBoolean("confidential"));
  }
}
