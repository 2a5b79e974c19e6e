package org.mapwright.portal.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.net.UrlEscapers;
import java.net.URLEncoder;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Addresses within the Portal, with users' text escaped. */
public final class Links {
  private Links() {}

  public static String path(String start, String... segments) {
    return start
        + Stream.of(segments)
            .map(segment -> "/" + URLEncoder.encode(segment, UTF_8).replace("+", "%20"))
            .collect(Collectors.joining());
  }

  /** Takes names and values in turn, and leaves out those that are empty. */
  public static String query(String path, String... pairs) {
    StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
    for (int i = 0; i < pairs.length; i += 2) {
      if (!pairs[i + 1].isEmpty()) {
        query.add(pairs[i] + "=" + UrlEscapers.urlFormParameterEscaper().escape(pairs[i + 1]));
      }
    }
    return path + query;
  }
}
