package org.mapwright.portal.people;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.mapwright.portal.access.Attempts;
import org.mapwright.portal.access.Passes;
import org.mapwright.portal.access.People;
import org.mapwright.portal.access.Person;
import org.mapwright.portal.store.Audit;
import org.mapwright.portal.web.Denial;
import org.mapwright.portal.web.Exchange;
import org.mapwright.portal.web.Links;
import org.mapwright.portal.web.Need;
import org.mapwright.portal.web.Reply;
import org.mapwright.portal.web.Route;
import org.mapwright.runtime.value.Refusal;

/** Signing in and out, one-time links, and changing one's password. */
public record SignInPages(People people, Attempts attempts) {
  private static final Duration SESSION = Duration.ofHours(12);

  /** A path of this Portal. Browsers read a second slash or a backslash as the start of a host. */
  private static final Pattern LOCAL = Pattern.compile("/(?![/\\\\])[!-~]*");

  public List<Route> routes() {
    return List.of(
        Route.get("/sign-in", Need.NOTHING, this::form),
        Route.post("/sign-in", Need.NOTHING, this::signIn),
        Route.post("/sign-out", Need.VIEWER, this::signOut),
        Route.get("/welcome", Need.NOTHING, this::welcome),
        Route.post("/welcome", Need.NOTHING, this::accept),
        Route.post("/account/password", Need.VIEWER, this::changePassword));
  }

  public static String link(String origin, String secret) {
    return origin + Links.query("/welcome", "link", secret);
  }

  private Reply.Page form(Exchange exchange) {
    return Reply.page("sign-in", "Sign in")
        .with("name", exchange.field("name"))
        .with("next", exchange.field("next"))
        .with("unused", people.all().isEmpty());
  }

  private Reply signIn(Exchange exchange) {
    try {
      Person person = verify(exchange, exchange.field("name").strip(), exchange.field("password"));
      start(exchange, person);
      String next = exchange.field("next");
      return Reply.redirect(LOCAL.matcher(next).matches() ? next : "/");
    } catch (Denial denial) {
      return form(exchange).refusing(denial.status(), denial.getMessage());
    }
  }

  private Person verify(Exchange exchange, String name, String password) {
    String address = exchange.visitor().address();
    if (!attempts.admit(name, address)) {
      throw new Denial(
          429, "Too many attempts. Try again in " + Attempts.WINDOW.toMinutes() + " minutes.");
    }
    Optional<Person> person = people.authenticate(name, password);
    if (person.isEmpty()) {
      // What was typed as an unknown name may be a password, so it is not kept.
      String known = people.find(name).map(Person::name).orElse("an unknown name");
      people.audit().note(Audit.PORTAL, "refused a password", known, "from " + address);
      throw new Denial(422, "The name or the password is wrong.");
    }
    attempts.succeeded(name, address);
    return person.get();
  }

  private void start(Exchange exchange, Person person) {
    people.audit().note(person.name(), "signed in", "", "from " + exchange.visitor().address());
    exchange.visitor().remember(people.passes().issue(Passes.Kind.SESSION, person.name(), SESSION));
  }

  private Reply signOut(Exchange exchange) {
    Passes passes = people.passes();
    passes.find(Passes.Kind.SESSION, exchange.visitor().secret()).ifPresent(passes::revoke);
    people.audit().note(exchange.who(), "signed out", "", "");
    exchange.visitor().remember(Passes.secret());
    return new Reply.Redirect("/sign-in", "You have signed out.");
  }

  private Passes.Pass pass(Exchange exchange) {
    return people
        .passes()
        .find(Passes.Kind.LINK, exchange.field("link"))
        .orElseThrow(
            () -> new Denial(410, "This link has been used, or has expired. Ask for a new one."));
  }

  private Reply.Page welcome(Exchange exchange) {
    String invited = pass(exchange).person();
    return Reply.page("welcome", invited == null ? "Set up the Portal" : "Choose your password")
        .with("link", exchange.field("link"))
        .with("first", invited == null)
        .with("seesData", exchange.has("sees-data"))
        .with("name", invited == null ? exchange.field("name") : invited);
  }

  private Reply accept(Exchange exchange) {
    try {
      String name = exchange.field("name").strip();
      start(
          exchange,
          people.accept(pass(exchange), name, exchange.has("sees-data"), newPassword(exchange)));
      return Reply.redirect("/");
    } catch (Refusal refusal) {
      return welcome(exchange).refusing(422, refusal.getMessage());
    }
  }

  private static String newPassword(Exchange exchange) {
    if (!exchange.field("password").equals(exchange.field("again"))) {
      throw new Refusal("The two passwords differ.");
    }
    return exchange.field("password");
  }

  private Reply changePassword(Exchange exchange) {
    Person person = verify(exchange, exchange.who(), exchange.field("current"));
    people.setPassword(person, newPassword(exchange));
    start(exchange, person);
    return new Reply.Redirect(
        "/account", "Your password is changed. Your other sessions have ended.");
  }
}
