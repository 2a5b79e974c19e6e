package org.mapwright.project.report;

import java.io.StringWriter;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.mapwright.language.Finding;
import org.mapwright.runtime.testing.TestResult;

/** The XML that CI servers read test results from. */
public final class JUnitXml {
  private record Case(String group, String name, Duration time, boolean failed, String text) {}

  private JUnitXml() {}

  public static String ofTests(List<TestResult> results) {
    return write(
        "mapwright test",
        results.stream()
            .map(
                result ->
                    new Case(
                        result.map(),
                        result.title(),
                        result.time(),
                        !result.failures().isEmpty(),
                        String.join("\n", result.failures())))
            .toList());
  }

  /** A case for each finding, and one for each file that has none. */
  static String ofFindings(
      List<Finding> findings, Set<String> files, Function<String, String> paths, boolean strict) {
    List<Case> cases = new ArrayList<>();
    for (Finding finding : findings) {
      String path = paths.apply(finding.file());
      cases.add(
          new Case(
              path,
              finding.code().word() + " at " + finding.line() + ":" + finding.column(),
              Duration.ZERO,
              strict || finding.error(),
              FindingsText.print(finding, path)));
    }
    files.stream()
        .filter(file -> findings.stream().noneMatch(finding -> finding.file().equals(file)))
        .forEach(
            file ->
                cases.add(new Case(paths.apply(file), "no findings", Duration.ZERO, false, "")));
    return write("mapwright check", cases);
  }

  private static String write(String suite, List<Case> cases) {
    StringWriter text = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      xml.writeStartDocument("UTF-8", "1.0");
      xml.writeCharacters("\n");
      xml.writeStartElement("testsuite");
      xml.writeAttribute("name", suite);
      xml.writeAttribute("tests", Integer.toString(cases.size()));
      xml.writeAttribute("failures", Long.toString(cases.stream().filter(Case::failed).count()));
      xml.writeAttribute("errors", "0");
      for (Case each : cases) {
        xml.writeCharacters("\n  ");
        write(each, xml);
      }
      xml.writeCharacters("\n");
      xml.writeEndDocument();
      xml.close();
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return text + "\n";
  }

  private static void write(Case each, XMLStreamWriter xml) throws XMLStreamException {
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", legal(each.group));
    xml.writeAttribute("name", legal(each.name));
    xml.writeAttribute("time", BigDecimal.valueOf(each.time.toMillis(), 3).toPlainString());
    if (!each.text.isEmpty()) {
      xml.writeStartElement(each.failed ? "failure" : "system-out");
      if (each.failed) {
        xml.writeAttribute("message", legal(each.text.lines().findFirst().orElse("")));
      }
      xml.writeCharacters(legal(each.text));
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  /** XML has no way to write these characters. */
  private static String legal(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF&&[^\\n\\t]]", "?");
  }
}
