package org.mapwright.tests.portal;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonElement;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Headless Chromium, by way of its WebDriver. */
final class Browser implements AutoCloseable {
  static final String TAB = "\uE004";
  static final String ENTER = "\uE007";
  static final String DOWN = "\uE015";

  private final Process driver;
  private final Client client;
  private final String session;

  /** Skips the test, and says so, where Chromium is absent. */
  Browser(Path profile) throws IOException {
    Optional<Path> chromium = onPath("chromium");
    Optional<Path> chromedriver = onPath("chromedriver");
    if (chromium.isEmpty() || chromedriver.isEmpty()) {
      System.err.println("SKIPPED: a browser test, as chromium or chromedriver is not on the PATH");
    }
    assumeTrue(
        chromium.isPresent() && chromedriver.isPresent(),
        "needs the packages chromium and chromium-driver");
    driver =
        new ProcessBuilder(chromedriver.get().toString(), "--port=0")
            .redirectErrorStream(true)
            .start();
    try {
      String started =
          driver
              .inputReader()
              .lines()
              .filter(line -> line.contains("successfully"))
              .findFirst()
              .orElseThrow();
      client = new Client("http://127.0.0.1:" + started.replaceAll("\\D", ""));
      List<String> flags =
          new ArrayList<>(
              List.of(
                  "--headless",
                  "--disable-gpu",
                  "--disable-quic",
                  "--no-first-run",
                  "--disable-background-networking",
                  "--disable-component-update",
                  "--disable-sync",
                  "--disable-dev-shm-usage",
                  "--window-size=1360,900",
                  "--user-data-dir=" + profile));
      if (System.getProperty("user.name").equals("root")) {
        flags.add("--no-sandbox");
      }
      Map<String, Object> wishes =
          Map.of(
              "goog:chromeOptions",
              Map.of("binary", chromium.get().toString(), "args", flags),
              "goog:loggingPrefs",
              Map.of("browser", "SEVERE"));
      session =
          "/session/"
              + call("/session", Map.of("capabilities", Map.of("alwaysMatch", wishes)))
                  .getAsJsonObject()
                  .get("sessionId")
                  .getAsString();
    } catch (RuntimeException | AssertionError e) {
      driver.destroy();
      throw e;
    }
  }

  private static Optional<Path> onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> Path.of(folder, program))
        .filter(Files::isExecutable)
        .findFirst();
  }

  private JsonElement call(String path, Object body) {
    return client.postJson(path, body).is(200).json().get("value");
  }

  Browser open(String address) {
    call(session + "/url", Map.of("url", address));
    return this;
  }

  JsonElement script(String code, Object... arguments) {
    return call(session + "/execute/sync", Map.of("script", code, "args", arguments));
  }

  /**
   * Waits until the page shows these words. While another page loads, the driver may answer with an
   * error.
   */
  Browser shows(String words) {
    Client.until(
        () ->
            client.postJson(
                session + "/execute/sync",
                Map.of(
                    "script",
                    "return document.readyState == 'complete' ? document.body.innerText.replace(/\\s+/g, ' ') : ''",
                    "args",
                    List.of())),
        answer -> answer.status() == 200 && answer.json().get("value").toString().contains(words));
    return this;
  }

  /** Presses keys, wherever the focus is. */
  Browser press(String keys) {
    List<Map<String, String>> strokes =
        keys.chars()
            .mapToObj(Character::toString)
            .flatMap(
                key ->
                    Stream.of(
                        Map.of("type", "keyDown", "value", key),
                        Map.of("type", "keyUp", "value", key)))
            .toList();
    call(
        session + "/actions",
        Map.of("actions", List.of(Map.of("type", "key", "id", "keys", "actions", strokes))));
    return this;
  }

  /** Presses Tab until the focus is on an element that a selector matches. */
  Browser tabTo(String selector) {
    int stops =
        script(
                "const all = [...document.querySelectorAll('a[href], input:not([type=hidden]), select, textarea, button, summary, [tabindex=\"0\"]')].filter(it => it.checkVisibility());"
                    + "return all.findIndex(it => it.matches(arguments[0])) - all.indexOf(document.activeElement)",
                selector)
            .getAsInt();
    press(TAB.repeat(Math.max(0, stops)));
    for (int more = 0;
        !script("return document.activeElement.matches(arguments[0])", selector).getAsBoolean();
        more++) {
      assertTrue(more < 80, "the keyboard does not reach " + selector);
      press(TAB);
    }
    return this;
  }

  /** What pasting from Excel does in the field that has the focus. */
  Browser paste(String text) {
    script(
        "const data = new DataTransfer(); data.setData('text/plain', arguments[0]);"
            + "document.activeElement.dispatchEvent(new ClipboardEvent('paste', {clipboardData: data, bubbles: true, cancelable: true}))",
        text);
    return this;
  }

  void setWidth(int pixels) {
    call(
        session + "/goog/cdp/execute",
        Map.of(
            "cmd",
            "Emulation.setDeviceMetricsOverride",
            "params",
            Map.of("width", pixels, "height", 800, "deviceScaleFactor", 1, "mobile", false)));
  }

  /** Errors of scripts, and what the content security policy has refused. */
  List<String> errors() {
    return call(session + "/se/log", Map.of("type", "browser")).getAsJsonArray().asList().stream()
        .map(JsonElement::getAsJsonObject)
        .filter(entry -> !entry.get("source").getAsString().equals("network"))
        .map(entry -> entry.get("message").getAsString())
        .toList();
  }

  @Override
  public void close() {
    try {
      client.send("DELETE", session, "application/json", new byte[0]);
    } finally {
      driver.destroy();
    }
  }
}
