package org.mapwright.connectors.report;

import static org.mapwright.connectors.report.Html.tag;

import org.jspecify.annotations.Nullable;

/** A report as one HTML file that needs nothing else, runs no script, and prints well. */
public final class Page {
  private static final String POLICY =
      "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

  private Page() {}

  /**
   * The whole file. {@code page.css} says which classes there are.
   *
   * @param kind what it is, such as "Profile"
   * @param subject what it is about, such as a file's name
   */
  public static String of(String kind, String subject, @Nullable Object... content) {
    Html head =
        tag(
            "head",
            tag("meta").with("charset", "utf-8"),
            tag("meta").with("name", "generator").with("content", "Mapwright"),
            tag("meta").with("name", "viewport").with("content", "width=device-width"),
            tag("meta").with("http-equiv", "Content-Security-Policy").with("content", POLICY),
            tag("title", kind, ": ", subject),
            tag("style", Html.resource(Page.class, "page.css")));
    Html body =
        tag("body", tag("header", tag("p.kind", kind), tag("h1", subject)), tag("main", content));
    return "<!DOCTYPE html>\n" + tag("html", head, body).with("lang", "en") + "\n";
  }

  /** A headline figure. Put several into a {@code div.figures}. */
  public static Html figure(Object value, String label) {
    return tag("div.figure", tag("b", value), tag("span", label));
  }

  /** A bar that is filled to a share between 0 and 1. */
  public static Html bar(double share) {
    return tag("span.bar", tag("i").with("style", "width:" + Math.round(100 * share) + "%"));
  }
}
