package org.mapwright.portal.people;

import java.util.List;
import java.util.stream.Stream;
import org.mapwright.portal.access.Passes;
import org.mapwright.portal.access.People;
import org.mapwright.portal.access.Person;
import org.mapwright.portal.access.Role;
import org.mapwright.portal.web.Choice;
import org.mapwright.portal.web.Denial;
import org.mapwright.portal.web.Exchange;
import org.mapwright.portal.web.Need;
import org.mapwright.portal.web.Reply;
import org.mapwright.portal.web.Route;
import org.mapwright.runtime.value.Refusal;

/** Where admins add people and set their rights. No admin ever knows another's password. */
public record PeoplePages(People people) {
  private static final List<String> ROLES = Stream.of(Role.values()).map(Role::word).toList();

  record Line(Person person, List<Choice> roles, long tokens) {}

  public List<Route> routes() {
    return List.of(
        Route.get("/people", Need.ADMIN, this::page),
        Route.post("/people", Need.ADMIN, this::add),
        Route.post("/people/rights", Need.ADMIN, this::change),
        Route.post("/people/link", Need.ADMIN, exchange -> invite(exchange, named(exchange))));
  }

  private Reply.Page page(Exchange exchange) {
    return Reply.page("people", "People")
        .with("lines", people.all().stream().map(this::line).toList())
        .with("roles", Choice.among(ROLES, exchange.field("role")))
        .with("name", "")
        .with("link", null);
  }

  private Line line(Person person) {
    return new Line(
        person,
        Choice.among(ROLES, person.role().word()),
        people.passes().of(Passes.Kind.TOKEN, person.name()).size());
  }

  private Person named(Exchange exchange) {
    return people
        .find(exchange.field("name").strip())
        .orElseThrow(() -> Denial.notFound("such person"));
  }

  private Reply add(Exchange exchange) {
    String name = exchange.field("name").strip();
    try {
      people.add(exchange.who(), name, Role.of(exchange.field("role")), exchange.has("sees-data"));
    } catch (Refusal refusal) {
      return page(exchange).with("name", name).refusing(422, refusal.getMessage());
    }
    return invite(exchange, named(exchange));
  }

  private Reply invite(Exchange exchange, Person person) {
    if (!person.active()) {
      return page(exchange).refusing(422, person.name() + " is switched off.");
    }
    String secret = people.invite(exchange.who(), person.name());
    return page(exchange)
        .with("invitee", person.name())
        .with("link", SignInPages.link(exchange.visitor().origin(), secret));
  }

  private Reply change(Exchange exchange) {
    Person person = named(exchange);
    try {
      people.change(
          exchange.who(),
          person,
          Role.of(exchange.field("role")),
          exchange.has("sees-data"),
          exchange.has("active"));
    } catch (Refusal refusal) {
      return page(exchange).refusing(422, refusal.getMessage());
    }
    return new Reply.Redirect("/people", "The rights of " + person.name() + " are saved.");
  }
}
