package org.mapwright.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.mapwright.connectors.StandardConnectors;
import org.mapwright.console.EngineCommand;
import org.mapwright.generator.MavenTemplate;
import org.mapwright.language.types.Literals;
import org.mapwright.matching.Alignment;
import org.mapwright.model.TextLiteral;
import org.mapwright.model.ValueSet;
import org.mapwright.model.ValueSetKind;
import org.mapwright.runtime.engine.Engine;
import org.mapwright.runtime.output.KeyFiles;
import org.mapwright.runtime.output.OutputFolder;
import org.mapwright.runtime.value.Refusal;

/** Writes a project's engines as a Maven project that needs no Mapwright. */
public final class MavenProject {
  /**
   * What the runtime, the connectors and the console need. A test holds them to the target
   * platform.
   */
  public static final List<String> LIBRARIES =
      List.of(
          "com.fasterxml:aalto-xml:1.4.0",
          "com.github.rzymek:opczip:1.2.0",
          "com.google.code.gson:gson:2.15.0",
          "com.google.guava:guava:33.5.0-jre",
          "com.google.re2j:re2j:1.8",
          "com.microsoft.sqlserver:mssql-jdbc:13.6.2.jre11",
          "commons-codec:commons-codec:1.20.0",
          "commons-io:commons-io:2.20.0",
          "de.siegmar:fastcsv:4.1.0",
          "info.picocli:picocli:4.7.7",
          "org.codehaus.woodstox:stax2-api:4.3.0",
          "org.dhatim:fastexcel:0.20.2",
          "org.duckdb:duckdb_jdbc:2.0.0.1",
          "org.jspecify:jspecify:1.0.0",
          "org.postgresql:postgresql:42.7.15");

  private static final String RUNTIME_JAR = "mapwright-runtime.jar";

  private MavenProject() {}

  /**
   * Returns the hand-written files that were left as they are, as they differ from the project's.
   */
  public static List<String> write(Project project, Path out) {
    Map<String, byte[]> generated = new TreeMap<>();
    Map<String, String> sources = project.runnable().compilation().sourcesWithAllScripts();
    sources.forEach(
        (path, text) ->
            generated.put(
                (path.endsWith(".java") ? "src/generated/java/" : "") + path,
                text.getBytes(UTF_8)));
    generated.put("src/generated/java/migration/Main.java", bytes(MavenTemplate.mainClass()));
    try (OutputFolder folder = new OutputFolder(out)) {
      generated.put("lib/" + RUNTIME_JAR, runtime());
      generated.forEach(folder::stage);
      List<String> kept = new ArrayList<>();
      for (Map.Entry<String, byte[]> file : editable(project).entrySet()) {
        if (!folder.isForeign(file.getKey())) {
          folder.stage(file.getKey(), file.getValue());
        } else if (!Arrays.equals(
            Files.readAllBytes(out.resolve(file.getKey())), file.getValue())) {
          kept.add(file.getKey());
        }
      }
      folder.commit();
      return kept;
    } catch (IOException e) {
      throw Refusal.of("cannot write " + out, e);
    }
  }

  private static Map<String, byte[]> editable(Project project) throws IOException {
    ProjectFiles files = project.files();
    Map<String, byte[]> editable = new TreeMap<>();
    List<String> jars = new ArrayList<>(List.of(RUNTIME_JAR));
    for (Path library : files.libraries()) {
      jars.add(String.valueOf(library.getFileName()).replaceAll("[^\\w.-]", "_"));
      editable.put("lib/" + jars.get(jars.size() - 1), Files.readAllBytes(library));
    }
    files
        .java()
        .forEach(
            (path, text) ->
                editable.put(
                    "src/main/java/"
                        + path.substring(("/" + path).indexOf("/java/") + "java/".length()),
                    bytes(text)));
    for (Path folder : files.folders()) {
      for (String name : dataFiles(project, folder)) {
        editable.putIfAbsent(name, Files.readAllBytes(folder.resolve(name)));
      }
    }
    editable.put("pom.xml", bytes(MavenTemplate.pom(LIBRARIES, jars)));
    editable.put("README.md", bytes(MavenTemplate.readme()));
    // Marks the root of the build, wherever the folder lies.
    editable.put(".mvn/maven.config", bytes("--fail-fast\n"));
    return editable;
  }

  /** What a run reads from a project's folder. Without the keys, their numbers would start anew. */
  private static List<String> dataFiles(Project project, Path folder) {
    Stream<Path> named =
        project.runnable().compilation().workspace().analysis().maps().all().stream()
            .flatMap(map -> map.all(ValueSet.class).stream())
            .filter(set -> set.getKind() == ValueSetKind.TRANSLATION && set.getFile() != null)
            .map(set -> Literals.behind(set.getFile()))
            .flatMap(
                file ->
                    file instanceof TextLiteral name
                        ? Stream.of(folder.resolve(name.getValue()))
                        : Stream.empty());
    List<Path> keys =
        folder.equals(project.files().folder())
            ? ProjectFiles.find(folder, KeyFiles.SUFFIX)
            : List.of();
    Path base = folder.toAbsolutePath().normalize();
    return Stream.of(
            named,
            keys.stream(),
            new DescriptorFiles(project.runnable().compilation().workspace(), project.files())
                .all().stream(),
            ProjectFiles.find(folder.resolve("translations"), "").stream())
        .flatMap(Function.identity())
        .map(file -> file.toAbsolutePath().normalize())
        .filter(file -> file.startsWith(base) && Files.isRegularFile(file))
        .map(file -> base.relativize(file).toString().replace('\\', '/'))
        .toList();
  }

  private static byte[] runtime() throws IOException {
    Map<String, byte[]> classes = new TreeMap<>();
    for (Path location :
        Stream.of(Engine.class, Alignment.class, StandardConnectors.class, EngineCommand.class)
            .map(Archives::locationOf)
            .distinct()
            .toList()) {
      classes.putAll(
          Archives.read(
              location,
              path -> path.matches("org/mapwright/(runtime|matching|connectors|console)/.*")));
    }
    return Archives.pack(classes);
  }

  private static byte[] bytes(CharSequence text) {
    return text.toString().getBytes(UTF_8);
  }
}
