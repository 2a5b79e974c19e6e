package org.mapwright.runtime.descriptor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Layout;
import org.mapwright.runtime.engine.Position;
import org.mapwright.runtime.engine.RecordTypes;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Spelling;

/** Reads one descriptor, and holds it against the unified table. */
final class DescriptorParser {
  private static final Map<String, Kind> TYPES =
      Map.of(
          "str", Kind.TEXT,
          "int", Kind.INTEGER,
          "float", Kind.DECIMAL,
          "date", Kind.DATE,
          "timestamp", Kind.TIMESTAMP,
          "bool", Kind.BOOLEAN);

  /** The kind that takes each of these without loss, beside text. */
  private static final Map<Kind, Kind> WIDER =
      Map.of(Kind.INTEGER, Kind.DECIMAL, Kind.DATE, Kind.TIMESTAMP);

  private final Descriptors.Unified table;
  private final List<Mistake> mistakes = new ArrayList<>();
  private final Map<String, String> formats = new TreeMap<>();
  private final Set<String> filled = new HashSet<>();
  private boolean fixed;
  private boolean counted;
  private int end;

  DescriptorParser(Descriptors.Unified table) {
    this.table = table;
    formats.put(Format.SAP_DATE, Format.SAP_DATE);
    formats.put(Format.SAP_NUMBER, Format.SAP_NUMBER);
    formats.putAll(table.formats());
  }

  List<Mistake> mistakes() {
    return mistakes.stream().sorted(Comparator.comparingInt(Mistake::line)).toList();
  }

  /** Empty if it has mistakes. */
  Optional<Descriptor> parse(Path file) {
    List<Element> elements = Element.read(file, mistakes);
    if (elements.isEmpty()) {
      return Optional.empty();
    }
    Element source = elements.get(0);
    elements.stream().filter(each -> each.name().equals("format")).forEach(this::define);
    fixed = elements.stream().anyMatch(each -> each.number("width") > 0);
    counted = fixed || source.is("headless");
    List<Descriptor.Field> fields =
        elements.stream().filter(each -> each.name().equals("field")).map(this::field).toList();
    checkWhole(source, fields);
    return Optional.of(
            new Descriptor(
                file,
                source.text("file"),
                source.is("optional"),
                source.get("encoding"),
                source.get("sheet"),
                layout(source, fields),
                fields))
        .filter(descriptor -> mistakes.isEmpty());
  }

  private void define(Element format) {
    formats.put(
        format.text("name"),
        Format.combine(
            List.of(format.text("pattern")), Stream.ofNullable(format.get("null")).toList()));
  }

  private void checkWhole(Element source, List<Descriptor.Field> fields) {
    // A misspelt target is the likely reason for a column that nothing fills.
    if (mistakes.isEmpty()) {
      table
          .columns()
          .forEach(
              (name, type) -> {
                if (!type.isOptional() && !filled.contains(name)) {
                  report(
                      source,
                      "no field fills " + name + ", which " + table.name() + " requires",
                      "add a field with target=\"" + name + "\" and a source or a value");
                }
              });
    }
    if (fields.stream().noneMatch(Descriptor.Field::isRead)) {
      report(source, "no field reads the file", "give a field a source");
    }
    try {
      Charset.forName(source.attributes().getOrDefault("encoding", UTF_8.name()));
    } catch (IllegalArgumentException e) {
      report(
          source,
          "there is no encoding " + source.text("encoding"),
          "use a name such as UTF-8 or windows-1252");
    }
  }

  private Layout layout(Element source, List<Descriptor.Field> fields) {
    Set<Layout.Option> options = EnumSet.noneOf(Layout.Option.class);
    if (fixed || source.is("headless")) {
      options.add(fixed ? Layout.Option.FIXED : Layout.Option.HEADLESS);
    }
    if (source.is("trimmed")) {
      options.add(Layout.Option.TRIMMED);
    }
    int width =
        fields.stream()
            .flatMap(field -> Stream.ofNullable(field.source()))
            .mapToInt(column -> column.position().end())
            .max()
            .orElse(0);
    return new Layout(
        options,
        source.get("range"),
        source.get("path"),
        source.get("separator"),
        source.number("skip"),
        width,
        0,
        RecordTypes.ONE);
  }

