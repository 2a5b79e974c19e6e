package org.mapwright.language.checks;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.validation.Check;
import org.mapwright.language.analysis.Joins;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.Order;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.types.Problem;
import org.mapwright.model.Assignment;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Export;
import org.mapwright.model.Expression;
import org.mapwright.model.ExternalField;
import org.mapwright.model.Let;
import org.mapwright.model.Named;
import org.mapwright.model.SourceMap;
import org.mapwright.model.TypedValue;

/** Exports meet all requirements of the Target Map, and join children to their parents. */
public class ExportChecks extends Checks {
  @Check
  public void everyObjectIsExported(SourceMap part) {
    WholeMap target = analysis().maps().targetOf(map());
    if (target == null
        || part != analysis().maps().sourcesFor(target).get(0).first()
        || analysis().maps().sourcesFor(target).stream()
            .flatMap(source -> source.exports().stream())
            .anyMatch(export -> !Models.resolved(export.getObject()))) {
      return;
    }
    List<BusinessObject> open =
        target.objects().stream()
            .filter(
                object ->
                    object == target.objectsByName().get(object.getName())
                        && !analysis().usage().isExported(object))
            .filter(
                object ->
                    Models.isRoot(object)
                        || analysis().usage().isExported((BusinessObject) object.eContainer()))
            .toList();
    if (!open.isEmpty()) {
      BusinessObject first = open.get(0);
      report(
          Code.UNEXPORTED_OBJECT,
          "no Source Map exports " + names(open),
          "add `export "
              + first.getName()
              + " from ... { }`"
              + (Models.isRoot(first)
                  ? ""
                  : " inside the export of " + ((Named) first.eContainer()).getName()),
          part);
    }
  }

  @Check
  public void everyExternalFieldIsExportedOnce(Export export) {
    requireCondition(export.getFilter());
    List<Assignment> assignments = Models.only(Assignment.class, export.getMembers());
    Set<TypedValue> assigned =
        assignments.stream().map(Assignment::getTarget).collect(Collectors.toSet());
    if (!Models.resolved(export.getObject()) || !assigned.stream().allMatch(Models::resolved)) {
      return;
    }
    requireDistinct(assignments, assignment -> assignment.getTarget().getName(), "assigned");
    List<ExternalField> open =
        Models.byName(Models.externals(export.getObject())).values().stream()
            .filter(field -> !assigned.contains(field))
            .toList();
    if (!open.isEmpty()) {
      report(
          Code.UNEXPORTED_FIELD,
          "nothing is exported for " + names(open) + " of " + export.getObject().getName(),
          "add `"
              + open.get(0).getName()
              + " = ...`"
              + (open.get(0).getType().isOptional()
                  ? ", or `= null` if the source has no such value"
                  : ""),
          export);
    }
  }

  @Check
  public void letsDoNotNeedThemselves(Export export) {
    List<Let> lets = Models.only(Let.class, export.getMembers());
    Order<Let> order =
        new Order<>(
            lets,
            let ->
                Models.only(
                    Let.class,
                    Models.within(Expression.class, let).stream().map(Models::named).toList()));
    lets.forEach(
        let -> reportCycle(order.cycleFrom(let), "compute one of them without the others"));
  }

  @Check
  public void rootsHaveASourceAndChildrenAJoin(Export export) {
    boolean child = export.eContainer() instanceof Export;
    if (!child && export.getSource() == null) {
      refuse(export, "the export of a root needs a source", "add `from` and a table or view");
    } else if (!(child && export.getSource() != null)
        && (export.getJoin() != null || export.getOrphans() != null)) {
      refuse(
          export,
          "only a child with a source of its own has `on` and `orphans`",
          "remove them; to choose rows, use `where`");
    } else if (child && export.getSource() != null) {
      join(export);
    }
  }

  private void join(Export export) {
    if (export.getJoin() == null) {
      refuse(
          export, "nothing says which parent a row belongs to", "add `on COLUMN = parent.COLUMN`");
    } else if (isTyped(export.getJoin()) && Joins.pairs(export).isEmpty()) {
      report(
          new Problem(
              Code.INVALID_JOIN,
              "a child is joined by columns that equal its parent's",
              "write `COLUMN = parent.COLUMN`, with `and` between several; compute anything else in a view, or filter with `where`",
              export.getJoin()));
    }
    if (Joins.readsParent(export.getOrphans(), export)) {
      refuse(
          export.getOrphans(),
          "an orphan has no parent to read from",
          "use only the columns of its own row");
    }
  }

  private void refuse(EObject place, String message, String help) {
    report(Code.INVALID_JOIN, message, help, place);
  }
}
