package org.mapwright.discovery.cobol;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mapwright.discovery.inventory.DiscoveredColumn;
import org.mapwright.discovery.inventory.DistinctNames;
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

  private final List<Placed> placed = new ArrayList<>();
  private final Set<String> adrift = new LinkedHashSet<>();
  private final long width;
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
    long end = start;
    for (int i = 1; i <= Math.max(1, entry.occurs); i++) {
      Context context = outer.within(entry, entry.occurs > 0 ? "_" + i : "");
      end = entry.members.isEmpty() ? field(entry, context, end) : members(entry, context, end);
    }
    varies = entry.dependsOn.isEmpty() ? varies : entry.name;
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
      end = Math.max(end, place(member, context, from));
      if (!member.equals(taken)) {
        placed.subList(before, placed.size()).clear();
      }
    }
    return end;
  }

  /** Whether its length differs from record to record. */
  boolean isVariable() {
    return !varies.isEmpty();
  }

  /** Whether any of its bytes could be taken for a line's end. */
  boolean isBinary() {
    return placed.stream()
        .anyMatch(each -> each.field.isBinary() || each.field.storage().equals("packed"));
  }

  long width() {
    return width;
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

  /** Without fillers, but for one that makes the columns reach the record's end. */
  List<DiscoveredColumn> columns() {
    List<Placed> named = placed.stream().filter(each -> !each.entry.isFiller()).toList();
    Map<String, Long> uses =
        named.stream()
            .collect(
                Collectors.groupingBy(
                    each -> each.entry.name + each.context.suffix, Collectors.counting()));
    DistinctNames names = new DistinctNames();
    List<DiscoveredColumn> columns = new ArrayList<>();
    long end = 0;
    for (Placed each : named) {
      String name = each.entry.name + each.context.suffix;
      columns.add(
          column(
              names.take(
                  (uses.getOrDefault(name, 0L) > 1 ? each.context.group + "_" + name : name)
                      .replace('-', '_')),
              each));
      end = each.start + each.field.width();
    }
    if (end < width && !columns.isEmpty()) {
      columns.add(
          DiscoveredColumn.of(names.take("FILLER"), DataType.TEXT.optional())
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
            ("at "
                    + (each.start + 1)
                    + " width "
                    + field.width()
                    + " "
                    + (field.isReadable() ? field.storage() : "excluded \"It cannot be read\""))
                .strip());
  }
}
