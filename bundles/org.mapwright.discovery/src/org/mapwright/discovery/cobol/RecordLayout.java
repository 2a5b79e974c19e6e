package org.mapwright.discovery.cobol;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mapwright.connectors.browse.FoundColumn;
import org.mapwright.discovery.Clauses;
import org.mapwright.discovery.inventory.DiscoveredColumn;
import org.mapwright.discovery.inventory.DistinctNames;
import org.mapwright.runtime.engine.Layout;
import org.mapwright.runtime.engine.Position;
import org.mapwright.runtime.engine.RecordTypes;
import org.mapwright.runtime.engine.Repetition;
import org.mapwright.runtime.value.DataType;

/**
 * Places the fields of one record. A table of fields is unrolled, and of several definitions of one
 * place the first counts.
 */
final class RecordLayout {
  private static final int MOST_FIELDS = 16_384;
  private static final long WIDEST = 64L << 20;

  /** What a group passes on to its members. */
  private record Context(
      String usage, boolean separateSign, String group, String suffix, Map<Entry, Entry> chosen) {
    Context within(Entry entry, String index) {
      return new Context(
          entry.usage.isEmpty() ? usage : entry.usage,
          separateSign || entry.separateSign,
          entry.members.isEmpty() || entry.isFiller() ? group : entry.name,
          suffix + index,
          chosen);
    }
  }

  private record Placed(Entry entry, Field field, Context context, long start) {}

  /** A table of fields whose length depends on a field before it. */
  private record Varying(Entry entry, long start, long end, Placed counter) {}

  private final List<Varying> varying = new ArrayList<>();

  private final List<Placed> placed = new ArrayList<>();
  private final Set<String> adrift = new LinkedHashSet<>();
  private final long width;

  /** The first table whose length depends on something outside the record. */
  private String varies = "";

  /**
   * @param chosen for each entry that is redefined, the definition to take instead of it
   */
  RecordLayout(Entry record, Map<Entry, Entry> chosen) {
    width = place(record, new Context("", false, "", "", chosen), 0);
  }

  /** Returns where the entry ends. */
  private long place(Entry entry, Context outer, long start) {
    if (entry.occurs < 0) {
      throw new IllegalArgumentException(
          "line " + entry.line + ": " + entry.name + " occurs no given number of times");
    }
    Optional<Placed> counter =
        placed.stream()
            .limit(entry.dependsOn.isEmpty() ? 0 : placed.size())
            .filter(each -> each.entry.name.equalsIgnoreCase(entry.dependsOn))
            .reduce((earlier, later) -> later);
    int inner = varying.size();
    long end = start;
    for (int i = 1; i <= Math.max(1, entry.occurs); i++) {
      Context context = outer.within(entry, entry.occurs > 0 ? "_" + i : "");
      end = entry.members.isEmpty() ? field(entry, context, end) : members(entry, context, end);
    }
    if (counter.isPresent() && end > start) {
      varying.add(inner, new Varying(entry, start, end, counter.get()));
    } else if (!entry.dependsOn.isEmpty()) {
      varies = entry.name;
    }
    return end;
  }

  private long field(Entry entry, Context context, long start) {
    if (!varies.isEmpty()) {
      adrift.add(entry.name);
      return start;
    }
    Field field = Field.of(entry, context.usage, context.separateSign);
    long at =
        entry.aligned && field.isBinary()
            ? start + Math.floorMod(-start, Math.min(4, field.width()))
            : start;
    placed.add(new Placed(entry, field, context, at));
    if (placed.size() > MOST_FIELDS || at + field.width() > WIDEST) {
      throw new IllegalArgumentException(
          "it is past the limit of " + MOST_FIELDS + " fields or 64 MB");
    }
    return at + field.width();
  }

  private long members(Entry group, Context context, long start) {
    long from = start;
    long end = start;
    Entry taken = group;
    for (Entry member : group.members) {
      if (member.redefines.isEmpty()) {
        from = end;
        taken = context.chosen.getOrDefault(member, member);
      }
      int before = placed.size();
      int varyingBefore = varying.size();
      end = Math.max(end, place(member, context, from));
      if (!member.equals(taken)) {
        placed.subList(before, placed.size()).clear();
        varying.subList(varyingBefore, varying.size()).clear();
      }
    }
    return end;
  }