  private Descriptor.Field field(Element element) {
    String target = target(element);
    DataType column = table.columns().get(target);
    Kind wanted = column == null ? Kind.TEXT : column.kind();
    Kind kind = TYPES.getOrDefault(element.text("type"), wanted);
    if (kind != wanted && wanted != Kind.TEXT && WIDER.get(kind) != wanted) {
      report(
          element,
          "a " + element.text("type") + " cannot fill " + target + ", which is " + column,
          "change the field's type, or leave it out");
    }
    String pattern = pattern(element, kind);
    Descriptor.Field field =
        new Descriptor.Field(
            source(element, kind, pattern),
            target,
            Format.of(kind, pattern),
            regexp(element),
            element.get("value"));
    try {
      field.unify(null);
    } catch (Failure e) {
      report(element, e.describe("value"), "spell it as the field's format does");
    }
    return field;
  }

  private String target(Element element) {
    String written = element.text("target");
    List<String> known =
        Stream.concat(table.columns().keySet().stream(), table.excluded().stream().sorted())
            .toList();
    String target = known.stream().filter(written::equalsIgnoreCase).findFirst().orElse("");
    if (!written.isEmpty() && target.isEmpty()) {
      report(
          element,
          table.name() + " has no column " + written,
          Spelling.nearest(written, known)
              .map(near -> "did you mean `" + near + "`?")
              .orElse("use one of " + String.join(", ", known)));
    } else if (!target.isEmpty() && !filled.add(target)) {
      report(element, "another field fills " + target + " already", "remove one of them");
    }
    return target;
  }

  private TableFile.@Nullable Wanted source(Element element, Kind kind, String pattern) {
    int width = element.number("width");
    if (element.get("source") == null && element.number("at") + width == 0) {
      if (element.get("value") == null) {
        report(element, "the field has neither a source nor a value", "add one of them");
      }
      return null;
    }
    if (fixed && width == 0) {
      report(
          element,
          "the field has no width, and others have one",
          "give each field of the file its width");
    }
    int at = element.number("at") == 0 && counted ? end + 1 : element.number("at");
    Position position = new Position(at, width, Position.Storage.TEXT, 0, null, null);
    end = position.end();
    return new TableFile.Wanted(
        element.attributes().getOrDefault("source", "at " + at), kind, pattern, position);
  }

  private String pattern(Element element, Kind kind) {
    String written = element.text("format");
    String pattern = formats.getOrDefault(written, written);
    try {
      if (kind == Kind.TEXT && !written.isEmpty() && !formats.containsKey(written)) {
        throw new IllegalArgumentException("a text is validated by its regexp");
      }
      Format.of(kind, pattern);
      return pattern;
    } catch (IllegalArgumentException e) {
      report(
          element,
          written + " is no format for " + kind.word(),
          Spelling.nearest(written, formats.keySet())
              .filter(near -> !near.equals(written))
              .map(near -> "did you mean `" + near + "`?")
              .orElse(String.valueOf(e.getMessage())));
      return Format.STANDARD;
    }
  }

  private @Nullable Regexp regexp(Element element) {
    List<String> written =
        Stream.of("regexp", "rexexp")
            .flatMap(name -> Stream.ofNullable(element.get(name)))
            .toList();
    if (written.size() > 1) {
      report(element, "regexp and rexexp mean the same", "remove one of them");
    }
    try {
      return written.isEmpty() ? null : Regexp.of(written.get(0));
    } catch (IllegalArgumentException e) {
      report(element, written.get(0) + " is no regular expression", String.valueOf(e.getMessage()));
      return null;
    }
  }

  private void report(Element element, String message, String help) {
    mistakes.add(new Mistake(element.line(), message, help));
  }
}
