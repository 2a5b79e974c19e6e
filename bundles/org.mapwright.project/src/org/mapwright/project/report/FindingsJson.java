package org.mapwright.project.report;

import com.google.gson.GsonBuilder;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.mapwright.language.Finding;

/** Findings as JSON, plain or as SARIF 2.1.0. */
final class FindingsJson {
  private FindingsJson() {}

  static String plain(List<Finding> findings, Function<String, String> paths) {
    return json(
        object(
            "findings",
            findings.stream()
                .map(
                    finding ->
                        object(
                            "file",
                            paths.apply(finding.file()),
                            "line",
                            finding.line(),
                            "column",
                            finding.column(),
                            "length",
                            finding.length(),
                            "severity",
                            finding.level(),
                            "code",
                            finding.code().word(),
                            "message",
                            finding.message(),
                            "help",
                            finding.help()))
                .toList()));
  }

  static String sarif(List<Finding> findings, Function<String, String> paths) {
    List<?> rules =
        findings.stream()
            .map(finding -> finding.code().word())
            .distinct()
            .sorted()
            .map(code -> object("id", code))
            .toList();
    List<?> results =
        findings.stream()
            .map(
                finding ->
                    object(
                        "ruleId", finding.code().word(),
                        "level", finding.level(),
                        "message",
                            object(
                                "text",
                                (finding.message()
                                        + (finding.help().isEmpty()
                                            ? ""
                                            : "\nhelp: " + finding.help()))
                                    .replace("[", "\\[")
                                    .replace("]", "\\]")),
                        "locations",
                            List.of(
                                object(
                                    "physicalLocation",
                                    object(
                                        "artifactLocation",
                                            object("uri", uri(paths.apply(finding.file()))),
                                        "region",
                                            object(
                                                "startLine",
                                                finding.line(),
                                                "startColumn",
                                                finding.column(),
                                                "endColumn",
                                                finding.column() + finding.length()))))))
            .toList();
    return json(
        object(
            "$schema", "https://json.schemastore.org/sarif-2.1.0.json",
            "version", "2.1.0",
            "runs",
                List.of(
                    object(
                        "tool",
                        object("driver", object("name", "Mapwright", "rules", rules)),
                        "columnKind",
                        "utf16CodeUnits",
                        "results",
                        results))));
  }

  private static String uri(String path) {
    try {
      return Path.of(path).isAbsolute()
          ? Path.of(path).toUri().toASCIIString()
          : new URI(null, null, path.contains(":") ? "./" + path : path, null).toASCIIString();
    } catch (URISyntaxException e) {
      throw new IllegalArgumentException(e);
    }
  }

  private static Map<Object, Object> object(Object... namesAndValues) {
    Map<Object, Object> object = new LinkedHashMap<>();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      object.put(namesAndValues[i], namesAndValues[i + 1]);
    }
    return object;
  }

  private static String json(Object value) {
    return new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(value)
        + "\n";
  }
}
