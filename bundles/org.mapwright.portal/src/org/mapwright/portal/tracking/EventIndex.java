package org.mapwright.portal.tracking;

import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.portal.store.Database;

/** One run's events, arranged so that no question takes longer for there being more of them. */
public record EventIndex(Path file) {
  /** A value that a lookup did not find, in the standard spelling. */
  public record Miss(List<@Nullable String> values, long events) {}

  /** An event, and how many have its message. */
  record Frequent(Occurrence event, long count) {}

  /** Each question has a connection of its own, so readers never wait for each other. */
  private <T> List<T> list(String sql, Database.Mapping<T> mapping, Object... values) {
    try (Database index = Database.readOnly(file)) {
      return index.list(sql, mapping, values);
    }
  }

  /** Those that hold back the most come first, and among equals, causes before what follows. */
  public List<Group> groups() {
    return list(
        "SELECT * FROM summary ORDER BY rejected + dependents DESC, follow_on, events DESC, code",
        row ->
            new Group(
                row.getString("code"),
                row.getString("severity"),
                row.getString("impact"),
                row.getLong("events"),
                row.getLong("objects"),
                row.getLong("rejected"),
                row.getLong("dependents"),
                row.getLong("follow_on")));
  }

  /** The events after an id: those of one code or, if that is empty, all. */
  public List<Occurrence> events(String code, int after, int most) {
    return code.isEmpty()
        ? list(
            "SELECT * FROM event WHERE id > ? ORDER BY id LIMIT ?",
            EventIndex::occurrence,
            after,
            most)
        : list(
            "SELECT * FROM event WHERE code = ? AND id > ? ORDER BY id LIMIT ?",
            EventIndex::occurrence,
            code,
            after,
            most);
  }

  List<Occurrence> of(Subject subject, int most) {
    return list(
        "SELECT * FROM event WHERE key = ?1 COLLATE NOCASE AND key = ?1 AND object = ?2 ORDER BY id LIMIT ?3",
        EventIndex::occurrence,
        subject.key(),
        subject.type(),
        most);
  }

  /** The events whose key starts with a text, in any letter case. */
  List<Occurrence> search(String start, int most) {
    return list(
        "SELECT * FROM event WHERE key >= ? COLLATE NOCASE AND key < ? COLLATE NOCASE"
            + " ORDER BY key COLLATE NOCASE LIMIT ?",
        EventIndex::occurrence,
        start,
        start + Character.toString(Character.MAX_CODE_POINT),
        most);
  }

  List<Frequent> frequent(String code) {
    return list(
        "SELECT e.*, f.count FROM frequent f JOIN event e ON e.id = f.event WHERE f.code = ?"
            + " ORDER BY f.count DESC, f.event",
        row -> new Frequent(occurrence(row), row.getLong("count")),
        code);
  }

  /** The roots that are held back by way of those that a code rejects. */
  List<Subject> dependents(String code, int most) {
    return list(
        "SELECT object, key FROM dependent WHERE code = ? LIMIT ?",
        EventIndex::subject,
        code,
        most);
  }

  /** The roots that were rejected for want of this one. */
  List<Subject> waitingFor(Subject subject, int most) {
    return list(
        "SELECT DISTINCT object, key FROM need WHERE on_key = ? AND on_object = ? LIMIT ?",
        EventIndex::subject,
        subject.key(),
        subject.type(),
        most);
  }

  /** The most frequent first. */
  public List<Miss> misses(String valueSet, int most) {
    return list(
        "SELECT missed, events FROM miss WHERE value_set = ? ORDER BY events DESC, missed LIMIT ?",
        row -> new Miss(Occurrence.valuesIn(row.getString(1)), row.getLong(2)),
        valueSet,
        most);
  }

  /** The value sets that lack something where a code fired. */
  List<String> setsBehind(String code) {
    return list("SELECT value_set FROM miss_summary WHERE code = ?", row -> row.getString(1), code);
  }

  private static Subject subject(ResultSet row) throws SQLException {
    return new Subject(row.getString(1), row.getString(2));
  }

  static Occurrence occurrence(ResultSet row) throws SQLException {
    return new Occurrence(
        row.getInt(1),
        row.getString(2),
        row.getString(3),
        row.getString(4),
        row.getString(5),
        row.getString(6),
        row.getString(7),
        row.getString(8),
        row.getString(9),
        row.getString(10),
        row.getString(11),
        row.getString(12),
        row.getString(13),
        row.getString(14));
  }
}
