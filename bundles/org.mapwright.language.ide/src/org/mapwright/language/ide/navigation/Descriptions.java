package org.mapwright.language.ide.navigation;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mapwright.language.Words;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Layouts;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Signatures;
import org.mapwright.language.types.Type;
import org.mapwright.language.types.Typer;
import org.mapwright.model.Event;
import org.mapwright.model.Export;
import org.mapwright.model.Flag;
import org.mapwright.model.GeneratedKey;
import org.mapwright.model.Let;
import org.mapwright.model.LookupRule;
import org.mapwright.model.Loop;
import org.mapwright.model.MapPart;
import org.mapwright.model.MapwrightPackage;
import org.mapwright.model.Named;
import org.mapwright.model.Relationship;
import org.mapwright.model.Routine;
import org.mapwright.model.SourceMap;
import org.mapwright.model.Table;
import org.mapwright.model.TypeReference;
import org.mapwright.model.TypedValue;
import org.mapwright.model.ViewColumn;
import org.mapwright.runtime.value.Kind;

/** Says in a few words what an element is. */
public final class Descriptions {
  private Descriptions() {}

  /** The type of a value, or of what a routine gives; unknown if that depends on the place. */
  public static Type type(EObject element) {
    Typer types = Analysis.of(element).types();
    if (element instanceof Let let) {
      return types.of(let);
    }
    if (element instanceof ViewColumn column) {
      return types.of(column.getValue());
    }
    if (element.eContainer() instanceof Loop loop) {
      return types.of(loop.getCollection()) instanceof Type.Many many
          ? many.element()
          : Type.UNKNOWN;
    }
    if (element instanceof Routine routine) {
      return result(routine);
    }
    return element instanceof TypedValue value ? DeclaredTypes.of(value.getType()) : Type.UNKNOWN;
  }

  private static Type result(Routine routine) {
    if (routine instanceof LookupRule lookup) {
      return Models.resolved(lookup.getColumn()) ? type(lookup.getColumn()) : Type.UNKNOWN;
    }
    if (routine instanceof GeneratedKey) {
      return Type.of(Kind.INTEGER);
    }
    return routine.getResultType() == null
        ? Type.NOTHING
        : DeclaredTypes.of(routine.getResultType());
  }

  /** The type as a map would write it; empty if there is none to show. */
  public static String typeText(EObject element) {
    TypeReference declared = element instanceof Routine routine ? routine.getResultType() : null;
    if (element instanceof TypedValue value) {
      declared = value.getType();
    }
    if (declared != null) {
      return Models.text(declared);
    }
    if (element instanceof Relationship relationship) {
      return (relationship.isMany() ? "many " : "")
          + written(element, MapwrightPackage.Literals.RELATIONSHIP__TARGET);
    }
    Type type = type(element);
    return type instanceof Type.Special ? "" : type.toString();
  }

  /** What a routine or an event takes. */
  public static List<? extends TypedValue> parameters(EObject element) {
    if (element instanceof Event event) {
      return event.getParameters();
    }
    if (element instanceof LookupRule lookup && !Models.resolved(lookup.getSet())) {
      return List.of();
    }
    return element instanceof Routine routine ? Signatures.parameters(routine) : List.of();
  }

  public static List<String> flags(EObject raiser) {
    return Analysis.of(raiser).library().flagsOf(raiser).stream().map(Flag::getName).toList();
  }

  /** What follows the name in a list: a type, a signature, or where rows come from. */
  public static String detail(EObject element) {
    if (element instanceof Routine) {
      String result = typeText(element);
      return Signatures.text("", parameters(element))
          + (result.isEmpty() ? "" : ": " + result)
          + (flags(element).isEmpty() ? "" : " raises " + String.join(", ", flags(element)));
    }
    if (element instanceof Event event) {
      return Signatures.text("", event.getParameters())
          + " "
          + event.getSeverity().getLiteral().replaceAll("([A-Z])", " $1").toLowerCase(Locale.ROOT);
    }
    if (element instanceof MapPart) {
      return element instanceof SourceMap
          ? "for " + written(element, MapwrightPackage.Literals.SOURCE_MAP__TARGET)
          : "";
    }
    if (element instanceof Table table) {
      return "from " + Words.quote(Layouts.label(table));
    }
    return element instanceof Export export && export.getSource() != null
        ? "from " + written(element, MapwrightPackage.Literals.EXPORT__SOURCE)
        : typeText(element);
  }

  /** A name as its declaration spells it, so with no backticks where a keyword needs none. */
  public static String spelling(Named element) {
    return written(element, MapwrightPackage.Literals.NAMED__NAME);
  }

  /** The name of the nearest thing that holds an element; empty at the top. */
  public static String owner(EObject element) {
    Named owner = Models.around(Named.class, element);
    return owner == null || owner.getName() == null ? "" : owner.getName();
  }

  /** Part of an element as it is written, which is there even if it names something unknown. */
  public static String written(EObject element, EStructuralFeature feature) {
    return NodeModelUtils.findNodesForFeature(element, feature).stream()
        .map(NodeModelUtils::getTokenText)
        .collect(Collectors.joining(", "));
  }
}
