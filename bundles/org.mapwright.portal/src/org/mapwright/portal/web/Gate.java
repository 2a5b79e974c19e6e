package org.mapwright.portal.web;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.mapwright.portal.access.People;
import org.mapwright.runtime.value.Refusal;

/** The only way to a route: it checks who calls, what they may do, and where a form came from. */
public final class Gate extends Handler.Abstract {
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
          + " form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

  private final Site site;
  private final People people;
  private final List<Route> routes;
  private final Replies replies;
  private final Consumer<Throwable> faults;

  /** Of routes that match, the first counts. */
  public Gate(Site site, People people, List<Route> routes, Consumer<Throwable> faults) {
    this.site = site;
    this.people = people;
    this.routes = routes;
    this.replies = new Replies(site);
    this.faults = faults;
  }

  @Override
  public boolean handle(Request request, Response response, Callback callback) {
    // A route may work for long without a word, as when a program waits for an index.
    request.addIdleTimeoutListener(timeout -> false);
    protect(response);
    Visitor visitor = new Visitor(site, people, request, response);
    try {
      replies.send(answer(request, visitor), visitor, response, callback);
    } catch (RuntimeException e) {
      if (response.isCommitted()) {
        // Breaking the connection keeps half of a download from looking whole.
        callback.failed(e);
      } else {
        // Jetty drops a connection whose request is not read to its end. The client must not reuse
        // it.
        if (!request.consumeAvailable()) {
          response.getHeaders().put("Connection", "close");
        }
        replies.send(failure(e, request, visitor), visitor, response, callback);
      }
    }
    return true;
  }

  private void protect(Response response) {
    HttpFields.Mutable headers = response.getHeaders();
    headers.put("Content-Security-Policy", POLICY);
    headers.put("X-Content-Type-Options", "nosniff");
    headers.put("Referrer-Policy", "same-origin");
    headers.put("Cross-Origin-Opener-Policy", "same-origin");
    headers.put("Cross-Origin-Resource-Policy", "same-origin");
    headers.put("Cache-Control", "no-store");
    if (site.isSecure()) {
      headers.put("Strict-Transport-Security", "max-age=31536000");
    }
  }

  private Reply answer(Request request, Visitor visitor) {
    Route route = route(request.getMethod(), visitor);
    route.need().check(visitor.person());
    try (Exchange exchange = new Exchange(request, visitor, route, site.scratch())) {
      if (!route.method().equals("GET") && !visitor.isProgram()) {
        exchange.readForm();
        visitor.checkForm(exchange.field("form-token"));
      }
      return route.action().apply(exchange);
    }
  }

  private Route route(String method, Visitor visitor) {
    List<Route> here = routes.stream().filter(it -> it.path().matches(visitor.path())).toList();
    return here.stream()
        .filter(route -> route.method().equals(method))
        .findFirst()
        .orElseThrow(
            () -> {
              Need.VIEWER.check(visitor.person());
              return here.isEmpty()
                  ? Denial.notFound("such page")
                  : new Denial(405, "This address does not take " + method + ".");
            });
  }

  private Reply failure(RuntimeException cause, Request request, Visitor visitor) {
    Denial denial = denial(cause);
    String message = String.valueOf(denial.getMessage());
    if (visitor.wantsJson()) {
      return new Reply.Json(denial.status(), Map.of("error", message));
    }
    if (denial.status() == 401) {
      String next = request.getMethod().equals("GET") ? request.getHttpURI().getPathQuery() : "/";
      return Reply.redirect(Links.query("/sign-in", "next", next.equals("/") ? "" : next));
    }
    String title =
        switch (denial.status()) {
          case 403 -> "Not allowed";
          case 404 -> "Not found";
          default -> "That did not work";
        };
    return Reply.page("problem", title).refusing(denial.status(), message);
  }

  private Denial denial(RuntimeException cause) {
    if (cause instanceof Denial denial) {
      return denial;
    }
    if (cause instanceof Refusal) {
      return new Denial(422, String.valueOf(cause.getMessage()));
    }
    if (cause instanceof HttpException malformed) {
      return new Denial(malformed.getCode(), "The request is malformed.");
    }
    faults.accept(cause);
    return new Denial(500, "The Portal has a fault. Its console has the details.");
  }
}
