package org.mapwright.discovery.xsd;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.xsd.Definition;
import org.mapwright.connectors.xsd.Schemas;
import org.mapwright.discovery.inventory.DiscoveredColumn;
import org.mapwright.discovery.inventory.Sizes;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Kind;

/** The column that a schema's simple type makes, with the facets of all types that it restricts. */
final class SimpleTypes {
  private static final int DEEPEST = 50;
  private static final Map<String, DataType> BUILT_IN = new HashMap<>();

  static {
    builtIn(
        DataType.INTEGER,
        "integer long nonNegativeInteger positiveInteger nonPositiveInteger negativeInteger");
    builtIn(DataType.INTEGER.sized(10), "int unsignedInt");
    builtIn(DataType.INTEGER.sized(5), "short unsignedShort");
    builtIn(DataType.INTEGER.sized(3), "byte unsignedByte");
    builtIn(DataType.DECIMAL.sized(20, 0), "unsignedLong");
    builtIn(DataType.DECIMAL, "decimal float double");
    builtIn(DataType.BOOLEAN, "boolean");
    builtIn(DataType.DATE, "date");
    builtIn(DataType.TIMESTAMP, "dateTime dateTimeStamp");
    builtIn(
        DataType.TEXT,
        "string normalizedString token language Name NCName NMTOKEN ID IDREF anyURI QName anySimpleType anyType");
  }

  private final Schemas schemas;
  private final Map<Definition, DiscoveredColumn> known = new HashMap<>();

  SimpleTypes(Schemas schemas) {
    this.schemas = schemas;
  }

  private static void builtIn(DataType type, String names) {
    Stream.of(names.split(" ")).forEach(name -> BUILT_IN.put(name, type));
  }

  /**
   * @param user an element or an attribute, or a complex type with simple content
   */
  DiscoveredColumn column(String name, Definition user) {
    return known.computeIfAbsent(user, first -> resolve(name, first)).withName(name);
  }

  private DiscoveredColumn resolve(String name, Definition user) {
    Map<String, String> facets = new HashMap<>();
    List<String> allowed = new ArrayList<>();
    Definition step = user;
    for (int depth = 0; depth < DEEPEST; depth++) {
      Definition at = step;
      at.children().forEach(facet -> facets.putIfAbsent(facet.kind(), facet.get("value")));
      if (allowed.isEmpty()) {
        at.children("enumeration")
            .forEach(value -> allowed.add(value.element().getAttribute("value")));
      }
      String attribute = at.get("base").isEmpty() ? "type" : "base";
      if (at.namesBuiltIn(attribute)) {
        return restricted(name, at.localPart(attribute), facets).withAllowed(allowed);
      }
      Optional<Definition> next = next(at, attribute);
      if (next.isEmpty()) {
        boolean missing = !at.get(attribute).isEmpty();
        return DiscoveredColumn.of(name, DataType.TEXT)
            .remarking(missing ? "its type " + at.get(attribute) + " is not found" : "");
      }
      step = next.get();
    }
    return DiscoveredColumn.of(name, DataType.TEXT).remarking("its type is derived from itself");
  }

  private Optional<Definition> next(Definition at, String attribute) {
    return at.get(attribute).isEmpty()
        ? at.child("simpleType", "complexType", "simpleContent", "restriction", "extension")
        : schemas
            .find("simpleType", at, attribute)
            .or(() -> schemas.find("complexType", at, attribute));
  }

  private static DiscoveredColumn restricted(
      String name, String builtIn, Map<String, String> facets) {
    DataType type = BUILT_IN.get(builtIn);
    if (type == null) {
      return DiscoveredColumn.of(name, DataType.TEXT).remarking("declared as " + builtIn);
    }
    long digits = number(facets.get("totalDigits"));
    long fraction = number(facets.get("fractionDigits"));
    if (type.kind() == Kind.TEXT) {
      type = Sizes.text(Math.max(number(facets.get("length")), number(facets.get("maxLength"))));
    } else if (type.kind() == Kind.INTEGER && digits > 0) {
      type = Sizes.number(digits, 0);
    } else if (builtIn.equals("decimal") && fraction >= 0) {
      // The total counts only the digits that are there, so all of them may stand before the point.
      type = Sizes.decimal(digits > 0 ? digits + fraction : Sizes.MOST_DIGITS, fraction);
    }
    String pattern = facets.getOrDefault("pattern", "");
    return DiscoveredColumn.of(name, type).remarking(pattern.isEmpty() ? "" : "matches " + pattern);
  }

  private static long number(@Nullable String digits) {
    return digits != null && digits.matches("\\d{1,15}") ? Long.parseLong(digits) : -1;
  }
}
