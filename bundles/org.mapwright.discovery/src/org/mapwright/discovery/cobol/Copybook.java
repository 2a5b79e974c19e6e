package org.mapwright.discovery.cobol;

import com.google.common.io.CharStreams;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.browse.FoundTable;
import org.mapwright.discovery.Clauses;
import org.mapwright.discovery.ScriptText;
import org.mapwright.discovery.inventory.DiscoveredColumn;
import org.mapwright.discovery.inventory.DiscoveredTable;
import org.mapwright.discovery.inventory.DistinctNames;
import org.mapwright.discovery.inventory.Inventory;
import org.mapwright.discovery.inventory.Notice;
import org.mapwright.discovery.inventory.Origin;
import org.mapwright.runtime.source.FileNames;
import org.mapwright.runtime.value.Refusal;

/**
 * Makes a table of each record of a copybook, and one more of each group that redefines a large
 * part of it.
 */
public final class Copybook {
  private static final long LARGEST = 16L << 20;
  private static final int FIELDS_OF_A_VARIANT = 4;
  private static final String EBCDIC = "IBM037";

  private final Path file;
  private final DistinctNames names = new DistinctNames();
  private final List<DiscoveredTable> tables = new ArrayList<>();
  private final List<Notice> notices = new ArrayList<>();

  private final Map<String, RecordLayout> layouts = new LinkedHashMap<>();

  private Copybook(Path file, @Nullable String encoding) {
    this.file = file;
    Entries entries = new Entries(file, Sentences.of(lines(file, encoding)));
    entries.records().forEach(record -> add(record, entries.flaw(record)));
  }

  /**
   * @param encoding of the copybook itself
   */
  public static Inventory read(Path file, @Nullable String encoding) {
    Copybook copybook = new Copybook(file, encoding);
    return new Inventory(copybook.tables, copybook.notices);
  }

  /**
   * The tables that a file of data has by the copybook. Each reads all of its records.
   *
   * @param encoding of the data
   */
  public static List<FoundTable> tables(
      Path file, Path data, @Nullable String encoding, Consumer<Notice> notices) {
    Copybook copybook = new Copybook(file, null);
    copybook.notices.forEach(notices);
    boolean ebcdic =
        encoding != null
            && encoding.matches("(?i)(x-)?(ibm|cp)-?0*(37|2[789]\\d|500|871|1047|114\\d)");
    List<FoundTable> tables = new ArrayList<>();
    copybook.layouts.forEach(
        (name, record) ->
            tables.add(
                new FoundTable(
                    name,
                    data,
                    null,
                    encoding == null && record.isBinary() ? EBCDIC : encoding,
                    record.layout(ebcdic || record.isBinary()),
                    record.found(),
                    null)));
    return tables;
  }

  private static List<String> lines(Path file, @Nullable String encoding) {
    try (BufferedReader text = ScriptText.open(file, encoding)) {
      if (Files.size(file) > LARGEST) {
        throw new Refusal(file + " is larger than 16 MB, which is the limit for a copybook");
      }
      return CharStreams.readLines(text);
    } catch (IOException e) {
      throw Refusal.of("cannot read " + file, e);
    }
  }

  private void add(Entry record, @Nullable String flaw) {
    String place = file + ":" + record.line + ": record " + record.name + ": ";
    if (flaw != null) {
      notices.add(Notice.gap(place + flaw));
      return;
    }
    Map<Entry, Entry> chosen = new HashMap<>();
    Map<Entry, Entry> variants = new LinkedHashMap<>();
    redefinitions(record, chosen, variants);
    try {
      RecordLayout layout = new RecordLayout(record, chosen);
      layout.unreadable().forEach(field -> notices.add(Notice.gap(place + field)));
      table(record, record.name, layout, place);
      variants.forEach(
          (variant, original) -> {
            Map<Entry, Entry> other = new HashMap<>(chosen);
            other.put(original, variant);
            table(
                variant,
                variant.isFiller() ? record.name : variant.name,
                new RecordLayout(record, other),
                place);
          });
    } catch (IllegalArgumentException e) {
      notices.add(Notice.gap(place + e.getMessage()));
    }
    if (!variants.isEmpty()) {
      notices.add(
          Notice.note(
              place
                  + "it has several layouts; give each table the `record` clause that tells its rows"));
    }
  }

  /**
   * A filler gives way to its first redefinition. A small one, such as the parts of a date, is only
   * mentioned.
   */
  private static void redefinitions(
      Entry group, Map<Entry, Entry> chosen, Map<Entry, Entry> variants) {
    Entry original = group;
    for (Entry member : group.members) {
      if (member.redefines.isEmpty()) {
        original = member;
        redefinitions(member, chosen, variants);
      } else if (fields(original) == 0 && !chosen.containsKey(original)) {
        chosen.put(original, member);
      } else if (fields(member) >= FIELDS_OF_A_VARIANT
          || (fields(member) > 1 && hasPackedOrBinary(member))) {
        variants.put(member, original);
      } else {
        original.conditions.add("redefined as " + member.name);
      }
    }
  }

  private static int fields(Entry entry) {
    return entry.members.isEmpty()
        ? (entry.isFiller() ? 0 : 1)
        : entry.members.stream().mapToInt(Copybook::fields).sum();
  }

  private static boolean hasPackedOrBinary(Entry entry) {
    return !entry.usage.matches("|DISPLAY")
        || entry.members.stream().anyMatch(Copybook::hasPackedOrBinary);
  }

  /**
   * A copybook does not say how its file is stored. Bytes that are no text suggest a mainframe's.
   */
  private void table(Entry described, String name, RecordLayout layout, String place) {
    List<DiscoveredColumn> columns = layout.columns();
    if (columns.isEmpty()) {
      notices.add(Notice.note(place + "it is left out, as it has only fillers"));
      return;
    }
    boolean mainframe = layout.isBinary();
    String stored = Clauses.of(layout.layout(mainframe));
    String unique = names.take(name.replace('-', '_'));
    layouts.put(unique, layout);
    Path data = Path.of(FileNames.stem(String.valueOf(file.getFileName())) + ".dat");
    tables.add(
        new DiscoveredTable(
            unique,
            described.comment,
            columns,
            List.of(),
            List.of(),
            List.of(),
            new Origin.InFile(data, null, mainframe ? EBCDIC : null, stored)));
  }
}
