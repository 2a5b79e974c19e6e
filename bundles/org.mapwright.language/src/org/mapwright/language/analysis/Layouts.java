package org.mapwright.language.analysis;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Type;
import org.mapwright.model.Column;
import org.mapwright.model.ControlFigure;
import org.mapwright.model.FileColumn;
import org.mapwright.model.NamedFormat;
import org.mapwright.model.NumberLiteral;
import org.mapwright.model.Positioned;
import org.mapwright.model.Storage;
import org.mapwright.model.Table;
import org.mapwright.runtime.engine.Layout;
import org.mapwright.runtime.engine.Position;
import org.mapwright.runtime.engine.RecordTypes;
import org.mapwright.runtime.engine.RecordTypes.Marker;
import org.mapwright.runtime.engine.Repetition;
import org.mapwright.runtime.engine.Supply;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;

/** What the clauses of a table and its columns mean for reading its files. */
public final class Layouts {
  /** Larger numbers are taken as this, so that no sum of them overflows. */
  public static final int TOO_LARGE = 1_000_001;

  private static final Pattern EVEN_DATE =
      Pattern.compile("(?:yy|MM|dd|DDD|HH|mm|ss|[-./: ])+(?= since|$)");

  private Layouts() {}

  /** Whether its checks depend on declarations that it has no reference to. */
  public static boolean looksAround(EObject declaration) {
    return declaration instanceof Table table && table.getMarker() != null;
  }

  /** The patterns of the formats that an element's map declares, by their names. */
  public static Map<String, String> formats(EObject element) {
    Map<String, String> formats = new TreeMap<>();
    Analysis.of(element)
        .maps()
        .of(element)
        .named(NamedFormat.class)
        .forEach(
            (name, format) ->
                formats.put(name, Format.combine(format.getPatterns(), format.getNulls())));
    return formats;
  }

  /** The column's format, or what that stands for if the map declares it. */
  public static String pattern(FileColumn column) {
    String format = column.getFormat();
    return format == null ? Format.STANDARD : formats(column).getOrDefault(format, format);
  }

  public static List<String> files(Table table) {
    return Stream.concat(Stream.of(table.getFile()), table.getMoreFiles().stream()).toList();
  }

  /** What to call the table's files as a whole. */
  public static String label(Table table) {
    if (table.getDescriptors() != null) {
      return table.getDescriptors();
    }
    return table.getFile().isEmpty() ? table.getName() : table.getFile();
  }

  public static Supply supply(Table table) {
    if (table.getDescriptors() != null) {
      List<String> excluded =
          table.getColumns().stream()
              .filter(column -> column.getExcluded() != null)
              .map(Column::getName)
              .toList();
      return new Supply.Described(table.getDescriptors(), excluded, formats(table));
    }
    if (!table.getFile().isEmpty()) {
      return new Supply.Named(files(table), layout(table));
    }
    String own = table.getName().toLowerCase(Locale.ROOT);
    List<String> rivals =
        tablesBeside(table)
            .map(Table::getName)
            .filter(
                name -> name.length() > own.length() && name.toLowerCase(Locale.ROOT).contains(own))
            .toList();
    return new Supply.Matched(rivals, layout(table));
  }

  private static Stream<Table> tablesBeside(Table table) {
    return Analysis.of(table).maps().of(table).all(Table.class).stream();
  }

  public static Layout layout(Table table) {
    Set<Layout.Option> options = EnumSet.noneOf(Layout.Option.class);
    Map.of(
            Layout.Option.HEADLESS, table.isHeadless(),
            Layout.Option.TRIMMED, table.isTrimmed(),
            Layout.Option.FIXED, table.isFixed(),
            Layout.Option.BYTES, table.isBytes(),
            Layout.Option.VARIABLE, table.isVariable())
        .forEach((option, set) -> options.addAll(set ? Set.of(option) : Set.of()));
    RecordTypes types = types(table);
    Marker own = types.own();
    int marked = own == null ? 0 : own.at() + (table.isFixed() ? own.text().length() - 1 : 0);
    int width =
        positions(table).values().stream()
            .filter(position -> position.owner() == null)
            .mapToInt(Position::end)
            .reduce(marked, Math::max);
    return new Layout(
        options,
        table.getRange(),
        table.getPath(),
        table.getSeparator(),
        number(table.getSkip()),
        isCounted(table) ? width : 0,
        number(table.getRecordWidth()),
        types,
        repetitions(table));
  }

  private static List<Repetition> repetitions(Table table) {
    return table.getRepetitions().stream()
        .filter(each -> Models.resolved(each.getCounter()))
        .map(
            each ->
                new Repetition(
                    number(each.getMost()),
                    number(each.getAt()),
                    number(each.getWidth()),
                    each.getCounter().getName(),
                    position(each.getCounter())))
        .sorted(
            Comparator.comparingInt(Repetition::at)
                .thenComparingLong(each -> -(long) each.most() * each.width()))
        .toList();
  }

