package org.mapwright.portal.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import org.eclipse.jetty.http.HttpCookie;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.jspecify.annotations.Nullable;
import org.mapwright.portal.access.Passes;
import org.mapwright.portal.access.People;
import org.mapwright.portal.access.Person;

/** Who is calling: a browser, known by its cookie, or a program, known by its token. */
public final class Visitor {
  private static final String BEARER = "Bearer ";

  private final Site site;
  private final Request request;
  private final Response response;
  private final @Nullable Person person;
  private String secret;

  Visitor(Site site, People people, Request request, Response response) {
    this.site = site;
    this.request = request;
    this.response = response;
    // The API takes no cookie, so a page of another site cannot make a browser call it.
    if (isProgram()) {
      String header = header(HttpHeader.AUTHORIZATION.asString());
      secret = header.startsWith(BEARER) ? header.substring(BEARER.length()).strip() : "";
    } else {
      secret = cookie(site.cookie());
    }
    person =
        people.holder(isProgram() ? Passes.Kind.TOKEN : Passes.Kind.SESSION, secret).orElse(null);
  }

  boolean isProgram() {
    return path().startsWith("/api/");
  }

  boolean wantsJson() {
    return isProgram() || header("Accept").equals("application/json");
  }

  String path() {
    return Request.getPathInContext(request);
  }

  public @Nullable Person person() {
    return person;
  }

  public String secret() {
    return secret;
  }

  /** Behind a proxy, the address that the proxy has added. */
  public String address() {
    List<String> forwarded = request.getHeaders().getCSV(HttpHeader.X_FORWARDED_FOR, false);
    return site.behindProxy() && !forwarded.isEmpty()
        ? forwarded.get(forwarded.size() - 1)
        : Request.getRemoteAddr(request);
  }

  /** The start of a link that others can follow. */
  public String origin() {
    return site.url() == null ? "http://" + request.getHttpURI().getAuthority() : site.url();
  }

  public void remember(String newSecret) {
    secret = newSecret;
    setCookie(site.cookie(), newSecret);
  }

  /** What a form must send back. Only the holder of the cookie can know it. */
  String formToken() {
    if (secret.isEmpty()) {
      remember(Passes.secret());
    }
    return Passes.hash("form " + secret);
  }

  void checkForm(String field) {
    String sent = field.isEmpty() ? header("X-Form-Token") : field;
    boolean ours = List.of("", "same-origin", "none").contains(header("Sec-Fetch-Site"));
    if (!ours || !MessageDigest.isEqual(sent.getBytes(UTF_8), formToken().getBytes(UTF_8))) {
      throw new Denial(
          403, "This form is out of date, or not from this Portal. Go back and reload it.");
    }
  }

  /** Other programs on this host can set cookies too, so a notice is sealed with the session. */
  void leaveNotice(String notice) {
    String text = Base64.getUrlEncoder().withoutPadding().encodeToString(notice.getBytes(UTF_8));
    setCookie(site.cookie() + "-notice", Passes.hash(secret + text) + "." + text);
  }

  String takeNotice() {
    String[] parts = cookie(site.cookie() + "-notice").split("\\.", -1);
    if (parts.length != 2 || !parts[0].equals(Passes.hash(secret + parts[1]))) {
      return "";
    }
    setCookie(site.cookie() + "-notice", "");
    return new String(Base64.getUrlDecoder().decode(parts[1]), UTF_8);
  }

  private String header(String name) {
    return Objects.toString(request.getHeaders().get(name), "");
  }

  private String cookie(String name) {
    return Request.getCookies(request).stream()
        .filter(cookie -> cookie.getName().equals(name))
        .map(HttpCookie::getValue)
        .findFirst()
        .orElse("");
  }

  private void setCookie(String name, String value) {
    Response.putCookie(
        response,
        HttpCookie.build(name, value)
            .path("/")
            .httpOnly(true)
            .secure(site.isSecure())
            .sameSite(HttpCookie.SameSite.LAX)
            .maxAge(value.isEmpty() ? 0 : -1)
            .build());
  }
}
