package org.mapwright.tests.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.mapwright.language.Workspace;
import org.mapwright.language.analysis.SqlDialect;
import org.mapwright.language.analysis.StandardLibrary;
import org.mapwright.model.LibraryFunction;
import org.mapwright.runtime.value.Kind;

/** For each function that a dialect has, selects that call it on all kinds of awkward values. */
final class FunctionCases {
  /** A table and its column, for each kind of parameter. */
  private static final Map<String, String> VALUES =
      Map.of(
          "text",
          "words W",
          "integer",
          "counts I",
          "decimal",
          "numbers D",
          "date",
          "days D",
          "timestamp",
          "days T",
          "boolean",
          "teams OPEN");

  private FunctionCases() {}

  static List<ViewCases.Case> all(SqlDialect dialect) {
    StandardLibrary library = new Workspace(Map.of()).analysis().library();
    List<ViewCases.Case> cases = new ArrayList<>();
    for (LibraryFunction function : library.functions().values()) {
      if (!function.isAggregate()
          && !function.isAnalytic()
          && dialect.spelling(function.getName(), Kind.TEXT, library) != null) {
        List<String> shared =
            switch (type(function, 0)) {
              case "any" -> List.of("text", "decimal", "boolean");
              case "number" -> List.of("integer", "decimal");
              default -> List.of("");
            };
        shared.forEach(
            kind ->
                cases.add(
                    new ViewCases.Case(
                        "call" + cases.size(),
                        function.getName(),
                        "",
                        select(function, kind, dialect),
                        List.of())));
      }
    }
    return cases;
  }

  private static String type(LibraryFunction function, int parameter) {
    return function.getParameters().get(parameter).getType().getDefinition().getName();
  }

  private static String select(LibraryFunction function, String shared, SqlDialect dialect) {
    List<String> tables = new ArrayList<>();
    List<String> arguments = new ArrayList<>();
    List<String> numbers = new ArrayList<>();
    for (int i = 0; i < function.getParameters().size(); i++) {
      String[] values =
          requireNonNull(VALUES.getOrDefault(type(function, i), VALUES.get(shared))).split(" ", 2);
      tables.add(values[0] + " t" + i);
      arguments.add(
          function.getParameters().get(i).getName().equals("places")
              ? "1"
              : "t" + i + "." + values[1]);
      numbers.add("t" + i + (values[0].equals("teams") ? ".NO" : ".ID"));
    }
    return " select %s as ID, %s(%s) as RESULT from %s where mod(%s, %d) = 0%s"
        .formatted(
            numbers.stream()
                .reduce((first, next) -> "(" + first + ") * 100 + " + next)
                .orElseThrow(),
            function.getName(),
            String.join(", ", arguments),
            String.join(" cross join ", tables),
            String.join(" + ", numbers),
            tables.size() > 2 ? 5 : 1,
            // Unlike SQL Server, Babelfish cannot add near either end of the calendar.
            dialect == SqlDialect.SQLSERVER && function.getName().startsWith("add")
                ? " and t0.ID = 3"
                : "");
  }
}
