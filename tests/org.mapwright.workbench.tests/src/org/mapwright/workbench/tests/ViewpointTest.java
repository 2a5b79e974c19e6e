package org.mapwright.workbench.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.eclipse.core.runtime.Platform;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.mapwright.diagram.Diagram;
import org.mapwright.diagram.Mark;
import org.mapwright.diagram.Sort;
import org.mapwright.model.MapwrightPackage;
import org.mapwright.sirius.DiagramServices;
import org.mapwright.sirius.MapResource;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

/** Holds the .odesign to the code and the metamodel. It needs neither Sirius nor a display. */
class ViewpointTest {
  private static final Pattern CALL = Pattern.compile("\\.(\\w+)\\(([^()]*)\\)");
  private static final Pattern FEATURE = Pattern.compile("\\bself\\.(\\w+)\\b(?!\\()");
  private static final Pattern TYPE = Pattern.compile("(\\w+)::(\\w+)");
  private static final Pattern STEP = Pattern.compile("@(\\w+)(?:\\[name='([^']*)'\\]|\\.(\\d+))?");
  private static final Pattern CONSTANT = Pattern.compile("\\b[A-Z_]{3,}\\b");
  private static final String MAP =
      "\uFEFF// Ours\r\ntarget map A {\r\n  object B { key external id: text }\r\n}\r\n";

  private static Document design;

  @BeforeAll
  static void read() throws Exception {
    try (InputStream in =
        DiagramServices.class.getResourceAsStream("/description/mapwright.odesign")) {
      design = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(in);
    }
  }

  private static Stream<Element> elements(NodeList nodes) {
    return IntStream.range(0, nodes.getLength())
        .mapToObj(nodes::item)
        .filter(Element.class::isInstance)
        .map(Element.class::cast);
  }

  private static Stream<String> values(Predicate<Node> wanted) {
    return elements(design.getElementsByTagName("*"))
        .map(Element::getAttributes)
        .flatMap(all -> IntStream.range(0, all.getLength()).mapToObj(all::item))
        .filter(wanted)
        .map(Node::getNodeValue);
  }

  private static List<MatchResult> inExpressions(Pattern pattern) {
    List<MatchResult> found =
        values(it -> it.getNodeValue().startsWith("aql:") || it.getNodeName().equals("domainClass"))
            .flatMap(text -> pattern.matcher(text).results())
            .toList();
    assertFalse(found.isEmpty());
    return found;
  }

  @Test
  void theServicesThatAreCalledAreThoseThatTheCodeHas() throws ClassNotFoundException {
    Set<String> offered = new TreeSet<>();
    for (String name : values(it -> it.getNodeName().equals("qualifiedClassName")).toList()) {
      for (Method method : Class.forName(name).getMethods()) {
        if (method.getDeclaringClass() != Object.class) {
          offered.add(method.getName() + "/" + (method.getParameterCount() - 1));
        }
      }
    }
    Set<String> called = new TreeSet<>();
    inExpressions(CALL)
        .forEach(
            call ->
                called.add(
                    call.group(1)
                        + "/"
                        + (call.group(2).isEmpty() ? 0 : call.group(2).split(",").length)));
    called.remove("oclIsKindOf/1");
    assertEquals(offered, called);
  }

  @Test
  void everyClassAndFeatureIsInTheMetamodel() {
    for (MatchResult type : inExpressions(TYPE)) {
      assertEquals(MapwrightPackage.eNAME, type.group(1));
      assertNotNull(MapwrightPackage.eINSTANCE.getEClassifier(type.group(2)), type.group());
    }
    values(it -> it.getNodeName().equals("domainClass"))
        .forEach(name -> assertTrue(name.equals("EObject") || TYPE.matcher(name).matches(), name));
    inExpressions(FEATURE)
        .forEach(
            use ->
                assertNotNull(
                    MapwrightPackage.Literals.NAMED.getEStructuralFeature(use.group(1)),
                    use.group()));
    assertEquals(
        List.of("*"), values(it -> it.getNodeName().equals("featureName")).distinct().toList());
    assertEquals(
        Set.of(MapwrightPackage.eNS_URI + "#/"),
        values(it -> it.getNodeName().equals("href")).collect(Collectors.toSet()));
  }

  @Test
  void everyKindSortAndMarkExistsAndEverySortIsShown() {
    Set<String> named =
        inExpressions(CONSTANT).stream()
            .map(it -> it.group())
            .collect(Collectors.toCollection(TreeSet::new));
    Stream<Enum<?>> shown =
        Stream.<Enum<?>[]>of(
                Diagram.Kind.values(), Sort.values(), new Mark[] {Mark.ERROR, Mark.UNMAPPED})
            .flatMap(Arrays::stream);
    // A plain field needs no style of its own.
    assertEquals(
        shown
            .filter(it -> it != Sort.FIELD)
            .map(Enum::name)
            .collect(Collectors.toCollection(TreeSet::new)),
        named);
  }

  @Test
  void everyIconIsInItsBundle() {
    List<String> paths = values(it -> it.getNodeName().equals("iconPath")).toList();
    assertFalse(paths.isEmpty());
    paths.stream()
        .map(path -> path.split("/", 3))
        .forEach(parts -> assertNotNull(Platform.getBundle(parts[1]).getEntry(parts[2]), parts[2]));
  }

  @Test
  void everyReferenceWithinTheDesignLeadsSomewhere() {
    List<String> paths =
        values(it -> it.getNodeValue().startsWith("//@"))
            .flatMap(all -> Stream.of(all.split(" ")))
            .toList();
    assertFalse(paths.isEmpty());
    for (String path : paths) {
      Element at = design.getDocumentElement();
      for (Matcher step = STEP.matcher(path); step.find(); ) {
        at =
            elements(at.getChildNodes())
                .filter(child -> child.getTagName().equals(step.group(1)))
                .filter(
                    child ->
                        step.group(2) == null || child.getAttribute("name").equals(step.group(2)))
                .skip(step.group(3) == null ? 0 : Integer.parseInt(step.group(3)))
                .findFirst()
                .orElseThrow(() -> new AssertionError(path));
      }
    }
  }

  @Test
  void aFileIsSavedAsItsTextAndARenamedObjectStaysTheSameElement() throws IOException {
    MapResource file = new MapResource(URI.createURI("platform:/resource/p/a.mw"));
    file.load(new ByteArrayInputStream(MAP.getBytes(UTF_8)), Map.of());
    EObject object = file.getEObject("TargetMap:A/BusinessObject:B");
    file.setText(file.text().replace("object B", "object C"));
    assertEquals("TargetMap:A/BusinessObject:C", file.getURIFragment(object));
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    file.save(saved, Map.of());
    assertEquals(MAP.replace("object B", "object C"), saved.toString(UTF_8));
  }
}
