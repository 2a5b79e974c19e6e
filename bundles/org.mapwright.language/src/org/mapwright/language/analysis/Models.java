package org.mapwright.language.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.jspecify.annotations.Nullable;
import org.mapwright.model.Access;
import org.mapwright.model.Binary;
import org.mapwright.model.Block;
import org.mapwright.model.Builtin;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.ColumnRole;
import org.mapwright.model.Export;
import org.mapwright.model.Expression;
import org.mapwright.model.ExternalField;
import org.mapwright.model.Flag;
import org.mapwright.model.Group;
import org.mapwright.model.IfStatement;
import org.mapwright.model.Ignore;
import org.mapwright.model.Match;
import org.mapwright.model.Named;
import org.mapwright.model.Operator;
import org.mapwright.model.PassOn;
import org.mapwright.model.Raise;
import org.mapwright.model.Reference;
import org.mapwright.model.Relationship;
import org.mapwright.model.Response;
import org.mapwright.model.Return;
import org.mapwright.model.Routine;
import org.mapwright.model.Rule;
import org.mapwright.model.Severity;
import org.mapwright.model.Statement;
import org.mapwright.model.Structure;
import org.mapwright.model.SystemResponse;
import org.mapwright.model.TargetField;
import org.mapwright.model.UserResponse;
import org.mapwright.model.Value;
import org.mapwright.model.ValueSet;
import org.mapwright.model.ValueSetColumn;

/** Ways through the model that hold for any project. */
public final class Models {
  private Models() {}

  /** Whether a reference has found what it names. */
  public static boolean resolved(@Nullable EObject element) {
    return element != null && !element.eIsProxy();
  }

  public static <T> List<T> only(Class<T> type, Collection<?> elements) {
    List<T> found = new ArrayList<>();
    for (Object element : elements) {
      if (type.isInstance(element)) {
        found.add(type.cast(element));
      }
    }
    return found;
  }

  /** The element and all below it that have this type. */
  public static <T> List<T> within(Class<T> type, @Nullable EObject element) {
    List<EObject> all = new ArrayList<>();
    if (element != null) {
      all.add(element);
      element.eAllContents().forEachRemaining(all::add);
    }
    return only(type, all);
  }

  /** Of elements with one name, the first counts. */
  public static <T extends Named> Map<String, T> byName(Collection<? extends T> elements) {
    Map<String, T> byName = new LinkedHashMap<>();
    for (T element : elements) {
      if (element.getName() != null) {
        byName.putIfAbsent(element.getName(), element);
      }
    }
    return byName;
  }

  /** The nearest element of this type that contains the given one. */
  public static <T extends EObject> @Nullable T around(Class<T> type, EObject element) {
    return EcoreUtil2.getContainerOfType(element.eContainer(), type);
  }

  public static BusinessObject root(BusinessObject object) {
    return object.eContainer() instanceof BusinessObject parent ? root(parent) : object;
  }

  public static boolean isRoot(BusinessObject object) {
    return !(object.eContainer() instanceof BusinessObject);
  }

  public static List<ExternalField> externals(BusinessObject object) {
    return only(ExternalField.class, object.getMembers());
  }

  public static List<ExternalField> keys(BusinessObject object) {
    return externals(object).stream().filter(ExternalField::isKey).toList();
  }

  public static List<BusinessObject> children(BusinessObject object) {
    return only(BusinessObject.class, object.getMembers());
  }

  public static List<TargetField> keys(Structure structure) {
    return structure.getFields().stream().filter(TargetField::isKey).toList();
  }

  /** The external field that each of a relationship's values must match; shorter if the key is. */
  public static List<ExternalField> matchedFields(Relationship relationship) {
    List<Match> matches = relationship.getMatches();
    return matches.get(0).getField() == null
        ? keys(relationship.getTarget())
        : matches.stream().map(Match::getField).toList();
  }

  /** The export, or the nearest above it, that names a source. */
  public static Export sourced(Export export) {
    return export.getSource() == null && export.eContainer() instanceof Export parent
        ? sourced(parent)
        : export;
  }

  /** Whether a row may go to several parents: where the export, or one above it, says so. */
  public static boolean isShared(Export export) {
    return export.isShared() || (export.eContainer() instanceof Export parent && isShared(parent));
  }

