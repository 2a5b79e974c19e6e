package org.mapwright.language.checks;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.validation.Check;
import org.mapwright.language.analysis.Layouts;
import org.mapwright.language.analysis.Models;
import org.mapwright.model.Column;
import org.mapwright.model.ControlFigure;
import org.mapwright.model.NumberLiteral;
import org.mapwright.model.Positioned;
import org.mapwright.model.Repetition;
import org.mapwright.model.Storage;
import org.mapwright.model.Table;
import org.mapwright.runtime.engine.Layout;
import org.mapwright.runtime.engine.Position;
import org.mapwright.runtime.engine.RecordTypes;
import org.mapwright.runtime.value.Kind;

/** What a table says about its files is complete, and does not contradict itself. */
public class LayoutChecks extends Checks {
  static final String SEPARATOR = "[\\t !#-~]";
  private static final int WIDEST_BINARY = 8;

  @Check
  public void clausesSuitEachOther(Table table) {
    boolean cells = table.getSheet() != null || table.getRange() != null;
    boolean delimited = table.getSeparator() != null;
    long formats =
        Stream.of(cells, delimited, table.isFixed(), table.getPath() != null)
            .filter(set -> set)
            .count();
    demand(
        formats < 2,
        table,
        "the clauses of " + table.getName() + " are for different kinds of file",
        "keep one of `sheet` and `range`, `separator`, `fixed` and `path`");
    demand(
        !delimited || table.getSeparator().matches(SEPARATOR),
        table,
        "a separator is one ASCII character other than a quote",
        "write it as in `separator \";\"`");
  }

  @Check
  public void onlyFilesOfTheMapHaveALayout(Table table) {
    if (table.getDescriptors() == null && table.getDatabase() == null) {
      return;
    }
    boolean plain =
        Layouts.layout(table).equals(Layout.PLAIN)
            && table.getMoreFiles().isEmpty()
            && table.getColumns().stream().allMatch(column -> Layouts.position(column).at() == 0);
    demand(
        plain,
        table,
        "this table reads no file of its own, so it has no layout",
        "remove the clauses that describe a file");
  }

  @Check
  public void descriptorsSayHowValuesAreSpelled(Column column) {
    Table table = (Table) column.eContainer();
    demand(
        table.getDescriptors() == null
            || column.getFormat() == null
            || Layouts.type(column).kind() == Kind.TEXT,
        column,
        "the descriptors say how " + column.getName() + " is spelled",
        "move the format there");
  }

  @Check
  public void numbersAreInRange(NumberLiteral number) {
    if (number.eContainer() instanceof Table || number.eContainer() instanceof Positioned) {
      int value = Layouts.number(number);
      demand(
          value > 0 && value < Layouts.TOO_LARGE,
          number,
          "this must be from 1 to 1,000,000",
          "positions count from 1");
    }
  }

  @Check
  public void markersTellRecordsApart(Table table) {
    List<String> markers = new ArrayList<>(table.getIgnored());
    table.getControls().forEach(control -> markers.add(control.getMarker()));
    markers.addAll(Stream.ofNullable(table.getMarker()).toList());
    demand(
        Set.copyOf(markers).size() == markers.size() && !markers.contains(""),
        table,
        "the types of record in " + table.getName() + " cannot be told apart",
        "give each its own marker, which is not empty");
  }

  @Check
  public void onlyFixedFieldsHaveWidths(Positioned field) {
    Table table = requireNonNull(Models.around(Table.class, field));
    boolean owned = field instanceof Column column && column.getOwner() != null;
    demand(
        table.isFixed()
            || (field.getWidth() == null && field.getStorage() == Storage.TEXT && !owned),
        field,
        "this describes a field of a fixed-width file",
        "add `fixed` after the table's file");
  }

  @Check
  public void rawNumbersNeedBytes(Positioned field) {
    Table table = requireNonNull(Models.around(Table.class, field));
    boolean raw = field.getStorage() != Storage.TEXT && field.getStorage() != Storage.ZONED;
    demand(
        !raw || !table.isFixed() || table.getRecordWidth() != null || table.isVariable(),
        field,
        "a " + field.getStorage().getLiteral() + " number can hold any byte, a line end too",
        "say where records end: `fixed bytes width N`, or `fixed bytes variable`");
    demand(
        !raw
            || field.getStorage() == Storage.PACKED
            || Layouts.number(field.getWidth()) <= WIDEST_BINARY,
        field,
        "a binary number has at most 8 bytes",
        "correct the width");
  }

  @Check
  public void floatingNumbersHaveFourOrEightBytes(Positioned field) {
    demand(
        field.getStorage() != Storage.FLOATING
            || Set.of(4, 8).contains(Layouts.number(field.getWidth())),
        field,
        "a floating number has 4 or 8 bytes",
        "write `width 4` for COMP-1, or `width 8` for COMP-2");
  }

  @Check
  public void repetitionsAreCountedBeforeThem(Repetition repetition) {
    Column counter = repetition.getCounter();
    int at = Layouts.number(repetition.getAt());
    demand(
        !Models.resolved(counter)
            || (Layouts.position(counter).end() < at && counter.getOwner() == null),
        repetition,
        "the count of the occurrences must come before them in their record",
        "correct the positions");
    demand(
        at + (long) Layouts.number(repetition.getMost()) * Layouts.number(repetition.getWidth())
            <= Layouts.TOO_LARGE,
        repetition,
        "the occurrences reach beyond position 1,000,000",
        "correct their number or their width");
  }

  @Check
  public void fixedColumnsFitTheirRecord(Column column) {
    Table table = (Table) column.eContainer();
    if (table.isFixed()) {
      Position position = Layouts.position(column);
      int record = Layouts.number(table.getRecordWidth());
      demand(
          position.width() > 0 || column.getWidth() != null,
          column,
          "the type of " + column.getName() + " does not tell its width",
          "add `width N`");
      demand(
          record == 0 || position.end() <= record,
          column,
          column.getName()
              + " ends at "
              + position.end()
              + ", and a record has "
              + record
              + " bytes",
          "correct the widths");
    }
  }

  @Check
  public void ownersAreKnown(Column column) {
    Table table = (Table) column.eContainer();
    if (column.getOwner() != null && table.isFixed()) {
      RecordTypes types = Layouts.layout(table).types();
      boolean known =
          Stream.concat(
                  types.others().stream(),
                  types.controls().stream().map(RecordTypes.Control::marker))
              .anyMatch(marker -> marker.text().equals(column.getOwner()));
      demand(
          known,
          column,
          "no other type of record in this file is marked \"" + column.getOwner() + "\"",
          "declare a table for it, or list it in `ignore`");
      demand(
          column.getAt() != null,
          column,
          "a field of another record needs its position",
          "add `at N`");
    }
  }

  @Check
  public void figuresCanBeRead(ControlFigure figure) {
    Table table = requireNonNull(Models.around(Table.class, figure));
    demand(
        !table.isFixed() || figure.getWidth() != null,
        figure,
        "the figure has no width",
        "add `width N`");
    if (Models.resolved(figure.getColumn())) {
      Kind kind = Layouts.type(figure.getColumn()).kind();
      demand(
          (kind == Kind.DECIMAL || kind == Kind.INTEGER)
              && figure.getColumn().getExcluded() == null,
          figure,
          figure.getColumn().getName() + " cannot be added up",
          "name a number that is not excluded");
    }
  }

  private void demand(boolean holds, EObject element, String message, String help) {
    if (!holds) {
      report(Code.INVALID_LAYOUT, message, help, element);
    }
  }
}
