package org.mapwright.language.analysis;

import com.google.common.collect.Lists;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.mapwright.model.Access;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Declaration;
import org.mapwright.model.Export;
import org.mapwright.model.Expression;
import org.mapwright.model.Job;
import org.mapwright.model.Relationship;
import org.mapwright.model.Routine;
import org.mapwright.model.Rule;
import org.mapwright.model.Test;
import org.mapwright.model.TypeReference;
import org.mapwright.model.Union;
import org.mapwright.model.Value;
import org.mapwright.model.View;
import org.mapwright.model.ViewColumn;
import org.mapwright.model.ViewSource;

/** What the maps of a project refer to, and how. Tests do not count. */
public final class Usage {
  private final Set<EObject> used = new HashSet<>();
  private final Set<Value> shared = new HashSet<>();
  private final Set<Value> sharedWithJava = new HashSet<>();
  private final Set<Value> joined = new HashSet<>();
  private final Set<EObject> queried = new HashSet<>();
  private final Set<BusinessObject> exported = new HashSet<>();

  Usage(Analysis analysis) {
    for (Job job : analysis.maps().jobs()) {
      job.getMappings()
          .forEach(
              mapping ->
                  Models.within(EObject.class, mapping)
                      .forEach(part -> used.addAll(part.eCrossReferences())));
    }
    for (WholeMap map : analysis.maps().all()) {
      for (Declaration declaration : map.all(Declaration.class)) {
        if (!(declaration instanceof Test)) {
          Models.within(EObject.class, declaration).forEach(this::note);
        }
      }
      Lists.reverse(map.viewOrder().sorted()).forEach(view -> noteUnions(view, analysis.shapes()));
    }
  }

  /** The columns of a union go by the names of the first select's, and are used as those are. */
  private void noteUnions(View view, Shapes shapes) {
    if (view.getUnions().isEmpty() || !shapes.of(view).isComplete()) {
      return;
    }
    List<Shape.Output> first = shapes.selected(view);
    for (Union union : view.getUnions()) {
      List<Shape.Output> own = shapes.selected(union);
      for (int i = 0; i < Math.min(first.size(), own.size()); i++) {
        used.add(own.get(i).value());
        if (joined.contains(first.get(i).value())) {
          joined.add(own.get(i).value());
          noteJoin(own.get(i).item() instanceof ViewColumn column ? column.getValue() : null);
        }
      }
    }
  }

  private void note(EObject element) {
    // Passing a column on through a view is no use of it yet.
    boolean passedOn =
        element.eContainer() instanceof ViewColumn column && column.getName() == null;
    if (!passedOn) {
      used.addAll(element.eCrossReferences());
    }
    if (element instanceof Access access) {
      noteAccess(access);
    } else if (element instanceof Export export) {
      exported.add(export.getObject());
      noteJoin(export.getJoin());
    } else if (element instanceof ViewSource source) {
      queried.add(source.getSource());
      noteJoin(source.getCondition());
    } else if (element instanceof TypeReference type
        && type.getDefinition() instanceof BusinessObject object
        && Models.around(Routine.class, type) instanceof Rule rule
        && rule.isJava()) {
      shareAll(object);
    }
  }

  /** Hand-written Java can follow any parent, child and relationship. */
  private void shareAll(BusinessObject object) {
    for (Value value : Models.within(Value.class, Models.root(object))) {
      if (sharedWithJava.add(value)
          && value instanceof Relationship link
          && Models.resolved(link.getTarget())) {
        shareAll(link.getTarget());
      }
    }
  }

  private void noteAccess(Access access) {
    if (Models.around(Rule.class, access) != null
        || Models.path(access.getReceiver()).stream().anyMatch(Relationship.class::isInstance)) {
      shared.add(access.getValue());
    }
  }

  private void noteJoin(@Nullable Expression condition) {
    for (Expression expression : Models.within(Expression.class, condition)) {
      Value value = Models.named(expression);
      if (value != null && joined.add(value) && value instanceof ViewColumn column) {
        noteJoin(column.getValue());
      }
    }
  }

  public boolean isUsed(EObject element) {
    return used.contains(element);
  }

  /** Whether a related object may read this value. */
  public boolean isShared(Value value) {
    return shared.contains(value) || sharedWithJava.contains(value);
  }

  public boolean isJoined(Value column) {
    return joined.contains(column);
  }

  /** Whether a view reads this table or view. */
  public boolean isQueried(EObject source) {
    return queried.contains(source);
  }

  public boolean isExported(BusinessObject object) {
    return exported.contains(object);
  }
}
