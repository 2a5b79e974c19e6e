package org.mapwright.portal.web;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.mapwright.portal.access.Person;
import org.mapwright.runtime.value.Refusal;

/** Writes replies. */
final class Replies {
  static final Gson GSON =
      new GsonBuilder()
          .registerTypeAdapter(
              Instant.class,
              (JsonSerializer<Instant>) (time, type, context) -> new JsonPrimitive(time.toString()))
          .serializeNulls()
          .disableHtmlEscaping()
          .create();

  private final Site site;
  private final Templates templates = new Templates();

  /** An entry of the main menu. */
  record Section(String href, String label, String icon, boolean current) {}

  Replies(Site site) {
    this.site = site;
  }

  void send(Reply reply, Visitor visitor, Response response, Callback callback) {
    response.getHeaders().remove(HttpHeader.CONTENT_DISPOSITION);
    if (reply instanceof Reply.Page page) {
      text(page.status(), "text/html", html(page, visitor), response, callback);
    } else if (reply instanceof Reply.Json json) {
      text(json.status(), "application/json", GSON.toJson(json.value()) + "\n", response, callback);
    } else if (reply instanceof Reply.Asset asset) {
      response.getHeaders().put(HttpHeader.CACHE_CONTROL, "max-age=31536000, immutable");
      text(200, asset.type(), asset.text(), response, callback);
    } else if (reply instanceof Reply.Redirect redirect) {
      if (!redirect.notice().isEmpty()) {
        visitor.leaveNotice(redirect.notice());
      }
      response.getHeaders().put(HttpHeader.LOCATION, redirect.to());
      text(303, "text/plain", "", response, callback);
    } else {
      download((Reply.Download) reply, response, callback);
    }
  }

  private static void text(
      int status, String type, String text, Response response, Callback callback) {
    response.setStatus(status);
    response.getHeaders().put(HttpHeader.CONTENT_TYPE, type + "; charset=utf-8");
    Content.Sink.write(response, true, text, callback);
  }

  private static void download(Reply.Download download, Response response, Callback callback) {
    response
        .getHeaders()
        .put(HttpHeader.CONTENT_TYPE, "application/octet-stream")
        .put(
            HttpHeader.CONTENT_DISPOSITION,
            "attachment; filename*=UTF-8''" + Links.path("", download.name()).substring(1));
    try {
      OutputStream out = new BufferedOutputStream(Content.Sink.asOutputStream(response), 1 << 16);
      download.content().writeTo(out);
      out.close();
      callback.succeeded();
    } catch (IOException e) {
      throw Refusal.of("cannot send " + download.name(), e);
    }
  }

  private String html(Reply.Page page, Visitor visitor) {
    Person person = visitor.person();
    page.with("me", person)
        .with("project", site.project())
        .with("formToken", visitor.formToken())
        .with("notice", visitor.takeNotice())
        .with("assets", Assets.VERSION)
        .with("menu", person == null ? List.of() : menu(person, visitor.path()));
    return templates.render(page.template(), page.values());
  }

  private static List<Section> menu(Person person, String path) {
    List<String> labels =
        new ArrayList<>(List.of("Dashboard", "Tracking", "Translations", "Runs", "Jobs", "Stores"));
    if (person.administers()) {
      labels.addAll(List.of("People", "Audit"));
    }
    return labels.stream()
        .map(
            label -> {
              String name = label.toLowerCase(Locale.ROOT);
              String href = name.equals("dashboard") ? "/" : "/" + name;
              return new Section(
                  href, label, name, path.equals(href) || path.startsWith(href + "/"));
            })
        .toList();
  }
}
