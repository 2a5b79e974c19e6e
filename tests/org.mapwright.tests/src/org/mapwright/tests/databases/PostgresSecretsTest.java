package org.mapwright.tests.databases;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.mapwright.tests.commands.Invocation.mapwright;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.mapwright.tests.commands.Invocation;

class PostgresSecretsTest extends OnPostgres {
  private static void assertNowhere(String secret, Invocation run, Path... folders)
      throws IOException {
    assertFalse((run.out() + run.err()).contains(secret), run.err());
    for (Path root : folders) {
      try (Stream<Path> files = Files.walk(root)) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          assertFalse(
              Files.readString(file, StandardCharsets.ISO_8859_1).contains(secret),
              file.toString());
        }
      }
    }
  }

  @Test
  void thePasswordReachesNoOutputArchiveOrGeneratedCode() throws IOException {
    String password = System.getenv("PGPASSWORD");
    write("secret", password + "\r\n");
    edit("databases.mw", "password env \"PGPASSWORD\"", "password file \"secret\"");
    deliver("creating tables");
    assertNowhere(
        password, mapwright("run", project, "--debug").exits(0), out, project.resolve("runs"));
    Path generated = folder.resolve("generated");
    assertNowhere(password, mapwright("generate", project, "--out", generated).exits(0), generated);
  }

  @Test
  void aWrongPasswordIsNamedAndNotShown() throws IOException {
    write("secret", "not-the-password");
    edit("databases.mw", "password env \"PGPASSWORD\"", "password file \"secret\"");
    mapwright("run", project)
        .refuses("database Core: cannot connect", "password authentication failed");
    assertNowhere(
        "not-the-password", mapwright("run", project, "--debug"), project.resolve("runs"));
  }

  @Test
  void aServerWhoseCertificateIsUnknownIsRefusedByDefault() throws IOException {
    edit(
        "databases.mw",
        "env \"MAPWRIGHT_TEST_POSTGRES\"",
        '"' + Postgres.URL.replaceFirst("\\?.*", "") + '"');
    mapwright("run", project).refuses("cannot connect: SSL error", "sslrootcert=FILE");
  }
}
