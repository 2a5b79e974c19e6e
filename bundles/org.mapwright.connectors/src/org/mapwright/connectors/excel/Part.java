package org.mapwright.connectors.excel;

import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.input.BoundedInputStream;
import org.mapwright.connectors.tree.SafeXml;

/**
 * A cursor over the elements of one XML file in a workbook. It ignores namespaces, in which alone
 * the strict and the usual form of the standard differ.
 */
final class Part {
  private static final int DEEPEST = 100;
  private static final int LONGEST_TEXT = 16 << 20;
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

  private final BoundedInputStream in;
  private final ZipEntry entry;
  private final CRC32 checksum = new CRC32();
  private final XMLStreamReader xml;
  private int depth;

  /** Reads no more than the stated size, so that the limits on it hold. */
  Part(InputStream content, ZipEntry entry) throws IOException {
    this.entry = entry;
    in =
        BoundedInputStream.builder()
            .setInputStream(new CheckedInputStream(content, checksum))
            .setMaxCount(entry.getSize())
            .get();
    try {
      xml = SafeXml.FACTORY.createXMLStreamReader(in);
    } catch (XMLStreamException e) {
      throw damaged(e);
    }
  }

  int depth() {
    return depth;
  }

  /** Moves to the next element anywhere inside the open element at this depth; 0 is the file. */
  boolean nextInside(int outer) throws IOException {
    while (depth >= outer) {
      int event = step();
      if (event == XMLStreamConstants.START_ELEMENT || event == XMLStreamConstants.END_DOCUMENT) {
        return event == XMLStreamConstants.START_ELEMENT;
      }
    }
    return false;
  }

  boolean nextInside(int outer, String name) throws IOException {
    while (nextInside(outer)) {
      if (name().equals(name)) {
        return true;
      }
    }
    return false;
  }

  String name() {
    return xml.getLocalName();
  }

  /** Empty if the element has none. */
  String attribute(String name) {
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      if (xml.getAttributeLocalName(i).equals(name)) {
        return xml.getAttributeValue(i);
      }
    }
    return "";
  }

  /** The same for a name of one letter, as those of each cell are. */
  String attribute(char name) {
    for (int i = xml.getAttributeCount() - 1; i >= 0; i--) {
      String own = xml.getAttributeLocalName(i);
      if (own.length() == 1 && own.charAt(0) == name) {
        return xml.getAttributeValue(i);
      }
    }
    return "";
  }

  /** Reads to the end of the element. */
  String text() throws IOException {
    // Most texts come in one piece, which needs no copy.
    String first = "";
    StringBuilder all = null;
    for (int outer = depth; depth >= outer; ) {
      int event = step();
      if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
        if (first.isEmpty() && xml.getTextLength() <= LONGEST_TEXT) {
          first = xml.getText();
        } else {
          all = all == null ? new StringBuilder(first) : all;
          append(all, xml.getText());
        }
      }
    }
    return unescape(all == null ? first : all.toString());
  }

  /** Joins the runs of a string, without the phonetic guide that Japanese Excel adds. */
  String richText() throws IOException {
    StringBuilder text = new StringBuilder();
    for (int outer = depth; nextInside(outer); ) {
      if (name().equals("t")) {
        append(text, text());
      } else if (name().equals("rPh")) {
        text();
      }
    }
    return text.toString();
  }

  private static void append(StringBuilder text, String more) throws IOException {
    if (text.length() + more.length() > LONGEST_TEXT) {
      throw new IOException("a cell has more than 16 million characters, which is the limit");
    }
    text.append(more);
  }

  /** Excel writes a character that XML cannot hold, such as CR, as {@code _x000D_}. */
  private static String unescape(String text) {
    if (!text.contains("_x")) {
      return text;
    }
    return ESCAPE
        .matcher(text)
        .replaceAll(
            code ->
                Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
  }

  private int step() throws IOException {
    try {
      int event = xml.hasNext() ? xml.next() : XMLStreamConstants.END_DOCUMENT;
      if (event == XMLStreamConstants.END_ELEMENT) {
        depth--;
      } else if (event == XMLStreamConstants.START_ELEMENT && ++depth > DEEPEST) {
        throw new IOException("its XML is nested more than 100 deep, which is the limit");
      } else if (event == XMLStreamConstants.DTD) {
        throw Workbook.damaged("it declares a document type, which no workbook does");
      } else if (event == XMLStreamConstants.END_DOCUMENT && !isIntact()) {
        throw Workbook.damaged(entry.getName() + " does not match its checksum");
      }
      return event;
    } catch (XMLStreamException e) {
      throw damaged(e);
    }
  }

  private boolean isIntact() {
    return checksum.getValue() == entry.getCrc() && in.getCount() == entry.getSize();
  }

  private static IOException damaged(XMLStreamException cause) {
    IOException damaged =
        Workbook.damaged(String.valueOf(cause.getMessage()).lines().findFirst().orElse(""));
    damaged.initCause(cause);
    return damaged;
  }

  double progress() {
    return (double) in.getCount() / Math.max(1, entry.getSize());
  }
}
