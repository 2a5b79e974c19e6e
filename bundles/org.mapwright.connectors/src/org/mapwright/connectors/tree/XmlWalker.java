package org.mapwright.connectors.tree;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.header.Header;
import org.mapwright.connectors.text.Stored;
import org.mapwright.connectors.text.TextFile;
import org.mapwright.runtime.value.Kind;

/** Walks XML by local names. */
final class XmlWalker implements Walker {
  private static final Pattern PROLOG =
      Pattern.compile("<\\?xml[^>]*\\sencoding\\s*=\\s*[\"']([\\w.:-]+)");
  private static final Pattern ENTITY = Pattern.compile("(?i)entity reference \\((&.*?;)\\)");
  private static final int LONGEST_PROLOG = 200;
  private static final String INSTANCE = "http://www.w3.org/2001/XMLSchema-instance";

  private final Metered in;
  private final XMLStreamReader xml;
  private final StringBuilder text = new StringBuilder();

  // For each open element: where its text starts, or -1 if none is wanted; and what it holds.
  private final int[] starts = new int[DEEPEST + 1];
  private final boolean[] hasText = new boolean[DEEPEST + 1];
  private final boolean[] hasElements = new boolean[DEEPEST + 1];
  private int depth;
  private int collecting;

  /** The text so far while it is in one piece, as most is, which spares it two copies. */
  private @Nullable String only;

  private final Map<String, String> attributeNames = new HashMap<>();

  /** The depth of the element that is passed over; 0 if none is. */
  private int passing;

  XmlWalker(TextFile file) throws IOException {
    in = new Metered(file.stream());
    String stated = statedEncoding(file.path());
    boolean bytes =
        file.charset().equals(UTF_8) && (stated == null || stated.equalsIgnoreCase("UTF-8"));
    try {
      // Left to itself, the parser would replace bytes that do not fit another encoding.
      xml =
          bytes
              ? SafeXml.FACTORY.createXMLStreamReader(in)
              : SafeXml.FACTORY.createXMLStreamReader(
                  new InputStreamReader(in, UTF_8.newDecoder()));
    } catch (XMLStreamException e) {
      throw malformed(e);
    }
  }

  static @Nullable String statedEncoding(Path path) throws IOException {
    try (InputStream start = Stored.open(path)) {
      Matcher prolog = PROLOG.matcher(new String(start.readNBytes(LONGEST_PROLOG), UTF_8));
      // Programs often state UTF-16 and then write UTF-8. Real UTF-16 would not have matched.
      return prolog.find() ? prolog.group(1).replaceFirst("(?i)^utf-16$", "utf8") : null;
    }
  }

  @Override
  public boolean step(Visitor visitor) throws IOException {
    in.startStep();
    try {
      switch (xml.next()) {
        case XMLStreamConstants.START_ELEMENT -> start(visitor);
        case XMLStreamConstants.END_ELEMENT -> end(visitor);
        case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> characters();
        default -> {}
      }
      return xml.hasNext();
    } catch (XMLStreamException e) {
      throw malformed(e);
    }
  }

  private void start(Visitor visitor) throws IOException {
    hasElements[depth] = true;
    if (++depth > DEEPEST) {
      throw Walker.tooDeep();
    }
    if (passing > 0) {
      return;
    }
    Visitor.Interest interest = visitor.enter(xml.getLocalName(), false);
    if (interest == Visitor.Interest.NONE) {
      passing = depth;
      return;
    }
    spill();
    hasText[depth] = false;
    hasElements[depth] = false;
    starts[depth] = interest == Visitor.Interest.TEXT ? text.length() : -1;
    collecting += interest == Visitor.Interest.TEXT ? 1 : 0;
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      if (!INSTANCE.equals(xml.getAttributeNamespace(i))
          && visitor.enter(attributeName(i), false) != Visitor.Interest.NONE) {
        visitor.leave(Kind.TEXT, xml.getAttributeValue(i));
      }
    }
  }

  private String attributeName(int index) {
    if (attributeNames.size() > Header.MOST_COLUMNS) {
      attributeNames.clear();
    }
    return attributeNames.computeIfAbsent(xml.getAttributeLocalName(index), "@"::concat);
  }

  private void spill() {
    if (only != null) {
      text.append(only);
      only = null;
    }
  }

  private void characters() throws IOException {
    hasText[depth] = hasText[depth] || (passing == 0 && !xml.isWhiteSpace());
    if (collecting > 0) {
      if (only == null && text.length() == 0 && collecting == 1) {
        only = xml.getText();
        return;
      }
      spill();
      text.append(xml.getText());
      if (text.length() > TextFile.LONGEST_ROW) {
        throw new IOException("an element has more than 64 MB of text, which is the limit");
      }
    }
  }

  private void end(Visitor visitor) throws IOException {
    if (passing > 0) {
      passing = passing == depth ? 0 : passing;
    } else {
      int start = starts[depth];
      String own = start < 0 ? null : start == text.length() ? only : text.substring(start);
      if (start >= 0 && --collecting == 0) {
        text.setLength(0);
        only = null;
      }
      visitor.leave(hasElements[depth] && !hasText[depth] ? null : Kind.TEXT, own);
    }
    depth--;
  }

  @Override
  public int line() {
    // For the outermost element, the parser gives the start of the blanks before it.
    return depth == 1
        ? ((XMLStreamReader2) xml).getLocationInfo().getCurrentLocation().getLineNumber()
        : xml.getLocation().getLineNumber();
  }

  private static IOException malformed(XMLStreamException e) {
    if (e.getCause() instanceof IOException cause) {
      return cause;
    }
    String reason = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
    if (reason.startsWith("Invalid UTF-8")) {
      return new CharacterCodingException();
    }
    String near = e.getLocation() == null ? "" : " on line " + e.getLocation().getLineNumber();
    Matcher entity = ENTITY.matcher(reason);
    if (entity.find()) {
      return new IOException(
          "the entity " + entity.group(1) + near + " is not resolved; write its text instead", e);
    }
    return new IOException("the XML is not well-formed" + near + " (" + reason.strip() + ")", e);
  }
}
