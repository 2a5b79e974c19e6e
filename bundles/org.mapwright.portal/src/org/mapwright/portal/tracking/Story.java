package org.mapwright.portal.tracking;

import com.google.gson.JsonParser;
import de.siegmar.fastcsv.reader.CsvReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.mapwright.portal.maps.Catalogue;
import org.mapwright.portal.runs.Run;

/**
 * What {@code explain} tells of an object, taken apart for a page.
 *
 * @param parts each root, followed by its children
 * @param changed the input files that are no longer as the run read them
 */
record Story(List<Part> parts, List<String> changed) {
  private static final String TEXT = "\"(?:[^\"\\\\]++|\\\\.)*+\"";
  private static final Pattern SOURCE = Pattern.compile("from (.+?)  (.*)", Pattern.DOTALL);
  private static final Pattern CELL =
      Pattern.compile("\\G ?(.+?)=(" + TEXT + "|null)", Pattern.DOTALL);
  private static final Pattern TARGET = Pattern.compile("to ([^=]+?): (.*)", Pattern.DOTALL);
  private static final Pattern HEAD =
      Pattern.compile("(\\S+?)( .*)?: (delivered|rejected|filtered)", Pattern.DOTALL);
  private static final Pattern STEP =
      Pattern.compile("(.+?) = (.*\\S) {2,}(\\S.*:\\d+)", Pattern.DOTALL);

  record Cell(String name, String value) {}

  record Cells(String place, List<Cell> cells) {}

  /** {@code name} is empty for a call of a rule; {@code href} leads to a related object. */
  record Step(String name, String value, String place, String href) {}

  record Part(
      String type,
      String title,
      String fate,
      boolean root,
      List<Cells> sources,
      List<Step> exported,
      List<Step> related,
      List<Step> steps,
      List<Cells> targets) {
    String tone() {
      return Map.of("delivered", "good", "rejected", "bad").getOrDefault(fate, "plain");
    }
  }

  static Story of(List<String> lines, List<String> changed, Catalogue catalogue, Run run) {
    List<Part> parts = new ArrayList<>();
    boolean inEvents = false;
    for (String line : lines) {
      // The page has the events from the run itself.
      inEvents = line.startsWith(" ") ? inEvents : line.equals("Events");
      String text = line.stripLeading();
      Matcher head = HEAD.matcher(text);
      if (!inEvents && head.matches() && !TARGET.matcher(text).matches()) {
        parts.add(part(head, !line.startsWith(" ")));
      } else if (!inEvents) {
        add(parts.get(parts.size() - 1), text, catalogue, run);
      }
    }
    return new Story(parts, changed);
  }

  private static Part part(Matcher head, boolean root) {
    return new Part(
        head.group(1),
        head.group(1) + Objects.toString(head.group(2), ""),
        head.group(3),
        root,
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>());
  }

  private static void add(Part part, String text, Catalogue catalogue, Run run) {
    Matcher source = SOURCE.matcher(text);
    Matcher target = TARGET.matcher(text);
    Matcher step = STEP.matcher(text);
    if (source.matches() && !text.startsWith("from = ")) {
      part.sources.add(
          new Cells(
              source.group(1),
              CELL.matcher(source.group(2))
                  .results()
                  .map(it -> new Cell(it.group(1), plain(it.group(2))))
                  .toList()));
    } else if (target.matches()) {
      part.targets.add(row(target.group(1), target.group(2), catalogue));
    } else if (step.matches()) {
      addStep(part, new Step(step.group(1), step.group(2), step.group(3), ""), catalogue, run);
    } else {
      part.steps.add(new Step("", text, "", ""));
    }
  }

  private static void addStep(Part part, Step step, Catalogue catalogue, Run run) {
    part.steps.add(step);
    Catalogue.ObjectCard card = catalogue.objects().get(part.type);
    if (card == null) {
      return;
    }
    String related = card.related().get(step.name);
    if (related != null) {
      String href =
          step.value.startsWith(related + " ")
              ? new Subject(related, step.value.substring(related.length() + 1)).href(run)
              : "";
      part.related.add(new Step(step.name, step.value, step.place, href));
    } else if (card.externals().contains(step.name)) {
      part.exported.add(new Step(step.name, plain(step.value), step.place, ""));
    }
  }

  private static Cells row(String structure, String csv, Catalogue catalogue) {
    List<String> names = catalogue.structures().getOrDefault(structure, List.of());
    List<String> values =
        CsvReader.builder()
            .skipEmptyLines(false)
            .ofCsvRecord(csv + "\n")
            .iterator()
            .next()
            .getFields();
    return new Cells(
        structure,
        IntStream.range(0, values.size())
            .mapToObj(
                i ->
                    new Cell(
                        names.size() == values.size() ? names.get(i) : "#" + (i + 1),
                        values.get(i)))
            .toList());
  }

  /** A value without the quotes of a map's spelling. */
  private static String plain(String literal) {
    if (literal.startsWith("\"")) {
      return JsonParser.parseString(literal).getAsString();
    }
    return literal.equals("null") ? "" : literal;
  }
}
