package org.mapwright.connectors.xsd;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.mapwright.runtime.value.Refusal;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * The global definitions of a schema, and of the files on this machine that it includes and
 * imports.
 */
public final class Schemas {
  private static final long LARGEST = 64L << 20;
  private static final int DEEPEST = 200;

  private final Map<String, List<Definition>> byName = new HashMap<>();
  private final Map<String, List<Definition>> substitutes = new HashMap<>();
  private final Set<Path> loaded = new HashSet<>();
  private final List<String> notices = new ArrayList<>();
  private final List<Definition> ownElements = new ArrayList<>();
  private final Set<String> referenced = new HashSet<>();

  public Schemas(Path file) {
    load(file, true);
  }

  public List<String> notices() {
    return notices;
  }

  /** The global elements of the schema's own namespace. */
  public List<Definition> elements() {
    return ownElements;
  }

  /** The global elements that no other contains, which is all that tells a document's root. */
  public List<Definition> roots() {
    List<Definition> concrete =
        ownElements.stream().filter(element -> !element.get("abstract").equals("true")).toList();
    List<Definition> free =
        concrete.stream()
            .filter(
                element ->
                    !referenced.contains(element.name())
                        && element.get("substitutionGroup").isEmpty())
            .toList();
    return free.isEmpty() ? concrete.stream().limit(1).toList() : free;
  }

  /** The complex types of the file, for a schema that has no element. */
  public List<Definition> types() {
    return byName.entrySet().stream()
        .filter(entry -> entry.getKey().startsWith("complexType "))
        .map(entry -> entry.getValue().get(0))
        .sorted(Comparator.comparing(Definition::name))
        .toList();
  }

  public List<Definition> substitutes(Definition head) {
    return substitutes.getOrDefault(head.name(), List.of());
  }

  /**
   * What an attribute such as {@code type} names. An included file may have no namespace of its
   * own.
   */
  public Optional<Definition> find(String kind, Definition user, String attribute) {
    List<Definition> named = byName.getOrDefault(kind + " " + user.localPart(attribute), List.of());
    String namespace = user.namespaceOf(attribute);
    return named.stream()
        .filter(each -> each.targetNamespace().equals(namespace))
        .findFirst()
        .or(
            () ->
                named.stream()
                    .filter(each -> each.targetNamespace().isEmpty() || namespace.isEmpty())
                    .findFirst());
  }

  private void load(Path file, boolean isOwn) {
    if (!loaded.add(file.toAbsolutePath().normalize())) {
      return;
    }
    Definition schema = new Definition(parse(file));
    if (!XMLConstants.W3C_XML_SCHEMA_NS_URI.equals(schema.element().getNamespaceURI())) {
      throw new Refusal(
          file + " is no XML schema: its root is <" + schema.element().getTagName() + ">");
    }
    schema.descendants("element").forEach(element -> referenced.add(element.localPart("ref")));
    for (Definition part : schema.children()) {
      if (Set.of("include", "import", "redefine", "override").contains(part.kind())) {
        follow(file, part.get("schemaLocation"), isOwn && !part.is("import"));
      } else {
        declare(part, isOwn);
      }
    }
  }

  private void declare(Definition part, boolean isOwn) {
    byName.computeIfAbsent(part.kind() + " " + part.name(), name -> new ArrayList<>()).add(part);
    if (part.is("element") && isOwn) {
      ownElements.add(part);
    }
    if (!part.get("substitutionGroup").isEmpty()) {
      substitutes
          .computeIfAbsent(part.localPart("substitutionGroup"), head -> new ArrayList<>())
          .add(part);
    }
  }

  /** Nothing is fetched: an address stands for the file of its name beside the schema. */
  public static Path locate(Path from, String location) {
    String path = location.replace('\\', '/').replace("%20", " ");
    return from.resolveSibling(
        path.contains(":") || path.startsWith("/") ? path.replaceAll(".*[/:]", "") : path);
  }

  private void follow(Path from, String location, boolean isOwn) {
    Path file = locate(from, location);
    if (Files.isRegularFile(file)) {
      load(file, isOwn);
    } else if (!location.isEmpty()) {
      notices.add(from + ": " + location + " is not read, as there is no " + file.normalize());
    }
  }

  private static Element parse(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      if (Files.size(file) > LARGEST) {
        throw new Refusal(file + " is larger than 64 MB, which is the limit for a schema");
      }
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
      factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
      factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
      factory.setAttribute("jdk.xml.maxElementDepth", DEEPEST);
      DocumentBuilder builder = factory.newDocumentBuilder();
      builder.setErrorHandler(new DefaultHandler());
      return builder.parse(new InputSource(in)).getDocumentElement();
    } catch (SAXParseException e) {
      throw new Refusal(file + ":" + e.getLineNumber() + ": " + e.getMessage(), e);
    } catch (SAXException | ParserConfigurationException e) {
      throw new Refusal(file + ": " + e.getMessage(), e);
    } catch (IOException e) {
      throw Refusal.of("cannot read " + file, e);
    }
  }
}
