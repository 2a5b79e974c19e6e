package org.mapwright.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.mapwright.console.Terminal;
import org.mapwright.runtime.cluster.ClusterDirector;
import org.mapwright.runtime.director.RunRequest;
import org.mapwright.runtime.output.Folders;
import org.mapwright.runtime.value.Refusal;

/**
 * Runs a job on Apache Spark, in a process of its own. The application is the project's engines,
 * their Spark SQL, and the few classes in this bundle's folder {@code spark}. Those are compiled
 * only here, so that Mapwright is built and installed without Spark.
 */
public final class SparkRun {
  private static final String MAIN = "org.mapwright.spark.SparkMain";
  private static final String SOURCES = "spark/src/";
  private static final String LOGGING = "spark/log4j2.properties";

  /** What Spark needs of Java's insides. */
  private static final List<String> OPENED =
      List.of(
          "java.lang",
          "java.lang.invoke",
          "java.lang.reflect",
          "java.io",
          "java.net",
          "java.nio",
          "java.util",
          "java.util.concurrent",
          "java.util.concurrent.atomic",
          "jdk.internal.ref",
          "sun.nio.ch",
          "sun.nio.cs",
          "sun.util.calendar");

  private final Project project;
  private final RunRequest request;
  private final Consumer<String> notices;

  /** Work that needs Spark's jars. */
  @FunctionalInterface
  private interface Work<T> {
    T with(SparkHome spark) throws IOException, InterruptedException;
  }

  /** Refuses what the Spark engine cannot do, before anything is fetched. */
  public SparkRun(Project project, RunRequest request, Consumer<String> notices) {
    ClusterDirector.check(request);
    this.project = project;
    this.request = request;
    this.notices = notices;
  }

  /** Runs on this machine, unless the settings name a master. Returns the exit status. */
  public int submit(Map<String, String> settings, boolean debug, PrintWriter out, PrintWriter err) {
    String master = settings.getOrDefault("spark.master", "local");
    if (!master.matches("(local|spark://).*")) {
      throw new Refusal(
          "spark.master takes an address such as spark://HOST:7077 or local[4], not "
              + master
              + "; for other clusters, use --spark-jar");
    }
    Map<String, String> all = new LinkedHashMap<>();
    all.put("spark.master", "local[" + request.limits().threads() + "]");
    if (master.startsWith("local")) {
      all.putAll(
          Map.of(
              "spark.driver.host",
              "127.0.0.1",
              "spark.driver.bindAddress",
              "127.0.0.1",
              "spark.ui.enabled",
              "false"));
    }
    all.putAll(settings);
    return Folders.temporarily(
        work ->
            withSpark(
                spark -> {
                  Path jar = Files.write(work.resolve("migration.jar"), application(spark));
                  ProcessBuilder java = java(spark, work);
                  java.command().addAll(arguments(jar, all));
                  java.command().addAll(debug ? List.of("--debug") : List.of());
                  if (master.startsWith("local")) {
                    java.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
                  }
                  return await(java.start(), out, err);
                }));
  }

  /**
   * Writes the application to a new file, or over an earlier one. Returns the command that submits
   * it.
   */
  public String writeForSubmit(Path jar, Map<String, String> settings) {
    return withSpark(
        spark -> {
          if (Files.exists(jar) && !isApplication(jar)) {
            throw new Refusal(
                jar + " is there already, and is no application of Mapwright; choose another name");
          }
          Files.write(jar, application(spark));
          return arguments(jar, settings).stream()
              .map(
                  word ->
                      word.matches("[\\w./=,:@+-]+")
                          ? word
                          : "'" + word.replace("'", "'\\''") + "'")
              .collect(Collectors.joining(" ", "spark-submit ", ""));
        });
  }

