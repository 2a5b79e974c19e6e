package org.mapwright.connectors.xml;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.validation.Schema;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.ValidatorHandler;
import org.mapwright.connectors.xsd.Contents;
import org.mapwright.connectors.xsd.Definition;
import org.mapwright.connectors.xsd.Schemas;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Spelling;
import org.w3c.dom.ls.DOMImplementationLS;
import org.w3c.dom.ls.LSInput;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;

/** The XSD of a document. It gives the elements their order and namespaces, and validates them. */
final class DocumentSchema {
  private final Path file;
  private final Schemas schemas;
  private final Contents contents;
  private final Schema compiled;

  DocumentSchema(Path file) {
    this.file = file;
    this.schemas = new Schemas(file);
    // Compiling reports what is missing, in its place.
    this.contents = new Contents(schemas, missing -> {});
    try {
      SchemaFactory factory = SchemaFactory.newDefaultInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      DOMImplementationLS inputs =
          (DOMImplementationLS)
              DocumentBuilderFactory.newDefaultInstance()
                  .newDocumentBuilder()
                  .getDOMImplementation();
      factory.setResourceResolver(
          (type, namespace, publicId, location, base) ->
              location == null ? null : local(inputs.createLSInput(), type, location, base));
      compiled = factory.newSchema(file.toFile());
    } catch (SAXParseException e) {
      throw new Refusal(
          Objects.toString(e.getSystemId(), file.toString())
              + ":"
              + e.getLineNumber()
              + ": "
              + e.getMessage(),
          e);
    } catch (SAXException | ParserConfigurationException e) {
      throw new Refusal(file + ": " + e.getMessage(), e);
    }
  }

  /** Nothing is fetched: what a schema names is a file on this machine, and a DTD is empty. */
  private static LSInput local(LSInput input, String type, String location, String base) {
    if (!type.equals(XMLConstants.W3C_XML_SCHEMA_NS_URI)) {
      input.setCharacterStream(new StringReader(""));
      return input;
    }
    Path named = Schemas.locate(Path.of(URI.create(base)), location).normalize();
    try {
      input.setSystemId(named.toUri().toString());
      input.setByteStream(new ByteArrayInputStream(Files.readAllBytes(named)));
      return input;
    } catch (IOException e) {
      throw Refusal.of("cannot read the schema " + named, e);
    }
  }

  String name() {
    return String.valueOf(file.getFileName());
  }

  /** Its messages are in English on any machine, as they become part of the run's events. */
  ValidatorHandler validator() throws SAXException {
    ValidatorHandler validator = compiled.newValidatorHandler();
    validator.setProperty("http://apache.org/xml/properties/locale", Locale.ROOT);
    return validator;
  }

  /** Sorts a document's tree as the schema has it, and gives each node its namespace. */
  void arrange(Node root) {
    Map<String, Definition> roots = new LinkedHashMap<>();
    schemas.elements().forEach(element -> roots.put(element.name(), element));
    Definition declaration = roots.get(root.name);
    if (declaration == null) {
      throw unknown(root, "", roots.keySet());
    }
    arrange(root, declaration, "");
  }

  private void arrange(Node node, Definition declaration, String above) {
    String path = above + "/" + node.name;
    node.namespace = declaration.namespace();
    Map<String, Definition> elements = new LinkedHashMap<>();
    Map<String, Definition> attributes = new LinkedHashMap<>();
    for (Contents.Part part : contents.of(declaration).parts()) {
      (part.isAttribute() ? attributes : elements)
          .put(part.declaration().name(), part.declaration());
    }
    arrange(node.attributes, attributes, isOpen(declaration, "anyAttribute"), path);
    arrange(node.children, elements, isOpen(declaration, "any"), path);
  }

  private boolean isOpen(Definition declaration, String wildcard) {
    return contents
        .typeOf(declaration)
        .filter(type -> !type.descendants(wildcard).isEmpty())
        .isPresent();
  }

  /** Where the schema has a wildcard, names that it does not declare come last. */
  private void arrange(
      List<Node> nodes, Map<String, Definition> declared, boolean open, String path) {
    List<String> order = List.copyOf(declared.keySet());
    nodes.sort(
        Comparator.comparing(
            node -> declared.containsKey(node.name) ? order.indexOf(node.name) : order.size()));
    for (Node node : nodes) {
      Definition declaration = declared.get(node.name);
      if (declaration != null) {
        arrange(node, declaration, path);
      } else if (!open) {
        throw unknown(node, path, order);
      }
    }
  }

  private Refusal unknown(Node node, String path, Collection<String> known) {
    return new Refusal(
        node.place
            + ": "
            + name()
            + " has no "
            + node.name
            + (path.isEmpty() ? " at its root" : " in " + path)
            + Spelling.hint(node.name, known));
  }
}
