package org.mapwright.tests.portal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One person's browser without its scripts, or with a token a program. */
final class Client {
  static final String PASSWORD = "correct horse battery";

  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  final Map<String, String> headers = new HashMap<>();
  private final CookieManager cookies = new CookieManager();
  final String origin;

  /** A response. */
  record Answer(int status, HttpHeaders headers, byte[] bytes) {
    String text() {
      return new String(bytes, UTF_8);
    }

    /** What a person reads on the page. */
    String words() {
      return text()
          .replaceAll("<[^>]*>", " ")
          .replace("&#39;", "'")
          .replace("&quot;", "\"")
          .replaceAll("\\s+", " ");
    }

    JsonObject json() {
      return JsonParser.parseString(text()).getAsJsonObject();
    }

    String header(String name) {
      return headers.firstValue(name).orElse("");
    }

    Answer is(int expected) {
      assertEquals(expected, status, this::words);
      return this;
    }

    Answer says(String... parts) {
      Stream.of(parts)
          .forEach(
              part -> assertTrue(words().contains(part), () -> part + " is not in\n" + words()));
      return this;
    }

    Answer lacks(String part) {
      assertFalse(text().contains(part), () -> part + " is in\n" + words());
      return this;
    }

    String find(String pattern) {
      Matcher matcher = Pattern.compile(pattern).matcher(text());
      assertTrue(matcher.find(), () -> pattern + " is not in\n" + words());
      return matcher.group(1).replace("&#x3D;", "=").replace("&amp;", "&");
    }
  }

  Client(String origin) {
    this.origin = origin;
  }

  /** Asks again until something holds, as a live page does. */
  static <T> T until(Supplier<T> question, Predicate<T> holds) {
    Instant end = Instant.now().plusSeconds(120);
    while (true) {
      T answer = question.get();
      if (holds.test(answer)) {
        return answer;
      }
      assertTrue(
          Instant.now().isBefore(end),
          () -> "still " + (answer instanceof Answer page ? page.words() : answer));
      LockSupport.parkNanos(25_000_000);
    }
  }

  Answer send(String method, String path, String type, byte[] body) {
    try {
      URI uri = URI.create(path.startsWith("http") ? path : origin + path);
      HttpRequest.Builder request =
          HttpRequest.newBuilder(uri).method(method, HttpRequest.BodyPublishers.ofByteArray(body));
      request.header("Content-Type", type);
      request.header("Cookie", String.join("; ", cookies.get(uri, Map.of()).get("Cookie")));
      headers.forEach(request::setHeader);
      HttpResponse<byte[]> response =
          HTTP.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
      cookies.put(uri, response.headers().map());
      return new Answer(response.statusCode(), response.headers(), response.body());
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  Answer get(String path) {
    return send("GET", path, "text/plain", new byte[0]);
  }

  /** Follows redirects, and waits for work in the background. */
  Answer open(String path) {
    Answer answer =
        until(
            () -> get(path),
            page ->
                !page.text()
                    .matches(
                        "(?s).*id=\"(waiting|story|order|progress|sets|scanning)\" data-live.*"));
    return answer.status == 303 ? open(answer.header("Location")) : answer;
  }

  String formToken() {
    return get("/sign-in").find("name=\"form-token\" content=\"(\\w+)\"");
  }

  /** Takes names and values in turn. */
  Answer post(String path, String... fields) {
    StringBuilder form = new StringBuilder("form-token=" + formToken());
    for (int i = 0; i < fields.length; i += 2) {
      form.append('&')
          .append(fields[i])
          .append('=')
          .append(URLEncoder.encode(fields[i + 1], UTF_8));
    }
    return send("POST", path, "application/x-www-form-urlencoded", form.toString().getBytes(UTF_8));
  }

  /** Sends a form that must be taken, and opens the page that follows. */
  Answer submit(String path, String... fields) {
    return open(post(path, fields).is(303).header("Location"));
  }

  Answer postJson(String path, Object body) {
    return send(
        "POST",
        path,
        "application/json",
        new GsonBuilder().serializeNulls().create().toJson(body).getBytes(UTF_8));
  }

  /** {@code ticks} are the names of the boxes that are ticked. */
  Answer upload(String path, String name, byte[] content, String... ticks) {
    String part = "--BOUNDARY\r\nContent-Disposition: form-data; name=\"%s\"%s\r\n\r\n";
    StringBuilder start =
        new StringBuilder(part.formatted("form-token", "") + formToken() + "\r\n");
    Stream.of(ticks).forEach(tick -> start.append(part.formatted(tick, "")).append("on\r\n"));
    start.append(part.formatted("file", "; filename=\"" + name + "\""));
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    body.writeBytes(start.toString().getBytes(UTF_8));
    body.writeBytes(content);
    body.writeBytes("\r\n--BOUNDARY--\r\n".getBytes(UTF_8));
    return send("POST", path, "multipart/form-data; boundary=BOUNDARY", body.toByteArray());
  }

  Client accept(String link, String name) {
    post(link, "name", name, "password", PASSWORD, "again", PASSWORD, "sees-data", "on").is(303);
    return this;
  }

  Answer signIn(String name, String password) {
    return post("/sign-in", "name", name, "password", password);
  }

  /** A program with a new token of this person's. */
  Client program(String role, boolean seesData) {
    Client program = new Client(origin);
    String secret =
        post(
                "/account/tokens",
                "label",
                "tests",
                "days",
                "1",
                "role",
                role,
                seesData ? "sees-data" : "other",
                "on")
            .find("id=\"secret\">([^<]+)<");
    program.headers.put("Authorization", "Bearer " + secret);
    return program;
  }
}
