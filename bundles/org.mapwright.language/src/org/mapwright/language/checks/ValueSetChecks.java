package org.mapwright.language.checks;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.xtext.validation.Check;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Literals;
import org.mapwright.language.types.Type;
import org.mapwright.model.Call;
import org.mapwright.model.ColumnRole;
import org.mapwright.model.Expression;
import org.mapwright.model.LibraryFunction;
import org.mapwright.model.LookupRule;
import org.mapwright.model.Tuple;
import org.mapwright.model.TypeDefinition;
import org.mapwright.model.ValueSet;
import org.mapwright.model.ValueSetColumn;
import org.mapwright.runtime.engine.ValueTable;
import org.mapwright.runtime.store.Regions;
import org.mapwright.runtime.value.Kind;

/** Value sets have a source that suits their kind, and one row for each key. */
public class ValueSetChecks extends Checks {
  @Check
  public void theSourceSuitsTheKind(ValueSet set) {
    boolean outside = set.getFile() != null || set.isJava();
    String mistake =
        switch (set.getKind()) {
          case STATIC -> outside ? "a static value set has its rows in the map" : "";
          case DYNAMIC -> outside ? "" : "a dynamic value set needs a source";
          case TRANSLATION ->
              set.isJava() || !set.getRows().isEmpty()
                  ? "a translation value set has its rows in a file of the project"
                  : "";
        };
    if (!mistake.isEmpty()) {
      report(
          Code.INVALID_VALUE_SET,
          mistake,
          "write `value set ... { rows }`, `dynamic value set ... from \"file.csv\"` or `translation value set ...`",
          set);
    }
    require(set.getFile(), Type.of(Kind.TEXT), "a file's name");
    require(set.getSheet(), Type.of(Kind.TEXT), "a sheet's name");
    set.getArguments().forEach(argument -> requireValue(argument, "a provider"));
  }

  @Check
  public void sourcesNeedOnlyConstantsAndParameters(Expression expression) {
    boolean other =
        Models.named(expression) instanceof ValueSet
            || (expression instanceof Call call
                && Models.resolved(call.getRoutine())
                && !(call.getRoutine() instanceof LibraryFunction function
                    && function.getFlags().isEmpty()));
    if (other && Models.around(ValueSet.class, expression) != null) {
      report(
          Code.INVALID_VALUE_SET,
          "value sets are loaded before any rule can run",
          "use only constants, parameters, and library functions that raise no flag",
          expression);
    }
  }

  @Check
  public void rangesHaveBothEnds(ValueSet set) {
    if (!hasWholeRanges(set) && kinds(set.getColumns()).stream().allMatch(Models::resolved)) {
      report(
          Code.INVALID_VALUE_SET,
          "each `from` column needs a `to` column of the same type",
          "write, for example: from validFrom: date, to validTo: date?",
          set);
    }
  }

  private static boolean hasWholeRanges(ValueSet set) {
    return kinds(Models.columns(set, ColumnRole.FROM))
        .equals(kinds(Models.columns(set, ColumnRole.TO)));
  }

  private static List<TypeDefinition> kinds(List<ValueSetColumn> columns) {
    return columns.stream().map(column -> column.getType().getDefinition()).toList();
  }

  @Check
  public void rowsFitAndHaveDistinctKeys(ValueSet set) {

    // A column of the wrong type would be wrong in every row.
    if (set.getRows().stream().allMatch(row -> fits(row, set.getColumns()))
        && !set.getRows().isEmpty()
        && hasWholeRanges(set)) {
      clash(set)
          .ifPresent(
              clash -> {
                Tuple first = set.getRows().get(Integer.parseInt(clash.first()));
                Tuple second = set.getRows().get(Integer.parseInt(clash.second()));
                String lines =
                    first == second
                        ? ""
                        : ", on lines " + Models.line(first) + " and " + Models.line(second);
                report(
                    Code.DUPLICATE_KEY,
                    "in " + set.getName() + ", " + clash.cause() + lines,
                    "a lookup must find one row: correct or remove one",
                    second);
              });
    }
  }

  private boolean fits(Tuple row, List<ValueSetColumn> columns) {
    if (!requireWidth(row, columns, Code.INVALID_VALUE_SET)) {
      return false;
    }
    boolean sound = true;
    for (int i = 0; i < columns.size(); i++) {
      sound &=
          requireLiteral(
              row.getValues().get(i),
              DeclaredTypes.of(columns.get(i).getType()),
              columns.get(i).getName());
    }
    return sound;
  }

  /** Loads the rows as a run would. Each row's place is its index. */
  private static Optional<ValueTable.Clash> clash(ValueSet set) {
    ValueTable table =
        new ValueTable(set.getColumns().stream().map(ValueSetChecks::role).toList(), Regions.HEAP);
    for (int row = 0; row < set.getRows().size(); row++) {
      List<@Nullable Object> values = new ArrayList<>();
      for (Expression value : set.getRows().get(row).getValues()) {
        values.add(Literals.value(value, DeclaredTypes.data(set.getColumns().get(values.size()))));
      }
      Optional<ValueTable.Clash> clash = table.add(values, Integer.toString(row));
      if (clash.isPresent()) {
        return clash;
      }
    }
    return table.overlap();
  }

  /** The runtime's name for a column's role. */
  public static org.mapwright.runtime.engine.Column.Role role(ValueSetColumn column) {
    return org.mapwright.runtime.engine.Column.Role.valueOf(
        column.getRole() == ColumnRole.RESULT ? "PLAIN" : column.getRole().name());
  }

  @Check
  public void lookupsHaveAKeyAndAFittingDefault(LookupRule lookup) {
    if (!Models.resolved(lookup.getColumn())) {
      return;
    }
    if (Models.lookupColumns(lookup.getSet()).isEmpty()) {
      report(
          Code.INVALID_VALUE_SET,
          lookup.getSet().getName() + " has no key to look up by",
          "write `key` before a column of the value set",
          lookup);
    }
    if (lookup.getFallback() != null) {
      requireLiteral(
          lookup.getFallback(),
          DeclaredTypes.of(lookup.getColumn().getType()).optional(true),
          lookup.getColumn().getName());
    }
  }
}
