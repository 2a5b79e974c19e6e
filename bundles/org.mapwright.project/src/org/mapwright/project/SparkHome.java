package org.mapwright.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.mapwright.runtime.output.Folders;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.value.Refusal;

/**
 * Apache Spark's jars in the user's cache. Maven fetches them once, so its mirrors and proxies
 * apply, and checks their sums.
 */
record SparkHome(Path folder) {
  private static final String POM = "spark/pom.xml";

  /** Fetches Spark, unless it is there. */
  static SparkHome fetched(Consumer<String> notices) throws IOException, InterruptedException {
    byte[] pom =
        requireNonNull(
            Archives.read(Archives.locationOf(SparkRun.class), POM::equals).get(POM), POM);
    Path cache = Files.createDirectories(EngineCache.folder()).toAbsolutePath();
    Path home = cache.resolve("spark-" + Integer.toHexString(Bytes.checksum(pom, 0, pom.length)));
    if (!Files.isDirectory(home)) {
      notices.accept("Fetching Apache Spark with Maven, once, into " + home + ".");
      Path next = Files.createTempDirectory(cache, "next");
      try {
        Files.write(next.resolve("pom.xml"), pom);
        // Marks the root of the build, wherever the cache lies.
        Files.createDirectory(next.resolve(".mvn"));
        fetch(next);
        // Another run may have been quicker.
        if (!next.toFile().renameTo(home.toFile()) && !Files.isDirectory(home)) {
          throw new Refusal("cannot put Spark into " + home);
        }
      } finally {
        Folders.delete(next);
      }
    }
    return new SparkHome(home);
  }

  private static void fetch(Path folder) throws IOException, InterruptedException {
    Process maven;
    try {
      maven =
          new ProcessBuilder(
                  File.separatorChar == '\\' ? "mvn.cmd" : "mvn",
                  "--batch-mode",
                  "--quiet",
                  "--strict-checksums",
                  "dependency:copy-dependencies")
              .directory(folder.toFile())
              .redirectErrorStream(true)
              .start();
    } catch (IOException e) {
      throw new Refusal(
          "cannot fetch Spark, as Apache Maven (mvn) is not on the PATH; install it", e);
    }
    String printed = new String(maven.getInputStream().readAllBytes(), UTF_8);
    if (maven.waitFor() != 0) {
      throw new Refusal(
          "Maven cannot fetch Spark: "
              + printed
                  .lines()
                  .filter(line -> line.contains("ERROR"))
                  .findFirst()
                  .orElse(printed.lines().findFirst().orElse(""))
                  .strip());
    }
  }

  List<Path> jars() {
    return ProjectFiles.find(folder.resolve("jars"), ".jar");
  }
}
