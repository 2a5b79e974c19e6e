package org.mapwright.connectors.xsd;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** An element of a schema file. */
public record Definition(Element element) {
  public String kind() {
    return element.getLocalName();
  }

  public boolean is(String kind) {
    return kind().equals(kind);
  }

  /** Empty if it is absent. */
  public String get(String attribute) {
    return element.getAttribute(attribute).strip();
  }

  public String name() {
    return get("name").isEmpty() ? localPart("ref") : get("name");
  }

  public String localPart(String attribute) {
    return get(attribute).substring(get(attribute).indexOf(':') + 1);
  }

  public String namespaceOf(String attribute) {
    int colon = get(attribute).indexOf(':');
    return Objects.toString(
        element.lookupNamespaceURI(colon < 0 ? null : get(attribute).substring(0, colon)), "");
  }

  public boolean namesBuiltIn(String attribute) {
    return !get(attribute).isEmpty()
        && namespaceOf(attribute).equals(XMLConstants.W3C_XML_SCHEMA_NS_URI);
  }

  public String targetNamespace() {
    return element.getOwnerDocument().getDocumentElement().getAttribute("targetNamespace");
  }

  /** The namespace that a document gives the element or attribute which this declares. */
  public String namespace() {
    if (get("ref").startsWith(XMLConstants.XML_NS_PREFIX + ":")) {
      return XMLConstants.XML_NS_URI;
    }
    Element schema = element.getOwnerDocument().getDocumentElement();
    String form = get("form").isEmpty() ? schema.getAttribute(kind() + "FormDefault") : get("form");
    return element.getParentNode().equals(schema) || form.equals("qualified")
        ? targetNamespace()
        : "";
  }

  public boolean repeats() {
    return !get("maxOccurs").matches("|0|1");
  }

  public boolean isOptional() {
    return get("minOccurs").equals("0");
  }

  public List<Definition> children() {
    return elements(element.getChildNodes());
  }

  public List<Definition> children(String kind) {
    return children().stream().filter(child -> child.is(kind)).toList();
  }

  public Optional<Definition> child(String... kinds) {
    return children().stream().filter(child -> List.of(kinds).contains(child.kind())).findFirst();
  }

  public List<Definition> descendants(String kind) {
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
  public String documentation() {
    return children("annotation").stream()
        .flatMap(annotation -> annotation.children("documentation").stream())
        .map(text -> text.child("Component").flatMap(part -> part.child("Definition")).orElse(text))
        .map(text -> text.element.getTextContent().strip().replaceAll("\\s+", " "))
        .filter(text -> !text.isEmpty())
        .collect(Collectors.joining(": "));
  }
}