  /** On a mainframe, records have no line ends. */
  Layout layout(boolean mainframe) {
    boolean variable = !varies.isEmpty() || !varying.isEmpty();
    Set<Layout.Option> options = EnumSet.of(Layout.Option.FIXED);
    if (mainframe) {
      options.addAll(
          variable
              ? Set.of(Layout.Option.BYTES, Layout.Option.VARIABLE)
              : Set.of(Layout.Option.BYTES));
    }
    Map<Placed, String> names = names();
    List<Repetition> repetitions = varying.stream().map(each -> repetition(each, names)).toList();
    return new Layout(
        options,
        null,
        null,
        null,
        0,
        (int) width,
        mainframe && !variable ? (int) width : 0,
        RecordTypes.ONE,
        repetitions);
  }

  private static Repetition repetition(Varying table, Map<Placed, String> names) {
    int most = Math.max(1, table.entry.occurs);
    return new Repetition(
        most,
        (int) table.start + 1,
        (int) (table.end - table.start) / most,
        requireNonNull(names.get(table.counter)),
        table.counter.field.at(table.counter.start));
  }

  /** Whether any of its bytes could be taken for a line's end. */
  boolean isBinary() {
    return placed.stream().anyMatch(each -> each.field.storage().isRaw());
  }

  /** Names the fields that no reader understands, or finds. */
  List<String> unreadable() {
    Stream<String> unplaced =
        adrift.isEmpty()
            ? Stream.of()
            : Stream.of(
                "the place of "
                    + String.join(", ", adrift)
                    + " varies with the length of "
                    + varies);
    return Stream.concat(
            placed.stream()
                .filter(each -> !each.field.isReadable())
                .map(each -> each.entry.name + " " + each.field.remark())
                .distinct(),
            unplaced)
        .toList();
  }

  /** Of the fields that are no fillers, in their order. */
  private Map<Placed, String> names() {
    List<Placed> named = placed.stream().filter(each -> !each.entry.isFiller()).toList();
    Map<String, Long> uses =
        named.stream()
            .collect(
                Collectors.groupingBy(
                    each -> each.entry.name + each.context.suffix, Collectors.counting()));
    DistinctNames names = new DistinctNames();
    Map<Placed, String> all = new LinkedHashMap<>();
    for (Placed each : named) {
      String name = each.entry.name + each.context.suffix;
      all.put(
          each,
          names.take(
              (uses.getOrDefault(name, 0L) > 1 ? each.context.group + "_" + name : name)
                  .replace('-', '_')));
    }
    return all;
  }

  /** The readable fields. Those that are stored as text show their type by their values. */
  List<FoundColumn> found() {
    return names().entrySet().stream()
        .filter(named -> named.getKey().field.isReadable())
        .map(
            named -> {
              Field field = named.getKey().field;
              return new FoundColumn(
                  named.getValue(),
                  field.storage() == Position.Storage.TEXT ? null : field.type(),
                  field.at(named.getKey().start));
            })
        .toList();
  }

  /** Without fillers, but for one that makes the columns reach the record's end. */
  List<DiscoveredColumn> columns() {
    Map<Placed, String> named = names();
    List<DiscoveredColumn> columns = new ArrayList<>();
    named.forEach((each, name) -> columns.add(column(name, each)));
    long end =
        named.keySet().stream().mapToLong(each -> each.start + each.field.width()).max().orElse(0);
    if (end < width && !columns.isEmpty()) {
      columns.add(
          DiscoveredColumn.of("FILLER", DataType.TEXT.optional())
              .withPosition(
                  "at "
                      + (end + 1)
                      + " width "
                      + (width - end)
                      + " excluded \"The rest of the record\""));
    }
    return columns;
  }

  private static DiscoveredColumn column(String name, Placed each) {
    Field field = each.field;
    return DiscoveredColumn.of(name, field.type())
        .withFormat(field.format())
        .withComment(each.entry.comment)
        .remarking(field.remark())
        .remarking(String.join(", ", each.entry.conditions))
        .withPosition(
            Clauses.of(field.at(each.start))
                + (field.isReadable() ? "" : " excluded \"It cannot be read\""));
  }
}
