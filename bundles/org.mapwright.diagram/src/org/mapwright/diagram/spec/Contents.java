package org.mapwright.diagram.spec;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.hash.Hashing;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mapwright.connectors.report.Html;
import org.mapwright.connectors.report.WorkbookWriter;

/** The rows of all tables of one version of a specification. */
public final class Contents {
  private static final String ATTRIBUTE = "data-specification";

  private final Map<Topic, List<List<String>>> rows = new EnumMap<>(Topic.class);

  public void add(Topic topic, List<String> cells) {
    // A workbook gives a line break back as a line feed, and holds no longer text.
    rows(topic)
        .add(
            cells.stream()
                .map(
                    cell ->
                        Ascii.truncate(cell.replace("\r", ""), WorkbookWriter.LONGEST_TEXT, " …"))
                .toList());
  }

  void add(Topic topic, String... cells) {
    add(topic, List.of(cells));
  }

  List<List<String>> rows(Topic topic) {
    return rows.computeIfAbsent(topic, key -> new ArrayList<>());
  }

  /** The same for two versions if, and only if, they agree on the same things. */
  String fingerprint() {
    return Hashing.sha256().hashString(encoded(), UTF_8).toString().substring(0, 16);
  }

  private String encoded() {
    return Stream.of(Topic.values())
        .filter(Topic::isAgreed)
        .flatMap(topic -> rows(topic).stream().map(cells -> encoded(topic, cells)))
        .collect(Collectors.joining(" "));
  }

  private static String encoded(Topic topic, List<String> cells) {
    return cells.stream()
        .map(cell -> URLEncoder.encode(cell, UTF_8))
        .collect(Collectors.joining(",", topic.name() + ",", ""));
  }

  /** Hidden in a page, so that a later version can be compared with that page. */
  Html hidden() {
    return Html.tag("div").with("hidden", "").with(ATTRIBUTE, encoded());
  }

  /** Empty if the text is no specification that this version of Mapwright can read. */
  public static Optional<Contents> inPage(String page) {
    String opening = " " + ATTRIBUTE + "=\"";
    int start = page.lastIndexOf(opening) + opening.length();
    int end = page.indexOf('"', start);
    if (start < opening.length() || end < 0) {
      return Optional.empty();
    }
    Contents contents = new Contents();
    try {
      for (String row : Splitter.on(' ').omitEmptyStrings().split(page.substring(start, end))) {
        List<String> cells =
            Splitter.on(',')
                .splitToStream(row)
                .map(cell -> URLDecoder.decode(cell, UTF_8))
                .toList();
        Topic topic = Topic.valueOf(cells.get(0));
        if (cells.size() != 1 + topic.header().size()) {
          return Optional.empty();
        }
        contents.add(topic, cells.subList(1, cells.size()));
      }
    } catch (IllegalArgumentException damaged) {
      return Optional.empty();
    }
    return Optional.of(contents);
  }
}
