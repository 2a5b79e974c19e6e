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
  private static final int VALUES_OF_A_STEP = 64;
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

  private int values;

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
    try {
      int event = next();
      while (event == XMLStreamConstants.START_ELEMENT) {
        event = start(visitor);
      }
      if (event == XMLStreamConstants.END_ELEMENT) {
        end(visitor);
      } else if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
        characters(collecting > 0 ? xml.getText() : null);
      }
      return event != XMLStreamConstants.END_DOCUMENT;
    } catch (XMLStreamException e) {
      throw malformed(e);
    }
  }

  private int next() throws XMLStreamException {
    in.startStep();
    return xml.next();
  }

  /** Returns the next event that is still to be dealt with. */
  private int start(Visitor visitor) throws IOException, XMLStreamException {
    hasElements[depth] = true;
    if (++depth > DEEPEST) {
      throw Walker.tooDeep();
    }
    if (passing > 0) {
      return next();
    }
    Visitor.Interest interest = visitor.enter(xml.getLocalName(), false);
    if (interest == Visitor.Interest.NONE) {
      passing = depth;
      return next();
    }
    attributes(visitor);
    if (interest == Visitor.Interest.TEXT && collecting == 0) {
      return value(visitor);
    }
    open(interest == Visitor.Interest.TEXT);
    return next();
  }

  /** Nearly every value is one piece of text, which then needs no collecting. */
  private int value(Visitor visitor) throws IOException, XMLStreamException {
    int event = next();
    String found = event == XMLStreamConstants.CHARACTERS ? xml.getText() : null;
    event = found == null ? event : next();
    if (event == XMLStreamConstants.END_ELEMENT) {
      visitor.leave(Kind.TEXT, found);
      // A step must end now and then, and what follows a value in its row is mostly another.
      return --depth == 0 || ++values % VALUES_OF_A_STEP == 0 ? XMLStreamConstants.SPACE : next();
    }
    open(true);
    if (found != null) {
      characters(found);
    }
    return event;
  }

  private void open(boolean forText) {
    hasText[depth] = false;
    hasElements[depth] = false;
    starts[depth] = forText ? text.length() : -1;
    collecting += forText ? 1 : 0;
  }

  private void attributes(Visitor visitor) throws IOException {
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      if (!INSTANCE.equals(xml.getAttributeNamespace(i))
          && visitor.enter(attributeName(i), false) != Visitor.Interest.NONE) {
        visitor.leave(Kind.TEXT, xml.getAttributeValue(i));
      }
    }
  }

  private String attributeName(int index) {
    String name = xml.getAttributeLocalName(index);
    String known = attributeNames.get(name);
    if (known == null) {
      if (attributeNames.size() > Header.MOST_COLUMNS) {
        attributeNames.clear();
      }
      known = "@" + name;
      attributeNames.put(name, known);
    }
    return known;
  }

  /** {@code found} is null if nothing collects it. */
  private void characters(@Nullable String found) throws IOException {
    hasText[depth] =
        hasText[depth]
            || (passing == 0 && !(found == null ? xml.isWhiteSpace() : found.trim().isEmpty()));
    if (found != null) {
      text.append(found);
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
      String own = start < 0 || start == text.length() ? null : text.substring(start);
      if (start >= 0 && --collecting == 0) {
        text.setLength(0);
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
