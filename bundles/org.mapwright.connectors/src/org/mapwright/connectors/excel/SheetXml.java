package org.mapwright.connectors.excel;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.mapwright.connectors.header.Header;
import org.mapwright.connectors.report.WorkbookWriter;
import org.mapwright.runtime.value.Refusal;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;

/** The XML of one sheet, while cells of it are set. */
final class SheetXml {
  private final String place;
  private final Document document;
  private final Element data;
  private final NavigableMap<Integer, Element> rows;

  SheetXml(InputStream in, String place) throws IOException {
    this.place = place;
    try {
      DocumentBuilderFactory parser = DocumentBuilderFactory.newDefaultNSInstance();
      parser.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      document = parser.newDocumentBuilder().parse(in);
    } catch (ParserConfigurationException | SAXException e) {
      throw new IOException(e.getMessage(), e);
    }
    Element sheet = document.getDocumentElement();
    data = children(sheet, "sheetData").get(0);
    rows = numbered(children(data, "row"), Integer::parseInt);
    // It is optional, and some programs read no further than it says.
    children(sheet, "dimension").forEach(sheet::removeChild);
  }

  private static List<Element> children(Element parent, String name) {
    List<Element> found = new ArrayList<>();
    for (Node child = parent.getFirstChild(); child != null; child = child.getNextSibling()) {
      if (child instanceof Element element && name.equals(element.getLocalName())) {
        found.add(element);
      }
    }
    return found;
  }

  /** From 1. A row or a cell with no address follows the one before it. */
  private static NavigableMap<Integer, Element> numbered(
      List<Element> elements, ToIntFunction<String> numberOf) {
    NavigableMap<Integer, Element> numbered = new TreeMap<>();
    int number = 0;
    for (Element element : elements) {
      String address = element.getAttribute("r").strip();
      number = address.isEmpty() ? number + 1 : numberOf.applyAsInt(address);
      numbered.put(number, element);
    }
    return numbered;
  }

  private NavigableMap<Integer, Element> cells(Element row) {
    return numbered(children(row, "c"), Rows::columnNumber);
  }

  /** Empties the cells of a row. */
  void clear(int row) {
    cells(requireNonNull(rows.get(row))).keySet().forEach(column -> set(row, column - 1, ""));
  }

  /** The row counts from 1, and the column from 0. The cell keeps its style. */
  void set(int row, int column, String text) {
    Element line = at(data, rows, row, "row");
    line.setAttribute("r", String.valueOf(row));
    line.removeAttribute("spans");
    Element cell = at(line, cells(line), column + 1, "c");
    String address = Header.letters(column) + row;
    if (!children(cell, "f").isEmpty()) {
      throw new Refusal(place + ": cell " + address + " holds a formula; change it in Excel");
    }
    cell.setAttribute("r", address);
    cell.setTextContent(null);
    cell.removeAttribute("t");
    if (!text.isEmpty()) {
      Element content = create("t");
      content.setAttributeNS(XMLConstants.XML_NS_URI, "xml:space", "preserve");
      content.setTextContent(WorkbookWriter.escape(text));
      cell.setAttribute("t", "inlineStr");
      cell.appendChild(create("is")).appendChild(content);
    }
  }

  private Element at(
      Element parent, NavigableMap<Integer, Element> known, int number, String name) {
    Element element = known.get(number);
    if (element == null) {
      element = create(name);
      Map.Entry<Integer, Element> before = known.lowerEntry(number);
      parent.insertBefore(
          element, before == null ? parent.getFirstChild() : before.getValue().getNextSibling());
      known.put(number, element);
    }
    return element;
  }

  private Element create(String name) {
    String prefix = data.getPrefix();
    return document.createElementNS(
        data.getNamespaceURI(), prefix == null ? name : prefix + ":" + name);
  }

  void writeTo(OutputStream out) throws IOException {
    try {
      TransformerFactory.newDefaultInstance()
          .newTransformer()
          .transform(new DOMSource(document), new StreamResult(out));
    } catch (TransformerException e) {
      throw new IOException(e.getMessage(), e);
    }
  }
}
