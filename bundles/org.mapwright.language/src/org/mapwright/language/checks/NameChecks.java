package org.mapwright.language.checks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.validation.Check;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.scoping.ValueScopes;
import org.mapwright.model.Block;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Constant;
import org.mapwright.model.Event;
import org.mapwright.model.Export;
import org.mapwright.model.Flag;
import org.mapwright.model.GeneratedKey;
import org.mapwright.model.Let;
import org.mapwright.model.Loop;
import org.mapwright.model.MapPart;
import org.mapwright.model.Named;
import org.mapwright.model.NamedFormat;
import org.mapwright.model.Parameter;
import org.mapwright.model.Routine;
import org.mapwright.model.RowSource;
import org.mapwright.model.SourceMap;
import org.mapwright.model.Structure;
import org.mapwright.model.Table;
import org.mapwright.model.Total;
import org.mapwright.model.TypedValue;
import org.mapwright.model.Value;
import org.mapwright.model.ValueSet;
import org.mapwright.model.Variable;
import org.mapwright.runtime.report.RunFolder;

/** Names are distinct, and usable as what they become. */
public class NameChecks extends Checks {
  private static final int LONGEST = 100;

  /** Declarations that share one set of names. */
  private static final List<List<Class<? extends Named>>> SPACES =
      List.of(
          List.of(Constant.class, Parameter.class, ValueSet.class),
          List.of(Routine.class),
          List.of(Event.class),
          List.of(NamedFormat.class),
          List.of(RowSource.class),
          List.of(Total.class));

  /** Files and database columns that differ only by letter case collide on many systems. */
  private static @Nullable String folded(Named element) {
    return element.getName() == null ? null : element.getName().toLowerCase(Locale.ROOT);
  }

  @Check
  public void declarationsOfAMapAreDistinct(MapPart part) {
    for (List<Class<? extends Named>> space : SPACES) {
      List<Named> all = space.stream().<Named>flatMap(type -> map().all(type).stream()).toList();
      reportWithin(part, space, all);
    }
    reportWithin(part, BusinessObject.class, map().objects());
    if (part instanceof SourceMap source
        && source.getTarget() != ((SourceMap) map().first()).getTarget()
        && Models.resolved(source.getTarget())
        && analysis().maps().targetOf(map()) != null) {
      report(
          Code.DUPLICATE_NAME,
          "another block of " + part.getName() + " is for another Target Map",
          "give the two Source Maps different names",
          part);
    }
    for (WholeMap other :
        analysis().maps().all().stream().takeWhile(other -> other != map()).toList()) {
      if (part == map().first()
          && !map().isPublished()
          && other.name().equalsIgnoreCase(part.getName())) {
        reportTwice(part.getName(), "declared", part, other.first());
      }
    }
  }

  private void reportWithin(MapPart part, Object space, List<? extends Named> all) {
    Map<Named, Named> twins =
        map()
            .once(
                List.of("twins", space),
                () -> {
                  Map<String, Named> seen = new HashMap<>();
                  Map<Named, Named> found = new LinkedHashMap<>();
                  for (Named element : all) {
                    Named first =
                        seen.putIfAbsent(
                            element instanceof RowSource
                                    || element instanceof Parameter
                                    || element instanceof ValueSet
                                    || element instanceof GeneratedKey
                                ? folded(element)
                                : element.getName(),
                            element);
                    if (first != null) {
                      found.put(element, first);
                    }
                  }
                  return found;
                });
    twins.forEach(
        (second, first) -> {
          if (EcoreUtil.isAncestor(part, second)) {
            reportTwice(second.getName(), "declared", second, first);
          }
        });
  }

  @Check
  public void columnsAreDistinct(Value owner) {
    if (owner instanceof Table || owner instanceof Structure || owner instanceof ValueSet) {
      requireDistinct(
          Models.only(TypedValue.class, owner.eContents()), NameChecks::folded, "declared");
    }
  }

  @Check
  public void membersAreDistinct(BusinessObject object) {
    // Two children of one name have been reported with the map's objects.
    List<Value> values = new ArrayList<>(Models.byName(Models.children(object)).values());
    values.addAll(
        Models.only(Value.class, object.getMembers()).stream()
            .filter(value -> !(value instanceof BusinessObject))
            .toList());
    requireDistinct(values, Value::getName, "declared");
  }

  @Check
  public void letsOfAnExportAreDistinct(Export export) {
    List<Value> values = new ArrayList<>(analysis().shapes().of(export).values().values());
    values.addAll(Models.only(Let.class, export.getMembers()));
    requireDistinct(values, Value::getName, "declared");
  }

  @Check
  public void parametersAndFlagsAreDistinct(Routine routine) {
    requireDistinct(routine.getParameters(), Variable::getName, "declared");
    requireDistinct(routine.getFlags(), Flag::getName, "declared");
  }

  @Check
  public void localsHideNoOtherLocal(TypedValue local) {
    if (local.eContainer() instanceof Block || local.eContainer() instanceof Loop) {
      ValueScopes.locals(local).stream()
          .filter(other -> other.getName().equals(local.getName()))
          .findFirst()
          .ifPresent(other -> reportTwice(local.getName(), "declared", local, other));
    }
  }

  @Check
  public void namesAreUsable(Named element) {
    String name = element.getName();
    if (name == null) {
      return;
    }
    if (!isUsable(name)) {
      report(
          Code.INVALID_NAME,
          "this cannot be a name",
          "use at most " + LONGEST + " characters, with no blank or $ at either end",
          element);
    } else if (element instanceof Structure
        || element instanceof GeneratedKey
        || element instanceof MapPart
        || element instanceof ValueSet) {
      fileName(element, name);
    } else if (element instanceof RowSource && name.contains("$")) {
      report(
          Code.INVALID_NAME,
          "the name of a table or view cannot have a $",
          "rename it; its file can keep its name",
          element);
    }
  }

  private static boolean isUsable(String name) {
    return name.length() <= LONGEST
        && !name.startsWith("$")
        && !name.endsWith("$")
        && name.strip().equals(name)
        && name.chars().noneMatch(Character::isISOControl);
  }

  private void fileName(Named element, String name) {
    if (!name.matches("[^/\\\\:*?\"<>|.][^/\\\\:*?\"<>|]*") || name.endsWith(".keys")) {
      report(
          Code.INVALID_NAME,
          name + " cannot be part of a file's name",
          "use none of / \\ : * ? \" < > |, and no dot at the start",
          element);
    } else if (element instanceof Structure && RunFolder.REPORTS.contains(folded(element))) {
      report(
          Code.INVALID_NAME,
          "each run writes its own " + folded(element) + ".csv",
          "rename the structure",
          element);
    }
  }
}
