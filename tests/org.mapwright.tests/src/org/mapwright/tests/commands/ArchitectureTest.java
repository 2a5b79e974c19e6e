package org.mapwright.tests.commands;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Holds the arrows of docs/architecture.md. Tycho compiles a bundle against no more than its
 * manifest names.
 */
class ArchitectureTest {
  private static final String PREFIX = "org.mapwright.";

  /** A bundle may use these, and all that they may use. */
  private static final Map<String, List<String>> ARROWS =
      Map.ofEntries(
          Map.entry("model", List.of()),
          Map.entry("runtime", List.of()),
          Map.entry("matching", List.of("runtime")),
          Map.entry("connectors", List.of("matching")),
          Map.entry("console", List.of("connectors")),
          Map.entry("language", List.of("model", "runtime")),
          Map.entry("language.ide", List.of("language", "matching")),
          Map.entry("generator", List.of("language")),
          Map.entry("discovery", List.of("connectors", "language")),
          Map.entry("diagram", List.of("language.ide", "connectors")),
          Map.entry("sirius", List.of("project")),
          Map.entry("project", List.of("discovery", "generator", "diagram", "console")),
          Map.entry("portal", List.of("project")),
          Map.entry("cli", List.of("portal")),
          Map.entry("workbench", List.of("project")));

  static Stream<String> bundles() throws IOException {
    return OnStarter.list(Invocation.ROOT.resolve("bundles")).stream()
        .filter(folder -> Files.exists(folder.resolve("META-INF/MANIFEST.MF")))
        .map(folder -> folder.getFileName().toString().substring(PREFIX.length()));
  }

  private static Stream<String> reachable(String bundle) {
    return ARROWS.get(bundle).stream()
        .flatMap(used -> Stream.concat(Stream.of(used), reachable(used)));
  }

  /** The names of the bundles and packages that a bundle depends on. */
  private static List<String> dependencies(String bundle, String... headers) throws IOException {
    try (InputStream in =
        Files.newInputStream(
            Invocation.ROOT.resolve("bundles/" + PREFIX + bundle + "/META-INF/MANIFEST.MF"))) {
      Attributes manifest = new Manifest(in).getMainAttributes();
      return Stream.of(headers)
          .map(manifest::getValue)
          .filter(Objects::nonNull)
          .flatMap(clauses -> Stream.of(clauses.replaceAll("\"[^\"]*\"", "").split(",")))
          .map(clause -> clause.split(";")[0].strip())
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("bundles")
  void aBundleUsesOnlyThoseBelowIt(String bundle) throws IOException {
    assertTrue(
        ARROWS.containsKey(bundle),
        "give " + bundle + " its place here and in docs/architecture.md");
    List<String> allowed = reachable(bundle).map(used -> PREFIX + used).toList();
    assertEquals(
        List.of(),
        dependencies(bundle, "Require-Bundle", "Import-Package", "Fragment-Host").stream()
            .filter(name -> name.startsWith(PREFIX) && !allowed.contains(name))
            .toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"runtime", "connectors", "console"})
  void whatGeneratedEnginesLinkAgainstNeedsNoEclipse(String bundle) throws IOException {
    assertEquals(
        List.of(),
        dependencies(bundle, "Require-Bundle", "Import-Package").stream()
            .filter(name -> name.startsWith("org.eclipse.") || name.startsWith("org.osgi."))
            .toList());
  }
}
