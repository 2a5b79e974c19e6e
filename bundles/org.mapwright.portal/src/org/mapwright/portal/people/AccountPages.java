package org.mapwright.portal.people;

import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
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
import org.mapwright.portal.web.Words;

/** One's own language and API tokens. */
public record AccountPages(People people, Supplier<Collection<String>> languages) {
  private static final int LONGEST_LABEL = 80;
  private static final int MOST_DAYS = 366;

  public List<Route> routes() {
    return List.of(
        Route.get("/account", Need.VIEWER, this::page),
        Route.post("/account/language", Need.VIEWER, this::setLanguage),
        Route.post("/account/tokens", Need.VIEWER, this::issue),
        Route.post("/account/tokens/revoke", Need.VIEWER, this::revoke));
  }

  private Reply.Page page(Exchange exchange) {
    Person me = exchange.person();
    List<String> roles =
        Stream.of(Role.values()).filter(me.role()::includes).map(Role::word).toList();
    return Reply.page("account", "Your account")
        .with(
            "languages",
            languages.get().stream()
                .map(code -> new Choice(code, name(code), code.equals(me.language())))
                .toList())
        .with("roles", Choice.among(roles, exchange.field("role")))
        .with("label", exchange.field("label"))
        .with("tokens", people.passes().of(Passes.Kind.TOKEN, me.name()))
        .with("secret", null);
  }

  private static String name(String language) {
    Locale locale = Locale.forLanguageTag(language);
    return locale.getLanguage().isEmpty() ? language : locale.getDisplayLanguage(locale);
  }

  private Reply setLanguage(Exchange exchange) {
    String language = exchange.field("language");
    people.setLanguage(exchange.person(), languages.get().contains(language) ? language : "");
    return new Reply.Redirect("/account", "Your language is saved.");
  }

  private Reply issue(Exchange exchange) {
    String label = exchange.field("label").strip();
    int days = exchange.number("days", 0);
    if (label.isEmpty() || label.length() > LONGEST_LABEL || days < 1 || days > MOST_DAYS) {
      return page(exchange)
          .refusing(
              422, "A token needs a purpose of up to 80 characters, and lasts 1 to 366 days.");
    }
    Person holder =
        exchange.person().limitedTo(Role.of(exchange.field("role")), exchange.has("sees-data"));
    Passes passes = people.passes();
    Instant expires = passes.clock().instant().plus(Duration.ofDays(days));
    people
        .audit()
        .note(
            holder.name(),
            "made a token",
            label,
            holder.role().word() + ", until " + Words.of(expires));
    String secret =
        passes.issue(
            Passes.Kind.TOKEN,
            new Passes.Pass(0, holder.name(), label, holder.role(), holder.seesData(), expires));
    return page(exchange).with("secret", secret).with("label", "");
  }

  private Reply revoke(Exchange exchange) {
    Passes.Pass token =
        people.passes().of(Passes.Kind.TOKEN, exchange.who()).stream()
            .filter(pass -> pass.id() == exchange.number("id", 0))
            .findFirst()
            .orElseThrow(() -> Denial.notFound("such token"));
    people
        .audit()
        .change(
            exchange.who(),
            "revoked a token",
            token.label(),
            "",
            () -> people.passes().revoke(token));
    return new Reply.Redirect("/account", "The token is revoked.");
  }
}
