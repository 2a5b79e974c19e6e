package org.mapwright.portal.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mapwright.portal.store.Database;

/** Secrets that stand for a person for a while. Only their hashes are stored. */
public record Passes(Database database, Clock clock) {
  private static final SecureRandom RANDOM = new SecureRandom();

  /** What a secret is good for. */
  public enum Kind {
    SESSION,
    LINK,
    TOKEN
  }

  /**
   * What a secret grants, as far as its person has those rights too.
   *
   * @param person null in the link that makes the first admin
   */
  public record Pass(
      int id,
      @Nullable String person,
      String label,
      Role role,
      boolean seesData,
      Instant expires) {}

  public static String secret() {
    byte[] bytes = new byte[32];
    RANDOM.nextBytes(bytes);
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
  }

  public static String hash(String secret) {
    return Hashing.sha256().hashString(secret, UTF_8).toString();
  }

  /** Returns the secret of a pass that has all of its person's rights. */
  public String issue(Kind kind, @Nullable String person, Duration life) {
    return issue(kind, new Pass(0, person, "", Role.ADMIN, true, clock.instant().plus(life)));
  }

  public String issue(Kind kind, Pass pass) {
    String secret = secret();
    database.update("DELETE FROM pass WHERE expires <= ?", clock.instant());
    database.update(
        "INSERT INTO pass (hash, kind, person, label, role, sees_data, expires)"
            + " VALUES (?, ?, ?, ?, ?, ?, ?)",
        hash(secret),
        kind.name(),
        pass.person(),
        pass.label(),
        pass.role().word(),
        pass.seesData(),
        pass.expires());
    return secret;
  }

  public Optional<Pass> find(Kind kind, String secret) {
    return select("hash", hash(secret), kind).stream().findFirst();
  }

  public List<Pass> of(Kind kind, String person) {
    return select("person", person, kind);
  }

  private List<Pass> select(String column, String value, Kind kind) {
    return database.list(
        "SELECT * FROM pass WHERE " + column + " = ? AND kind = ? AND expires > ? ORDER BY id",
        row ->
            new Pass(
                row.getInt("id"),
                row.getString("person"),
                row.getString("label"),
                Role.of(row.getString("role")),
                row.getBoolean("sees_data"),
                Database.instant(row, "expires")),
        value,
        kind.name(),
        clock.instant());
  }

  /** Says whether the pass was still there. */
  public boolean revoke(Pass pass) {
    return database.update("DELETE FROM pass WHERE id = ?", pass.id()) > 0;
  }

  public void revokeAll(Kind kind, @Nullable String person) {
    database.update("DELETE FROM pass WHERE kind = ? AND person IS ?", kind.name(), person);
  }
}
