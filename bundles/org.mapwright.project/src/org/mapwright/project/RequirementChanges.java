package org.mapwright.project;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.checks.TotalChecks;
import org.mapwright.language.types.Conversions;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Type;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.ExternalField;
import org.mapwright.model.Named;
import org.mapwright.model.Parameter;
import org.mapwright.model.Total;
import org.mapwright.runtime.value.DataType;

/** How the requirements of a Target Map differ from one version to the next. */
public final class RequirementChanges {
  private final List<Change> changes = new ArrayList<>();

  /**
   * {@code breaks} says what Source Maps must do about it, and is empty if they need do nothing.
   */
  public record Change(String what, String breaks) {}

  private RequirementChanges() {}

  static List<Change> between(WholeMap before, WholeMap after) {
    RequirementChanges found = new RequirementChanges();
    found.compare(
        before.all(Parameter.class),
        after.all(Parameter.class),
        "parameter ",
        added ->
            added.getValue() == null && !DeclaredTypes.data(added).isOptional()
                ? "each run must set it"
                : "",
        "jobs can no longer set it",
        found::parameter);
    found.objects(before.all(BusinessObject.class), after.all(BusinessObject.class), "");
    found.compare(
        before.all(Total.class),
        after.all(Total.class),
        "control total ",
        added -> "each job needs a Source Map with its side of it",
        "Source Maps must drop their side of it",
        found::total);
    return found.changes;
  }

  private <T extends Named> void compare(
      List<T> before,
      List<T> after,
      String prefix,
      Function<T, String> ifAdded,
      String ifRemoved,
      BiConsumer<T, T> both) {
    Map<String, T> old = Models.byName(before);
    for (T element : after) {
      T earlier = old.remove(element.getName());
      if (earlier == null) {
        changes.add(
            new Change(
                "added "
                    + prefix
                    + element.getName()
                    + (element instanceof ExternalField field
                        ? ": " + DeclaredTypes.of(field.getType())
                        : ""),
                ifAdded.apply(element)));
      } else {
        both.accept(earlier, element);
      }
    }
    old.keySet().forEach(name -> changes.add(new Change("removed " + prefix + name, ifRemoved)));
  }

  private void objects(List<BusinessObject> before, List<BusinessObject> after, String path) {
    compare(
        before,
        after,
        "object " + path,
        added -> "a Source Map must export it",
        "its exports must go",
        (old, now) -> {
          String name = path + now.getName();
          compare(
              Models.externals(old),
              Models.externals(now),
              "field " + name + ".",
              added -> "each export of " + now.getName() + " must assign it",
              "its assignments must go",
              (oldField, field) -> field(oldField, field, name + "." + field.getName()));
          objects(Models.children(old), Models.children(now), name + ".");
        });
  }

  private void field(ExternalField before, ExternalField after, String name) {
    DataType old = DeclaredTypes.data(before);
    DataType now = DeclaredTypes.data(after);
    if (!old.equals(now)) {
      changes.add(
          new Change(
              "changed field " + name + " from " + old + " to " + now, consequence(old, now)));
    }
    if (before.isKey() != after.isKey()) {
      changes.add(
          new Change(
              name + (after.isKey() ? " is now" : " is no longer") + " part of the key",
              after.isKey() ? "" : "objects that differed only in it are now duplicates"));
    }
  }

  private static String consequence(DataType old, DataType now) {
    if (!Conversions.widens(old.kind(), now.kind())) {
      return "its assignments must give " + now.kind().word();
    }
    if (old.isOptional() && !now.isOptional()) {
      return "its assignments can no longer be null";
    }
    boolean holdsAll =
        now.size() == DataType.ANY
            || Conversions.common(new Type.Scalar(old), new Type.Scalar(now))
                .orElseThrow()
                .equals(new Type.Scalar(now));
    return holdsAll ? "" : "values that fitted may now reject their objects";
  }

  private void parameter(Parameter before, Parameter after) {
    String old = declaration(before);
    String now = declaration(after);
    if (!old.equals(now)) {
      changes.add(
          new Change(
              "changed parameter " + after.getName() + " from " + old + " to " + now,
              "jobs may need to set another value"));
    }
  }

  private static String declaration(Parameter parameter) {
    return DeclaredTypes.data(parameter)
        + (parameter.getValue() == null ? "" : " = " + Models.text(parameter.getValue()));
  }

  private void total(Total before, Total after) {
    if (!TotalChecks.groups(before, Analysis.of(before))
        .equals(TotalChecks.groups(after, Analysis.of(after)))) {
      changes.add(
          new Change(
              "changed the groups of control total " + after.getName(),
              "Source Maps must group their side alike"));
    }
  }
}
