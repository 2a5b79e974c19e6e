package org.mapwright.portal.access;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.portal.store.Audit;
import org.mapwright.portal.store.Database;
import org.mapwright.runtime.value.Refusal;

/**
 * The people of a Portal. They are switched off rather than removed, so the audit log stays true.
 */
public record People(Database database, Passes passes, Passwords passwords, Audit audit) {
  private static final Duration LINK_LIFE = Duration.ofDays(3);
  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._@-]{0,63}");

  public List<Person> all() {
    return database.list("SELECT * FROM person ORDER BY active DESC, name", People::person);
  }

  public Optional<Person> find(String name) {
    return database.first("SELECT * FROM person WHERE name = ?", People::person, name);
  }

  private static Person person(ResultSet row) throws SQLException {
    return new Person(
        row.getString("name"),
        Role.of(row.getString("role")),
        row.getBoolean("sees_data"),
        row.getBoolean("active"),
        row.getString("language"),
        row.getString("password") == null);
  }

  /** Whom a session or a token stands for, with the rights that they have now. */
  public Optional<Person> holder(Passes.Kind kind, String secret) {
    return passes
        .find(kind, secret)
        .flatMap(
            pass ->
                Optional.ofNullable(pass.person())
                    .flatMap(this::find)
                    .filter(Person::active)
                    .map(person -> person.limitedTo(pass.role(), pass.seesData())));
  }

  public Optional<Person> authenticate(String name, String password) {
    String stored =
        database
            .first(
                "SELECT password FROM person WHERE name = ? AND active AND password IS NOT NULL",
                row -> row.getString(1),
                name)
            .orElse(null);
    return passwords.matches(password, stored) ? find(name) : Optional.empty();
  }

  public void add(String by, String name, Role role, boolean seesData) {
    if (!NAME.matcher(name).matches()) {
      throw new Refusal("A name has up to 64 of the letters A to Z, digits and the signs . _ - @");
    }
    audit.change(
        by,
        "added a person",
        name,
        rights(role, seesData, true),
        () -> {
          String insert = "INSERT OR IGNORE INTO person (name, role, sees_data) VALUES (?, ?, ?)";
          if (database.update(insert, name, role.word(), seesData) == 0) {
            throw new Refusal("There is already someone called " + name + ".");
          }
        });
  }

  public void change(String by, Person person, Role role, boolean seesData, boolean active) {
    audit.change(
        by,
        "changed rights",
        person.name(),
        rights(person.role(), person.seesData(), person.active())
            + " → "
            + rights(role, seesData, active),
        () -> {
          database.update(
              "UPDATE person SET role = ?, sees_data = ?, active = ? WHERE name = ?",
              role.word(),
              seesData,
              active,
              person.name());
          if (all().stream().noneMatch(it -> it.administers() && it.active() && !it.invited())) {
            throw new Refusal("The Portal needs one admin who can sign in. Name another first.");
          }
          if (!active) {
            Stream.of(Passes.Kind.values()).forEach(kind -> passes.revokeAll(kind, person.name()));
          }
        });
  }

  private static String rights(Role role, boolean seesData, boolean active) {
    return role.word()
        + (seesData ? ", sees customer data" : "")
        + (active ? "" : ", switched off");
  }

  public void setLanguage(Person person, String language) {
    database.update("UPDATE person SET language = ? WHERE name = ?", language, person.name());
  }

  /** The secret of a link with which a person, or with no name the first admin, sets a password. */
  public String invite(String by, @Nullable String name) {
    passes.revokeAll(Passes.Kind.LINK, name);
    audit.note(by, "made a one-time link", name == null ? "the first admin" : name, "");
    return passes.issue(Passes.Kind.LINK, name, LINK_LIFE);
  }

  /** Uses up a link. {@code name} and {@code seesData} count only if it is the first admin's. */
  public Person accept(Passes.Pass link, String name, boolean seesData, String password) {
    String owner = Objects.requireNonNullElse(link.person(), name);
    String hash = hashOf(owner, password);
    database.atomically(
        () -> {
          if (!passes.revoke(link)) {
            throw new Refusal("This link has been used.");
          }
          if (link.person() == null) {
            add(owner, owner, Role.ADMIN, seesData);
          }
          store(owner, hash);
        });
    return find(owner).orElseThrow();
  }

  /** Also ends the person's sessions. */
  public void setPassword(Person person, String password) {
    store(person.name(), hashOf(person.name(), password));
  }

  private String hashOf(String name, String password) {
    Passwords.check(name, password);
    return passwords.hash(password);
  }

  private void store(String name, String hash) {
    audit.change(
        name,
        "set a password",
        name,
        "",
        () -> {
          database.update("UPDATE person SET password = ? WHERE name = ?", hash, name);
          passes.revokeAll(Passes.Kind.SESSION, name);
        });
  }
}
