package org.mapwright.runtime.descriptor;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import javax.xml.validation.SchemaFactory;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Refusal;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** An element of a descriptor that is valid against the schema. */
record Element(String name, int line, Map<String, String> attributes) {
  private static final long LARGEST = 16 << 20;
  private static final SAXParserFactory PARSERS = parsers();

  private static SAXParserFactory parsers() {
    try {
      SAXParserFactory factory = SAXParserFactory.newDefaultNSInstance();
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      factory.setSchema(
          SchemaFactory.newDefaultInstance()
              .newSchema(requireNonNull(Element.class.getResource("descriptor.xsd"))));
      return factory;
    } catch (SAXException | ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The elements in the order of the file; none if it has a mistake. */
  static synchronized List<Element> read(Path file, List<Mistake> mistakes) {
    Handler handler = new Handler();
    try (InputStream in = Files.newInputStream(file)) {
      if (Files.size(file) > LARGEST) {
        throw new Refusal(file + " is larger than 16 MB, which is the limit of a descriptor");
      }
      SAXParser parser = PARSERS.newSAXParser();
      parser.setProperty(XMLConstants.ACCESS_EXTERNAL_SCHEMA, "");
      parser.setProperty("http://apache.org/xml/properties/locale", Locale.ROOT);
      parser.parse(in, handler);
    } catch (SAXParseException e) {
      handler.note(
          e, "write well-formed XML: straight quotes around values, and each field ends in />");
    } catch (SAXException | ParserConfigurationException e) {
      throw new IllegalStateException(e);
    } catch (IOException e) {
      throw Refusal.of("cannot read " + file, e);
    }
    mistakes.addAll(handler.mistakes.values());
    return handler.mistakes.isEmpty() ? handler.elements : List.of();
  }

  private static final class Handler extends DefaultHandler {
    final List<Element> elements = new ArrayList<>();

    /** The validator says most things twice. */
    final Map<Integer, Mistake> mistakes = new TreeMap<>();

    private @Nullable Locator locator;

    @Override
    public void setDocumentLocator(Locator places) {
      locator = places;
    }

    @Override
    public void startElement(String uri, String name, String qualified, Attributes given) {
      Map<String, String> attributes = new HashMap<>();
      for (int i = 0; i < given.getLength(); i++) {
        attributes.put(given.getQName(i), given.getValue(i));
      }
      elements.add(new Element(name, requireNonNull(locator).getLineNumber(), attributes));
    }

    @Override
    public void error(SAXParseException e) {
      note(
          e,
          "a descriptor is <source file=\"...\"> around <field source target type regexp format/>");
    }

    void note(SAXParseException e, String help) {
      String message = String.valueOf(e.getMessage()).replaceFirst("^cvc-\\S+ ", "");
      int line = Math.max(1, e.getLineNumber());
      mistakes.putIfAbsent(line, new Mistake(line, message, help));
    }
  }

  @Nullable String get(String attribute) {
    return attributes.get(attribute);
  }

  String text(String attribute) {
    return attributes.getOrDefault(attribute, "");
  }

  /** Zero if it is not given. */
  int number(String attribute) {
    return Integer.parseInt(attributes.getOrDefault(attribute, "0").strip());
  }

  boolean is(String attribute) {
    return Set.of("true", "1").contains(text(attribute).strip());
  }
}