  /** Whether columns follow each other, unless they say where they are. */
  private static boolean isCounted(Table table) {
    return table.isFixed() || table.isHeadless();
  }

  public static Position position(Column column) {
    return requireNonNull(positions((Table) column.eContainer()).get(column));
  }

  private static Map<Column, Position> positions(Table table) {
    return Analysis.of(table)
        .maps()
        .of(table)
        .once(
            List.of("positions", table),
            () -> {
              Map<Column, Position> positions = new LinkedHashMap<>();
              int next = isCounted(table) ? 1 : 0;
              for (Column column : table.getColumns()) {
                int at = column.getAt() == null ? next : number(column.getAt());
                Position position =
                    position(column, at, table.isFixed() ? width(column) : 0, column);
                positions.put(column, position);
                next =
                    isCounted(table) && column.getOwner() == null
                        ? Math.min(TOO_LARGE, position.end() + 1)
                        : next;
              }
              return positions;
            });
  }

  private static Position position(Positioned field, int at, int width, @Nullable Column typed) {
    boolean stored = field.getStorage() != Storage.TEXT;
    return new Position(
        at,
        width,
        Position.Storage.valueOf(field.getStorage().name()),
        stored && typed != null ? Math.max(0, type(typed).scale()) : 0,
        field instanceof Column column ? column.getOwner() : null,
        field instanceof Column column ? column.getPath() : null);
  }

  /** The declared width, or else the one that the type implies; 0 if it implies none. */
  private static int width(Column column) {
    if (column.getWidth() != null) {
      return number(column.getWidth());
    }
    DataType type = type(column);
    int size = Math.min(TOO_LARGE, type.size() == DataType.ANY ? dateWidth(column) : type.size());
    if (size == 0) {
      return 0;
    }
    return switch (column.getStorage()) {
      case TEXT -> type.kind() == Kind.DECIMAL ? 0 : size;
      case ZONED -> size;
      case PACKED -> size / 2 + 1;
      case FLOATING -> 0;
      case BINARY, UNSIGNED -> size <= 4 ? 2 : size <= 9 ? 4 : 8;
    };
  }

  private static int dateWidth(Column column) {
    Kind kind = type(column).kind();
    Matcher even = EVEN_DATE.matcher(pattern(column));
    return (kind == Kind.DATE || kind == Kind.TIMESTAMP) && even.lookingAt() ? even.end() : 0;
  }

  public static DataType type(Column column) {
    return DeclaredTypes.of(column.getType()) instanceof Type.Scalar scalar
        ? scalar.data()
        : DataType.TEXT;
  }

  /** The tables that read the same files, this one included. */
  public static List<Table> sharing(Table table) {
    return tablesBeside(table)
        .filter(
            other ->
                other == table
                    || (!table.getFile().isEmpty()
                        && files(other).equals(files(table))
                        && Objects.equals(other.getSheet(), table.getSheet())
                        && Objects.equals(other.getRange(), table.getRange())))
        .toList();
  }

  private static RecordTypes types(Table table) {
    List<Table> sharing = sharing(table);
    List<Marker> others = new ArrayList<>();
    for (Table each : sharing) {
      each.getIgnored().forEach(text -> others.add(marker(each, text)));
      if (each != table) {
        each.getControls().forEach(control -> others.add(marker(each, control.getMarker())));
        Stream.ofNullable(each.getMarker()).forEach(text -> others.add(marker(each, text)));
      }
    }
    // A table with no marker takes all that is left; otherwise the first reports it.
    boolean reports =
        sharing.get(0) == table && sharing.stream().allMatch(each -> each.getMarker() != null);
    return new RecordTypes(
        table.getMarker() == null ? null : marker(table, table.getMarker()),
        others.stream().distinct().toList(),
        reports || table.getMarker() == null,
        table.getControls().stream()
            .map(
                control ->
                    new RecordTypes.Control(
                        marker(table, control.getMarker()),
                        control.isTrailer(),
                        control.getFigures().stream()
                            .map(figure -> figure(table, figure))
                            .toList()))
            .toList());
  }

  private static Marker marker(Table table, String text) {
    return new Marker(text, Math.max(1, number(table.getMarkerAt())));
  }

  private static RecordTypes.Figure figure(Table table, ControlFigure figure) {
    Column column = figure.getColumn();
    Position position = position(figure, number(figure.getAt()), number(figure.getWidth()), column);
    if (column == null) {
      return new RecordTypes.Figure(
          figure.isAllLines() ? RecordTypes.Measure.LINES : RecordTypes.Measure.ROWS, -1, position);
    }
    return new RecordTypes.Figure(
        RecordTypes.Measure.TOTAL, Analysis.of(table).shapes().of(table).indexOf(column), position);
  }

  /** Zero if none is given. */
  public static int number(@Nullable NumberLiteral literal) {
    return literal == null || literal.getText() == null
        ? 0
        : new BigInteger(literal.getText()).min(BigInteger.valueOf(TOO_LARGE)).intValue();
  }
}