  private static boolean isApplication(Path jar) {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.getEntry(MAIN.replace('.', '/') + ".class") != null;
    } catch (IOException e) {
      return false;
    }
  }

  private <T> T withSpark(Work<T> work) {
    try {
      return work.with(SparkHome.fetched(notices));
    } catch (IOException e) {
      throw Refusal.of("cannot prepare the run on Spark", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the run was interrupted");
    }
  }

  private byte[] application(SparkHome spark) throws IOException {
    EngineCache cache = new EngineCache(project.runnable().files(), MAIN);
    Optional<Map<String, byte[]>> cached = cache.load();
    return Archives.pack(cached.isPresent() ? cached.get() : cache.store(compile(spark)));
  }

  private Map<String, byte[]> compile(SparkHome spark) throws IOException {
    Map<String, String> sources = new TreeMap<>();
    Archives.read(Archives.locationOf(SparkRun.class), path -> path.startsWith(SOURCES))
        .forEach(
            (path, text) -> sources.put(path.substring(SOURCES.length()), new String(text, UTF_8)));
    JavaCompiler.Result adapter = new JavaCompiler(Map.of(), spark.jars()).compile(sources);
    if (!adapter.mistakes().isEmpty()) {
      throw new IllegalStateException("the Spark engine does not compile: " + adapter.mistakes());
    }
    Map<String, byte[]> files = new TreeMap<>(project.compiled());
    files.putAll(adapter.classes());
    project
        .runnable()
        .compilation()
        .sourcesWithAllScripts()
        .forEach(
            (path, text) -> {
              if (path.startsWith("sql/spark/")) {
                files.put(path, text.getBytes(UTF_8));
              }
            });
    return files;
  }

  /** What Spark's own script would start. */
  private ProcessBuilder java(SparkHome spark, Path work) throws IOException {
    Path logging =
        Files.write(
            work.resolve("log4j2.properties"),
            requireNonNull(
                Archives.read(Archives.locationOf(SparkRun.class), LOGGING::equals).get(LOGGING)));
    // Spark refuses to start in less than about half a gigabyte.
    long heap = Math.max(512, request.limits().memory() >> 20);
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + heap + "m",
                "-Xss16m",
                "-XX:+UseParallelGC",
                "-Dlog4j2.configurationFile=" + logging.toUri(),
                "-cp",
                spark.folder().resolve("jars") + File.separator + "*"));
    OPENED.forEach(name -> command.add("--add-opens=java.base/" + name + "=ALL-UNNAMED"));
    command.add("org.apache.spark.deploy.SparkSubmit");
    ProcessBuilder java = new ProcessBuilder(command);
    java.environment()
        .putAll(Map.of("SPARK_HOME", spark.folder().toString(), "SPARK_SCALA_VERSION", "2.13"));
    return java;
  }

  /** Those of {@code spark-submit}. */
  private List<String> arguments(Path jar, Map<String, String> settings) {
    String jars =
        Stream.concat(
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                    .map(Path::of),
                project.files().libraries().stream())
            .map(path -> path.toAbsolutePath().normalize().toUri().toString().replace(",", "%2C"))
            .collect(Collectors.joining(","));
    List<String> words = new ArrayList<>(List.of("--class", MAIN, "--jars", jars));
    settings.forEach((key, value) -> words.addAll(List.of("--conf", key + "=" + value)));
    words.addAll(
        List.of(
            jar.toString(),
            request.job().name(),
            "--in=" + request.inputFolder(),
            "--out=" + request.outputFolder()));
    request.projects().forEach(folder -> words.add("--project=" + folder));
    request.files().forEach((table, file) -> words.add("--file=" + table + "=" + file));
    request.settings().forEach((name, value) -> words.add("--set=" + name + "=" + value));
    Stream.ofNullable(request.language()).forEach(language -> words.add("--language=" + language));
    project.readiness().begin(request.job().name()).forEach(note -> words.add("--note=" + note));
    words.addAll(
        List.of(
            "--threads=" + request.limits().threads(),
            "--memory=" + (request.limits().memory() >> 20) + "m"));
    return words;
  }

  private static int await(Process driver, PrintWriter out, PrintWriter err)
      throws InterruptedException {
    Thread onExit = new Thread(driver::destroy);
    Runtime.getRuntime().addShutdownHook(onExit);
    try {
      CompletableFuture<Long> errors =
          CompletableFuture.supplyAsync(
              () -> copy(driver.errorReader(UTF_8), err), task -> new Thread(task).start());
      long printed = copy(driver.inputReader(UTF_8), out);
      errors.join();
      int status = driver.waitFor();
      // Java and Spark, too, end with 1 if they cannot start, which must not pass for a run with
      // findings.
      if (status > Terminal.FAILED || (status != Terminal.FAILED && printed == 0)) {
        throw new Refusal("Spark's driver ended with the status " + status + " before the run did");
      }
      return status;
    } finally {
      driver.destroy();
    }
  }

  private static long copy(Reader from, PrintWriter to) {
    try (from) {
      return from.transferTo(to);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      to.flush();
    }
  }
}
