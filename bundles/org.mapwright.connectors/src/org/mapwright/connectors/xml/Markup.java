package org.mapwright.connectors.xml;

import com.fasterxml.aalto.stax.OutputFactoryImpl;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import javax.xml.validation.ValidatorHandler;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Values;
import org.xml.sax.Attributes;
import org.xml.sax.ContentHandler;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.AttributesImpl;
import org.xml.sax.helpers.DefaultHandler;

/**
 * Writes indented XML, and shows it to a validator on the way. An element is written only once it
 * is known to hold something.
 */
final class Markup {
  private static final int CENTS = 2;

  private final XMLStreamWriter out;
  private final ContentHandler validator;
  private final List<Open> path = new ArrayList<>();
  private final List<Complaint> complaints = new ArrayList<>();

  /** How many elements of the path have been written. */
  private int started;

  private boolean afterChild;
  private final boolean hasSchema;

  /**
   * What is wrong with the document.
   *
   * @param ofOrder whether an element stands where none, or another, is expected
   */
  record Complaint(String path, String message, boolean ofOrder) {}

  private record Open(Node node, Attributes attributes) {}

  Markup(OutputStream stream, @Nullable DocumentSchema schema)
      throws XMLStreamException, SAXException {
    out = new OutputFactoryImpl().createXMLStreamWriter(stream, "UTF-8");
    validator = schema == null ? new DefaultHandler() : listening(schema.validator());
    hasSchema = schema != null;
    out.writeStartDocument("UTF-8", "1.0");
    validator.startDocument();
  }

  private ValidatorHandler listening(ValidatorHandler handler) {
    handler.setErrorHandler(
        new DefaultHandler() {
          @Override
          public void error(SAXParseException e) {
            String message = String.valueOf(e.getMessage());
            complain(
                message.replaceFirst("^cvc-\\S+: ", ""),
                message.startsWith("cvc-complex-type.2.4"));
          }
        });
    return handler;
  }

  /** A validator says twice that a value is wrong: first why, and then where. */
  private void complain(String message, boolean ofOrder) {
    String where =
        path.stream().limit(started).map(it -> "/" + it.node.name).collect(Collectors.joining());
    if (complaints.stream().noneMatch(earlier -> earlier.path.equals(where))) {
      complaints.add(new Complaint(where, message, ofOrder));
    }
  }

  /** Those since the last call. */
  List<Complaint> takeComplaints() {
    List<Complaint> taken = List.copyOf(complaints);
    complaints.clear();
    return taken;
  }

  /** Enters an element, with the values of the nearest row. */
  void enter(Node node, List<@Nullable Object> values) throws XMLStreamException, SAXException {
    AttributesImpl attributes = new AttributesImpl();
    for (Node attribute : node.attributes) {
      Object value = values.get(attribute.field);
      if (value != null) {
        String prefix =
            attribute.namespace.isEmpty()
                ? ""
                : prefix(attribute.namespace, attributes.getLength()) + ":";
        attributes.addAttribute(
            attribute.namespace, attribute.name, prefix + attribute.name, "CDATA", spelled(value));
      }
    }
    path.add(new Open(node, attributes));
    Object value = node.field < 0 ? null : values.get(node.field);
    if (node.structure >= 0 || attributes.getLength() > 0 || value != null) {
      while (started < path.size()) {
        start(path.get(started++));
      }
    }
    if (value != null) {
      String text = legal(spelled(value));
      out.writeCharacters(text);
      validator.characters(text.toCharArray(), 0, text.length());
    }
  }

  /** An imported type has the most places that the schema allows: 17, for an ISO 20022 sum. */
  private String spelled(Object value) {
    if (hasSchema && value instanceof BigDecimal number && number.scale() > CENTS) {
      return number
          .setScale(Math.max(CENTS, number.stripTrailingZeros().scale()), RoundingMode.UNNECESSARY)
          .toPlainString();
    }
    return Values.text(value);
  }

  private static String prefix(String namespace, int attribute) {
    return namespace.equals(XMLConstants.XML_NS_URI) ? XMLConstants.XML_NS_PREFIX : "a" + attribute;
  }

  private void start(Open element) throws XMLStreamException, SAXException {
    Node node = element.node;
    Node parent = started == 1 ? null : path.get(started - 2).node;
    indent(parent, started - 1);
    out.writeStartElement("", node.name, node.namespace);
    if (!node.namespace.equals(parent == null ? "" : parent.namespace)) {
      out.writeDefaultNamespace(node.namespace);
    }
    Attributes attributes = element.attributes;
    for (int i = 0; i < attributes.getLength(); i++) {
      String namespace = attributes.getURI(i);
      String prefix = namespace.isEmpty() ? "" : prefix(namespace, i);
      if (!prefix.isEmpty() && !prefix.equals(XMLConstants.XML_NS_PREFIX)) {
        out.writeNamespace(prefix, namespace);
      }
      out.writeAttribute(
          prefix, namespace, attributes.getLocalName(i), legal(attributes.getValue(i)));
    }
    validator.startElement(node.namespace, node.name, node.name, attributes);
    afterChild = false;
  }

  /** Blanks would become part of an element that has text of its own. */
  private void indent(@Nullable Node around, int depth) throws XMLStreamException {
    if (around == null || around.field < 0) {
      out.writeCharacters("\n" + "  ".repeat(depth));
    }
  }

  /** Empty, with a complaint, if XML has no way to hold the text. */
  private String legal(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= 0xFFFE || (c < ' ' && "\t\n\r".indexOf(c) < 0)) {
        complain("XML cannot hold the character U+%04X".formatted((int) c), false);
        return "";
      }
    }
    return text;
  }

  void leave() throws XMLStreamException, SAXException {
    Node node = path.get(path.size() - 1).node;
    if (started == path.size()) {
      if (afterChild) {
        indent(node, started - 1);
      }
      out.writeEndElement();
      validator.endElement(node.namespace, node.name, node.name);
      afterChild = true;
      started--;
    }
    path.remove(path.size() - 1);
  }

  void finish() throws XMLStreamException, SAXException {
    validator.endDocument();
    out.writeCharacters("\n");
    out.writeEndDocument();
    out.flush();
  }
}
