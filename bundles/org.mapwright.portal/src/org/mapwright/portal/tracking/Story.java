package org.mapwright.portal.tracking;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.mapwright.portal.maps.Catalogue;
import org.mapwright.portal.runs.Run;
import org.mapwright.runtime.engine.Item;
import org.mapwright.runtime.engine.TracedStep;
import org.mapwright.runtime.proof.Account;
import org.mapwright.runtime.value.Values;

/**
 * What {@code explain} tells of an object, laid out for a page.
 *
 * @param parts each root, followed by its children
 * @param changed the input files that are no longer as the run read them
 */
record Story(List<Part> parts, List<String> changed) {
  private static final Catalogue.ObjectCard UNKNOWN =
      new Catalogue.ObjectCard(0, List.of(), Map.of());

  record Cell(String name, String value) {}

  record Cells(String place, List<Cell> cells) {}

  /** {@code name} is empty for a call of a rule; {@code href} leads to a related object. */
  record Line(String name, String value, String place, String href) {}

  record Part(
      String title,
      String fate,
      boolean root,
      List<Cells> sources,
      List<Line> exported,
      List<Line> related,
      List<Line> steps,
      List<Cells> targets) {
    String tone() {
      return Map.of("delivered", "good", "rejected", "bad").getOrDefault(fate, "plain");
    }
  }

  static Story of(List<Account> roots, List<String> changed, Catalogue catalogue, Run run) {
    // The page has the events from the run itself.
    return new Story(
        roots.stream()
            .flatMap(root -> root.parts().stream())
            .map(part -> part(part, catalogue.objects().getOrDefault(part.type(), UNKNOWN), run))
            .toList(),
        changed);
  }

  private static Part part(Account.Part part, Catalogue.ObjectCard card, Run run) {
    return new Part(
        part.title(),
        part.fate().word(),
        part.depth() == 0,
        Stream.ofNullable(part.input()).flatMap(Story::sources).toList(),
        part.steps().stream()
            .filter(step -> card.externals().contains(step.name()))
            .map(step -> line(step, plain(step), ""))
            .toList(),
        part.steps().stream()
            .filter(step -> card.related().containsKey(step.name()))
            .map(step -> line(step, step.text(), href(step, run)))
            .toList(),
        part.steps().stream().map(step -> line(step, step.text(), "")).toList(),
        part.outputs().stream().map(row -> cells(row.structure(), row.cells())).toList());
  }

  private static Stream<Cells> sources(Account.Input row) {
    return Stream.of(
            Stream.of(cells(row.place(), row.cells())),
            row.inputs().stream().flatMap(Story::sources),
            Stream.of(cells("and " + row.more() + " more rows", List.of()))
                .filter(rest -> row.more() > 0))
        .flatMap(rows -> rows);
  }

  private static Cells cells(String place, List<Account.Cell> cells) {
    return new Cells(
        place,
        cells.stream()
            .map(cell -> new Cell(cell.name(), Objects.toString(cell.text(), "")))
            .toList());
  }

  private static Line line(TracedStep step, String value, String href) {
    return new Line(step.name(), value, Objects.toString(step.place(), ""), href);
  }

  /** A value without the quotes of a map's spelling. */
  private static String plain(TracedStep step) {
    if (step.value() instanceof String text) {
      return text;
    }
    return step.value() == null ? "" : step.text();
  }

  private static String href(TracedStep step, Run run) {
    return step.value() instanceof Item related
        ? new Subject(related.getType().name(), Values.key(related.getKey())).href(run)
        : "";
  }
}
