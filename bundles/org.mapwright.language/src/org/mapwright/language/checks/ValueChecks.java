package org.mapwright.language.checks;

import java.nio.charset.Charset;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.validation.Check;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Layouts;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Problem;
import org.mapwright.language.types.Type;
import org.mapwright.model.Constant;
import org.mapwright.model.FileColumn;
import org.mapwright.model.MapwrightPackage;
import org.mapwright.model.Parameter;
import org.mapwright.model.Setting;
import org.mapwright.model.Table;
import org.mapwright.model.ValueSet;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Spelling;

/** Constants, parameters and columns are as they are declared. */
public class ValueChecks extends Checks {
  @Check
  public void constantsArePlainValues(Constant constant) {
    requireLiteral(constant.getValue(), DeclaredTypes.of(constant.getType()), constant.getName());
  }

  @Check
  public void defaultsArePlainValues(Parameter parameter) {
    if (parameter.getValue() != null) {
      requireLiteral(
          parameter.getValue(), DeclaredTypes.of(parameter.getType()), parameter.getName());
    }
  }

  @Check
  public void parametersOfOneNameHaveOneKind(Parameter parameter) {
    WholeMap target = analysis().maps().targetOf(map());
    Parameter other =
        target == null || target == map()
            ? null
            : target.named(Parameter.class).get(parameter.getName());
    if (other != null
        && DeclaredTypes.of(other.getType()) instanceof Type.Scalar theirs
        && DeclaredTypes.of(parameter.getType()) instanceof Type.Scalar own
        && !own.is(theirs.data().kind())) {
      report(
          Code.TYPE_MISMATCH,
          "one setting fills both parameters "
              + parameter.getName()
              + ", and the Target Map's is "
              + theirs,
          "use that type, or another name",
          parameter);
    }
  }

  @Check
  public void settingsFitTheirParameter(Setting setting) {
    if (Models.resolved(setting.getParameter())) {
      requireLiteral(
          setting.getValue(),
          DeclaredTypes.of(setting.getParameter().getType()),
          setting.getParameter().getName());
    }
  }

  @Check
  public void formatsSuitTheirColumn(FileColumn column) {
    try {
      if (column.getFormat() != null
          && DeclaredTypes.of(column.getType()) instanceof Type.Scalar type) {
        Format.of(type.data().kind(), Layouts.pattern(column));
      }
    } catch (IllegalArgumentException e) {
      String help =
          Spelling.nearest(
                  column.getFormat(),
                  Stream.concat(
                          Stream.of(Format.SAP_DATE, Format.SAP_NUMBER),
                          Layouts.formats(column).keySet().stream())
                      .toList())
              .filter(near -> !near.equals(column.getFormat()))
              .map(near -> "did you mean `" + near + "`?")
              .orElse(String.valueOf(e.getMessage()));
      report(
          new Problem(
              Code.INVALID_FORMAT,
              column.getFormat() + " is no format for " + Models.text(column.getType()),
              help,
              column,
              MapwrightPackage.Literals.FILE_COLUMN__FORMAT));
    }
  }

  @Check
  public void tablesCanBeRead(Table table) {
    encoding(table.getEncoding(), table, MapwrightPackage.Literals.TABLE__ENCODING);
    if (analysis().shapes().of(table).outputs().isEmpty()) {
      report(
          Code.MISPLACED,
          table.getName() + " has no column to read",
          "declare a column that is not excluded, or remove the table",
          table);
    }
    boolean named =
        !NodeModelUtils.findNodesForFeature(table, MapwrightPackage.Literals.TABLE__FILE).isEmpty();
    if (named
        && Layouts.files(table).stream().anyMatch(name -> name.isBlank() || name.indexOf(0) >= 0)) {
      report(
          new Problem(
              Code.INVALID_NAME,
              "this cannot be a file's name",
              "name a file of the input folder",
              table,
              MapwrightPackage.Literals.TABLE__FILE));
    }
  }

  @Check
  public void valueSetsHaveAKnownEncoding(ValueSet set) {
    encoding(set.getEncoding(), set, MapwrightPackage.Literals.VALUE_SET__ENCODING);
  }

  private void encoding(@Nullable String name, EObject owner, EStructuralFeature feature) {
    try {
      if (name != null) {
        Charset.forName(name);
      }
    } catch (IllegalArgumentException e) {
      report(
          new Problem(
              Code.INVALID_FORMAT,
              "there is no encoding " + name,
              "use a name such as UTF-8, windows-1252 or ISO-8859-15",
              owner,
              feature));
    }
  }
}
