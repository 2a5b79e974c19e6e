package org.mapwright.language.checks;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.validation.Check;
import org.mapwright.language.analysis.Databases;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.Selects;
import org.mapwright.language.analysis.Shape;
import org.mapwright.language.analysis.Shapes;
import org.mapwright.language.analysis.SqlDialect;
import org.mapwright.language.types.Problem;
import org.mapwright.language.types.Type;
import org.mapwright.model.Binary;
import org.mapwright.model.Call;
import org.mapwright.model.Choice;
import org.mapwright.model.Conditional;
import org.mapwright.model.Expression;
import org.mapwright.model.Job;
import org.mapwright.model.LibraryFunction;
import org.mapwright.model.MapwrightPackage;
import org.mapwright.model.Operator;
import org.mapwright.model.RowSource;
import org.mapwright.model.Select;
import org.mapwright.model.Table;
import org.mapwright.model.View;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Kind;

/** What a job runs in SQL Server keeps to that server's limits, and gives DuckDB's results. */
public class SqlServerChecks extends Checks {
  private static final int MOST_COLUMNS = 1024;
  private static final int MOST_ROW_BYTES = 8060;
  private static final int MOST_CASE_LEVELS = 10;

  /** What a text takes in its row if it is stored outside, with its entry in the row's offsets. */
  private static final int TEXT_BYTES = 26;

  /** The header of a row, and the pointer to its earlier version. */
  private static final int ROW_OVERHEAD = 24;

  /** Marking a fault and storing a condition each put one more CASE around an expression. */
  private static final int OWN_CASE_LEVELS = 2;

  @Check
  public void theExportDatabaseIsSqlServer(Job job) {
    if (!Models.resolved(job.getExportDatabase())) {
      return;
    }
    org.mapwright.runtime.engine.Database.Setting url = Databases.of(job.getExportDatabase()).url();
    if (url.from() == org.mapwright.runtime.engine.Database.From.TEXT
        && !url.text().strip().toLowerCase(Locale.ROOT).startsWith("jdbc:sqlserver:")) {
      report(
          new Problem(
              Code.INVALID_JOB,
              job.getExportDatabase().getName() + " is no SQL Server",
              "name a database with a jdbc:sqlserver: URL, or remove this line to use embedded DuckDB",
              job,
              MapwrightPackage.Literals.JOB__EXPORT_DATABASE));
    }
  }

  private boolean applies() {
    return map()
        .once("runs in SQL Server", () -> SqlDialect.SQLSERVER.isChosenFor(map(), analysis()));
  }

  @Check
  public void aTableFits(Table table) {
    if (applies()) {
      // Beside its number, a row has a fault for each way in which views read it.
      long readers =
          map().all(View.class).stream()
              .flatMap(view -> Shapes.inputs(view).stream())
              .filter(source -> source.getSource() == table)
              .count();
      requireRow(table, types(table), 1 + (int) readers);
    }
  }

  @Check
  public void aViewFits(View view) {
    if (!applies() || !isTyped(view)) {
      return;
    }
    int numbers = Shapes.inputs(view).size() + 3;
    requireRow(view, types(view), numbers + view.getUnions().size());
    for (Select select : Selects.of(view)) {
      Stream<Expression> aggregated =
          Models.within(Call.class, select).stream()
              .filter(
                  call -> Selects.isOverGroup(call) && Models.around(Select.class, call) == select)
              .map(call -> call.isStar() ? call : call.getArguments().get(0));
      requireRow(
          view,
          Stream.concat(select.getGroups().stream(), aggregated).map(this::typeOf).toList(),
          numbers);
    }
  }

  private List<Type> types(RowSource source) {
    return analysis().shapes().of(source).outputs().stream().map(Shape.Output::type).toList();
  }

  private void requireRow(RowSource source, List<Type> types, int ownColumns) {
    int columns = types.size() + ownColumns;
    int bytes =
        ROW_OVERHEAD
            + columns / Byte.SIZE
            + ownColumns * TEXT_BYTES
            + types.stream().mapToInt(SqlServerChecks::bytes).sum();
    String help = "exclude or leave out columns, or split " + source.getName() + " in two";
    if (columns > MOST_COLUMNS) {
      refuse(
          source,
          source.getName()
              + " needs a table of "
              + columns
              + " columns, and SQL Server allows "
              + MOST_COLUMNS,
          help);
    } else if (bytes > MOST_ROW_BYTES) {
      refuse(
          source,
          "a row of "
              + source.getName()
              + " can take "
              + bytes
              + " bytes, and SQL Server allows "
              + MOST_ROW_BYTES,
          help);
    }
  }

  private static int bytes(Type type) {
    if (!(type instanceof Type.Scalar scalar)) {
      return 0;
    }
    int size = scalar.data().size();
    return switch (scalar.data().kind()) {
      case TEXT -> TEXT_BYTES;
      case DECIMAL ->
          size == DataType.ANY ? TEXT_BYTES : size <= 9 ? 5 : size <= 19 ? 9 : size <= 28 ? 13 : 17;
      case INTEGER, TIMESTAMP -> 8;
      case DATE -> 3;
      case BOOLEAN -> 1;
    };
  }

  @Check
  public void functionsHaveAnExactSpelling(Call call) {
    if (Models.around(View.class, call) == null
        || !(call.getRoutine() instanceof LibraryFunction function)
        || function.getSql() == null
        || !applies()) {
      return;
    }
    if (SqlDialect.SQLSERVER.spelling(function.getName(), Kind.TEXT, analysis().library())
        == null) {
      refuse(call, "SQL Server has no exact " + function.getName(), "call it in the export");
    } else if (call.getWindow() != null
        && !function.isAnalytic()
        && call.getWindow().getStart() == null) {
      call.getWindow().getSortKeys().stream()
          .filter(key -> typeOf(key.getValue()).is(Kind.TEXT))
          .forEach(
              key ->
                  refuse(
                      key,
                      "SQL Server takes rows of equal rank together only by a key of up to 900 bytes, which a text can exceed",
                      "add `rows unbounded preceding`, or sort by a denseRank of another view"));
    }
  }

  @Check
  public void choicesAreNotNestedTooDeep(Expression expression) {
    if (Models.around(View.class, expression) != null
        && Models.around(Expression.class, expression) == null
        && applies()
        && levels(expression) + OWN_CASE_LEVELS > MOST_CASE_LEVELS) {
      refuse(
          expression,
          "this can need more than the "
              + MOST_CASE_LEVELS
              + " levels of CASE that SQL Server allows",
          "compute a part of it in another view");
    }
  }

  /** At most how many levels of CASE this takes. A call or a product may need one as its guard. */
  private static int levels(EObject part) {
    boolean chained = part.eContainer() instanceof Conditional outer && outer.getElse() == part;
    boolean nests =
        part instanceof Choice
            || part instanceof Call
            || (part instanceof Binary binary && binary.getOperator() == Operator.TIMES)
            || (part instanceof Conditional && !chained);
    return (nests ? 1 : 0)
        + part.eContents().stream().mapToInt(SqlServerChecks::levels).max().orElse(0);
  }

  private void refuse(EObject place, String message, String help) {
    report(Code.SQL_SERVER, message, help, place);
  }
}
