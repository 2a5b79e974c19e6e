package org.mapwright.portal.web;

import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a route answers. */
public sealed interface Reply {
  /** A template of {@code pages/}, and the values that it names. */
  record Page(int status, String template, Map<String, @Nullable Object> values) implements Reply {
    public Page with(String name, @Nullable Object value) {
      values.put(name, value);
      return this;
    }

    /** The same page, saying why a form was not taken. */
    public Page refusing(int code, @Nullable String reason) {
      return new Page(code, template, values).with("problem", reason);
    }
  }

  /** {@code notice} is shown once on the page that follows. */
  record Redirect(String to, String notice) implements Reply {}

  /** Any value that Gson can write. */
  record Json(int status, Object value) implements Reply {}

  /** A file for the browser to save, and never to show. */
  record Download(String name, Content content) implements Reply {}

  /** A style sheet, script or picture of the Portal's own. */
  record Asset(String type, String text) implements Reply {}

  /** Writes a download. */
  @FunctionalInterface
  interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  static Page page(String template, String title) {
    return new Page(200, template, new HashMap<>()).with("title", title).with("problem", null);
  }

  /** Stands in for a page until its work is done. */
  static Reply waiting(String title, String work) {
    return page("waiting", title).with("work", work);
  }

  static Reply redirect(String to) {
    return new Redirect(to, "");
  }

  static Reply json(Object value) {
    return new Json(200, value);
  }
}