  public static Expression ungrouped(Expression expression) {
    return expression instanceof Group group && group.getInner() != null
        ? ungrouped(group.getInner())
        : expression;
  }

  /** What a name, or the last name of a path, refers to. */
  public static @Nullable Value named(EObject expression) {
    if (expression instanceof Group group) {
      return named(group.getInner());
    }
    if (expression instanceof Access access) {
      return access.getValue();
    }
    return expression instanceof Reference reference ? reference.getValue() : null;
  }

  /** The names of a path such as {@code owner.country}; empty for any other expression. */
  public static List<Value> path(Expression expression) {
    Expression plain = ungrouped(expression);
    Value last = named(plain);
    List<Value> path =
        plain instanceof Access access ? path(access.getReceiver()) : new ArrayList<>();
    if (last != null) {
      path.add(last);
    }
    return path;
  }

  public static boolean isBuiltin(@Nullable Value value, String name) {
    return value instanceof Builtin && name.equals(value.getName());
  }

  /** The operands of a chain of {@code and}. */
  public static List<Expression> conjuncts(Expression expression) {
    if (ungrouped(expression) instanceof Binary binary && binary.getOperator() == Operator.AND) {
      return Stream.concat(
              conjuncts(binary.getLeft()).stream(), conjuncts(binary.getRight()).stream())
          .toList();
    }
    return List.of(ungrouped(expression));
  }

  /** The keys of a value set, then the first column of each range: what a lookup takes. */
  public static List<ValueSetColumn> lookupColumns(ValueSet set) {
    return Stream.concat(
            columns(set, ColumnRole.KEY).stream(), columns(set, ColumnRole.FROM).stream())
        .toList();
  }

  public static List<ValueSetColumn> columns(ValueSet set, ColumnRole role) {
    return set.getColumns().stream().filter(column -> column.getRole() == role).toList();
  }

  /** Whether the response leaves the calling expression without a value to go on with. */
  public static boolean aborts(Response response) {
    if (response instanceof UserResponse user) {
      return !resolved(user.getEvent())
          || user.getEvent().getSeverity().getValue() >= Severity.REJECTS_CHILD_VALUE;
    }
    if (response instanceof SystemResponse system) {
      return system.getSeverity().getValue() >= Severity.REJECTS_CHILD_VALUE;
    }
    return !(response instanceof Ignore);
  }

  /** Whether a call that raises this flag may have no result. */
  public static boolean leavesNoValue(Routine routine, Flag flag) {
    if (!(routine instanceof Rule rule) || rule.isJava()) {
      return true;
    }
    return within(Raise.class, rule).stream()
            .anyMatch(raise -> raise.getFlag() == flag && raise.getValue() == null)
        || within(PassOn.class, rule).stream().anyMatch(pass -> pass.getFlag() == flag);
  }

  /** Whether a rule never goes on after this statement. */
  public static boolean endsRule(@Nullable Statement statement) {
    if (statement instanceof Block block) {
      return block.getStatements().stream().anyMatch(Models::endsRule);
    }
    if (statement instanceof IfStatement choice) {
      return endsRule(choice.getThen()) && endsRule(choice.getElse());
    }
    return statement instanceof Return
        || (statement instanceof Raise
            && requireNonNull(around(Rule.class, statement)).getResultType() != null);
  }

  /** The element as it is written, on one line and without comments. */
  public static String text(EObject element) {
    return NodeModelUtils.getTokenText(NodeModelUtils.getNode(element));
  }

  public static int line(EObject element) {
    return Origins.node(element).getStartLine()
        + Excerpt.of(Origins.resource(element)).linesBefore();
  }

  /** Where a translation value set is kept if the map names no file. */
  public static String translationFile(ValueSet set) {
    return "translations/" + set.getName() + ".csv";
  }

  /** The text of the documentation comment just before an element; empty if there is none. */
  public static String documentation(EObject element) {
    String comment = "";
    for (ILeafNode leaf : NodeModelUtils.findActualNodeFor(element).getLeafNodes()) {
      if (!leaf.isHidden()) {
        break;
      }
      comment = leaf.getText().startsWith("/**") ? leaf.getText() : comment;
    }
    return comment.replaceAll("^/\\*\\*|\\*?/$", "").replaceAll("\\s*\\n\\s*(\\* ?)?", " ").strip();
  }
}
