package org.mapwright.connectors.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.BaseStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Values;
import org.mapwright.runtime.wording.Figures;

/**
 * Markup that is safe by construction: all content is escaped unless it is itself {@code Html}. It
 * is also well-formed XML, so it serves for SVG too.
 *
 * <p>Content is {@code Html}, a collection or stream of content, null for nothing, or any other
 * value, which becomes its text.
 */
public final class Html {
  private static final Set<String> VOID = Set.of("br", "col", "hr", "img", "input", "link", "meta");

  private final String name;
  private final String attributes;
  private final String content;

  private Html(String name, String attributes, String content) {
    this.name = name;
    this.attributes = attributes;
    this.content = content;
  }

  /**
   * An element.
   *
   * @param selector its name and then its classes, such as {@code td.number}; never a user's text
   */
  public static Html tag(String selector, @Nullable Object... content) {
    int dot = selector.indexOf('.');
    Html element = new Html(dot < 0 ? selector : selector.substring(0, dot), "", join(content));
    return dot < 0 ? element : element.with("class", selector.substring(dot + 1).replace('.', ' '));
  }

  /** Content with no element around it. */
  public static Html all(@Nullable Object... content) {
    return new Html("", "", join(content));
  }

  /** Markup or a style sheet that is part of Mapwright, as it is. */
  public static Html resource(Class<?> beside, String name) {
    try (InputStream in = requireNonNull(beside.getResourceAsStream(name))) {
      return new Html("", "", new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A table whose header is repeated on each printed page. Numbers are set to the right. */
  public static Html table(List<String> header, Stream<? extends List<?>> rows) {
    List<List<Html>> cells = rows.map(row -> row.stream().map(Html::cell).toList()).toList();
    List<Html> first = cells.isEmpty() ? List.of() : cells.get(0);
    Stream<Html> titles =
        IntStream.range(0, header.size())
            .mapToObj(
                i ->
                    tag(
                        i < first.size() && first.get(i).attributes.contains("\"number")
                            ? "th.number"
                            : "th",
                        header.get(i)));
    return tag(
        "table",
        tag("thead", tag("tr", titles)),
        tag("tbody", cells.stream().map(row -> tag("tr", row))));
  }

  /** Counts have their thousands marked. Content that is a cell already stays as it is. */
  public static Html cell(@Nullable Object content) {
    if (content instanceof Html html && html.name.equals("td")) {
      return html;
    }
    if (content instanceof Long || content instanceof Integer) {
      return tag("td.number", Figures.count(((Number) content).longValue()));
    }
    return tag(content instanceof Number ? "td.number" : "td", content);
  }

  /** This element with one more attribute; unchanged if the value is null. */
  public Html with(String attribute, @Nullable Object value) {
    return value == null
        ? this
        : new Html(name, attributes + " " + attribute + "=\"" + escape(value) + '"', content);
  }

  private static String join(@Nullable Object[] content) {
    StringBuilder markup = new StringBuilder();
    append(Arrays.asList(content), markup);
    return markup.toString();
  }

  private static void append(@Nullable Object content, StringBuilder markup) {
    if (content instanceof Collection<?> parts) {
      parts.forEach(part -> append(part, markup));
    } else if (content instanceof BaseStream<?, ?> parts) {
      parts.iterator().forEachRemaining(part -> append(part, markup));
    } else if (content != null) {
      markup.append(content instanceof Html ? content : escape(content));
    }
  }

  private static String escape(Object value) {
    String text = Values.text(value);
    StringBuilder escaped = new StringBuilder(text.length());
    text.codePoints()
        .forEach(
            c -> {
              switch (c) {
                case '&' -> escaped.append("&amp;");
                case '<' -> escaped.append("&lt;");
                case '>' -> escaped.append("&gt;");
                case '"' -> escaped.append("&quot;");
                case '\'' -> escaped.append("&#39;");
                default -> escaped.appendCodePoint(fitsXml(c) ? c : 0xFFFD);
              }
            });
    return escaped.toString();
  }

  static boolean fitsXml(int c) {
    return c < ' '
        ? c == '\t' || c == '\n' || c == '\r'
        : c < 0xD800 || (c > 0xDFFF && c != 0xFFFE && c != 0xFFFF);
  }

  @Override
  public String toString() {
    if (name.isEmpty()) {
      return content;
    }
    return "<"
        + name
        + attributes
        + (VOID.contains(name) ? "/>" : ">" + content + "</" + name + ">");
  }
}
