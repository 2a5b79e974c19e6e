package org.mapwright.generator;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.EObject;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Type;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Event;
import org.mapwright.model.Export;
import org.mapwright.model.Flag;
import org.mapwright.model.Let;
import org.mapwright.model.MapPart;
import org.mapwright.model.Named;
import org.mapwright.model.Routine;
import org.mapwright.model.Rule;
import org.mapwright.model.TypedValue;
import org.mapwright.model.Value;
import org.mapwright.model.ValueSet;

/** The Java name of everything in a project. */
public final class Naming {
  static final String ROOT_PACKAGE = "migration";
  static final String EVENTS = "Events";
  static final String VALUES = "MapValues";
  static final String TESTS = "MapTests";
  static final String JAVA_RULES = "JavaRules";
  static final String ABSTRACT_JAVA_RULES = "AbstractJavaRules";

  private final Analysis analysis;
  private final Identifiers packages = Identifiers.forPackages();
  private final Map<WholeMap, Identifiers> classes = new HashMap<>();
  private final Map<Object, Identifiers> members = new HashMap<>();
  private final Map<Object, Identifiers> constants = new HashMap<>();

  /**
   * What hand-written Java can see is named first, and in the maps' order, so that it is stable.
   */
  Naming(Analysis analysis) {
    this.analysis = analysis;
    for (WholeMap map : analysis.maps().all()) {
      packageOf(map);
      map.objects().forEach(this::classOf);
      map.all(ValueSet.class).forEach(this::rowClass);
      map.all(Routine.class).forEach(this::flagClass);
      map.all(Named.class).stream()
          .filter(
              named ->
                  named instanceof Routine
                      || named instanceof TypedValue
                      || named instanceof ValueSet)
          .forEach(this::method);
    }
  }

  public Analysis analysis() {
    return analysis;
  }

  public String packageOf(WholeMap map) {
    return ROOT_PACKAGE + "." + packages.of(map, map.name());
  }

  private String className(WholeMap map, Object thing, String wanted) {
    return classes.computeIfAbsent(map, key -> Identifiers.forClasses()).of(thing, wanted);
  }

  public String engineClass(WholeMap map) {
    return className(map, "engine", map.name() + "Engine");
  }

  public String rulesClass(WholeMap map) {
    return className(map, "rules", map.name() + "Rules");
  }

  /** The engine of a map, from any package. */
  public String engine(WholeMap map) {
    return packageOf(map) + "." + engineClass(map) + ".ENGINE";
  }

  public String classOf(EObject element) {
    String wanted =
        element instanceof Export export
            ? export.getObject().getName() + "Export"
            : ((Named) element).getName()
                + (element instanceof BusinessObject ? "" : element.eClass().getName());
    return className(analysis.maps().of(element), element, wanted);
  }

  /** The class of an element of any map, as the code for {@code user} names it. */
  public String classFrom(EObject user, EObject element) {
    WholeMap map = analysis.maps().of(element);
    return (map == analysis.maps().find(user) ? "" : packageOf(map) + ".") + classOf(element);
  }

  public String rowClass(ValueSet set) {
    return className(analysis.maps().of(set), List.of(set, "row"), set.getName() + "Row");
  }

  public String sinkClass(ValueSet set) {
    return className(analysis.maps().of(set), List.of(set, "sink"), set.getName() + "Rows");
  }

  public String flagClass(Routine routine) {
    return className(
        analysis.maps().of(routine), List.of(routine, "flag"), routine.getName() + "Flag");
  }

  /** The enum of a rule's flags, from any class of its map. */
  public String flagType(Routine routine) {
    boolean java = routine instanceof Rule rule && rule.isJava();
    return (java ? ABSTRACT_JAVA_RULES : rulesClass(analysis.maps().of(routine)))
        + "."
        + flagClass(routine);
  }

  public String flag(Routine routine, Flag flag) {
    return constants
        .computeIfAbsent(routine, key -> Identifiers.forConstants())
        .of(flag, flag.getName());
  }

  /** The static field for an event, a parameter or a generated key. */
  public String constant(Named element) {
    String suffix = element instanceof Event ? "" : "_" + element.eClass().getName();
    return constants
        .computeIfAbsent(analysis.maps().of(element), key -> Identifiers.forConstants())
        .of(element, element.getName() + suffix);
  }

  /** The method that gives a value or runs a rule, in the class of whatever declares it. */
  public String method(Named element) {
    return method(
        element.eContainer() instanceof MapPart
            ? analysis.maps().of(element)
            : element.eContainer(),
        element,
        element.getName());
  }

  /** A method for some purpose, in the class of an object, an export or a map. */
  public String method(Object owner, Object purpose, String wanted) {
    Identifiers names = members.get(owner);
    if (names == null) {
      names = Identifiers.forMembers();
      members.put(owner, names);
      if (owner instanceof EObject element) {
        for (Value value : Models.only(Value.class, element.eContents())) {
          names.of(value, value.getName());
        }
      }
    }
    return names.of(purpose, wanted);
  }

  /** The method that reads a column, in the class of an export or a total. */
  public String column(EObject reader, Value column) {
    return method(reader, column, column.getName());
  }

  /** The method that computes something for an object, an export or a map. */
  public String computation(Object owner, Object part, String verb, String name) {
    return method(
        owner,
        List.of(part, verb),
        Identifiers.camelCase(verb) + Identifiers.capitalized(Identifiers.camelCase(name)));
  }

  public String javaType(Type type) {
    if (type instanceof Type.Scalar scalar) {
      return scalar.data().kind().javaClass().getSimpleName();
    }
    if (type instanceof Type.ObjectOf object) {
      return classOf(object.object());
    }
    if (type instanceof Type.Many many) {
      return (many.element() instanceof Type.RowOf ? "Iterable<" : "List<")
          + javaType(many.element())
          + ">";
    }
    if (type instanceof Type.RowOf row) {
      return row.holder() instanceof ValueSet set ? rowClass(set) : classOf(row.holder());
    }
    return type == Type.NOTHING ? "Void" : "Object";
  }

  public String javaType(TypedValue value) {
    return javaType(
        value instanceof Let let ? analysis.types().of(let) : DeclaredTypes.of(value.getType()));
  }
}
