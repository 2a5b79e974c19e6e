package org.mapwright.diagram.spec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.io.OutputStream;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mapwright.diagram.Diagrams;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.model.ValueSet;

/** What a migration does, field by field, for those who answer for the data. */
public final class Specification {
  private final LiveModel model;
  private final Contents contents = new Contents();
  private final @Nullable Baseline since;
  private final Map<Topic, List<Entry>> entries = new EnumMap<>(Topic.class);

  /**
   * Takes a model with any errors, which it then lists.
   *
   * @param filed the rows of a value set that a file of the project holds
   * @param java the texts of hand-written Java, by their paths
   */
  public Specification(
      LiveModel model,
      Function<ValueSet, Optional<List<List<String>>>> filed,
      Map<String, String> java,
      @Nullable Baseline since) {
    this.model = model;
    this.since = since;
    new ObjectRows(model.analysis(), model.lineage(), contents).add();
    new MapRows(model, filed, contents).add();
    java.forEach(
        (file, text) ->
            contents.add(
                Topic.RULES,
                "",
                "Java",
                file,
                "SHA-256 " + Hashing.sha256().hashString(text.replace("\r", ""), UTF_8),
                ""));
    Baseline compared = since == null ? new Baseline("", contents, false) : since;
    for (Topic topic : Topic.values()) {
      entries.put(topic, compared.compare(topic, contents.rows(topic)));
    }
  }

  public Contents contents() {
    return contents;
  }

  /** One file, with its diagrams. */
  public String html() {
    return new SpecificationPage(this, new Diagrams(model)).html();
  }

  public void writeWorkbook(OutputStream out) throws IOException {
    SpecificationWorkbook.write(this, out);
  }

  public long errors() {
    return count(Topic.FINDINGS, "Level", "error");
  }

  /** The rows that were added, changed or removed. */
  public long changes() {
    return changed().size();
  }

  List<Entry> changed() {
    return entries.values().stream()
        .flatMap(List::stream)
        .filter(entry -> entry.revision() != Entry.Revision.SAME)
        .toList();
  }

  List<Entry> entries(Topic topic) {
    return requireNonNull(entries.get(topic));
  }

  String subject() {
    return model.analysis().maps().targets().stream()
        .map(WholeMap::name)
        .collect(Collectors.joining(", "));
  }

  /** A sentence on the comparison, if there is one. */
  Optional<String> comparison() {
    return Optional.ofNullable(since)
        .map(
            baseline ->
                "Compared with %s: %s.%s"
                    .formatted(
                        baseline.name(),
                        changes() == 0
                            ? "nothing has changed"
                            : changes() + (changes() == 1 ? " row differs" : " rows differ"),
                        baseline.published()
                            ? " A published version has only objects, external fields and parameters, so nothing else is compared."
                            : ""));
  }

  /** The headline figures, by their labels. */
  Map<String, String> figures() {
    int targets = contents.rows(Topic.TARGETS).size();
    long mapped = targets - count(Topic.TARGETS, "Rule", "");
    Map<String, String> figures = new LinkedHashMap<>();
    figures.put("Business objects", Integer.toString(contents.rows(Topic.OBJECTS).size()));
    figures.put("Target fields mapped", mapped + " of " + targets);
    figures.put(
        "Target fields approved",
        count(Topic.TARGETS, "Status", "approved")
            + " of "
            + (targets - count(Topic.TARGETS, "Status", ObjectRows.AUTOMATIC)));
    figures.put(
        "Source columns used",
        count(Topic.COLUMNS, "Use", "used") + " of " + contents.rows(Topic.COLUMNS).size());
    figures.put("Columns excluded", Integer.toString(contents.rows(Topic.EXCLUDED).size()));
    figures.put("Model errors", Long.toString(errors()));
    return figures;
  }

  private long count(Topic topic, String column, String value) {
    int index = topic.header().indexOf(column);
    return contents.rows(topic).stream().filter(cells -> cells.get(index).equals(value)).count();
  }
}
