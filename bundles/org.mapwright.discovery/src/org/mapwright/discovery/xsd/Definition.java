package org.mapwright.discovery.xsd;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** An element of a schema file. */
record Definition(Element element) {
  String kind() {
    return element.getLocalName();
  }

  boolean is(String kind) {
    return kind().equals(kind);
  }

  /** Empty if it is absent. */
  String get(String attribute) {
    return element.getAttribute(attribute).strip();
  }

  String name() {
    return get("name").isEmpty() ? localPart("ref") : get("name");
  }

  String localPart(String attribute) {
    return get(attribute).substring(get(attribute).indexOf(':') + 1);
  }

  String namespaceOf(String attribute) {
    int colon = get(attribute).indexOf(':');
    return Objects.toString(
        element.lookupNamespaceURI(colon < 0 ? null : get(attribute).substring(0, colon)), "");
  }

  boolean namesBuiltIn(String attribute) {
    return !get(attribute).isEmpty()
        && namespaceOf(attribute).equals(XMLConstants.W3C_XML_SCHEMA_NS_URI);
  }

  String targetNamespace() {
    return element.getOwnerDocument().getDocumentElement().getAttribute("targetNamespace");
  }

  boolean repeats() {
    return !get("maxOccurs").matches("|0|1");
  }

  boolean isOptional() {
    return get("minOccurs").equals("0");
  }

  List<Definition> children() {
    return elements(element.getChildNodes());
  }

  List<Definition> children(String kind) {
    return children().stream().filter(child -> child.is(kind)).toList();
  }

  Optional<Definition> child(String... kinds) {
    return children().stream().filter(child -> List.of(kinds).contains(child.kind())).findFirst();
  }

  List<Definition> descendants(String kind) {
    return elements(element.getElementsByTagNameNS(XMLConstants.W3C_XML_SCHEMA_NS_URI, kind));
  }

  private static List<Definition> elements(NodeList nodes) {
    return IntStream.range(0, nodes.getLength())
        .mapToObj(nodes::item)
        .filter(Element.class::isInstance)
        .map(node -> new Definition((Element) node))
        .toList();
  }

  /**
   * ISO 20022 gives a name and a definition, in that order. UBL has a record, with the definition
   * in it.
   */
  String documentation() {
    return children("annotation").stream()
        .flatMap(annotation -> annotation.children("documentation").stream())
        .map(text -> text.child("Component").flatMap(part -> part.child("Definition")).orElse(text))
        .map(text -> text.element.getTextContent().strip().replaceAll("\\s+", " "))
        .filter(text -> !text.isEmpty())
        .collect(Collectors.joining(": "));
  }
}
