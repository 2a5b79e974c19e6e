package org.mapwright.tests.databases;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.UUID;
import org.mapwright.connectors.jdbc.DatabaseSession;
import org.mapwright.runtime.engine.Database;

/**
 * A schema of its own on the server that {@code MAPWRIGHT_TEST_POSTGRES}, {@code PGUSER} and {@code
 * PGPASSWORD} name. Without one, the test is skipped.
 */
public final class Postgres extends TestDatabase {
  public static final String URL = System.getenv("MAPWRIGHT_TEST_POSTGRES");

  public Postgres() {
    super(open(), "test_" + UUID.randomUUID().toString().replace("-", ""));
    run("CREATE SCHEMA " + schema() + "; SET search_path = " + schema());
  }

  private static DatabaseSession open() {
    assumeTrue(URL != null, "no PostgreSQL: run the tests through releng/postgres/with-server");
    Database.Setting user = new Database.Setting(Database.From.ENV, "PGUSER");
    Database.Setting password = new Database.Setting(Database.From.ENV, "PGPASSWORD");
    return DatabaseSession.open(
        new Database("Test", new Database.Setting(Database.From.TEXT, URL), user, password, null),
        null);
  }

  /** How a map declares it. */
  public String declaration(String name) {
    return """
        database %s {
          url env "MAPWRIGHT_TEST_POSTGRES"
          user env "PGUSER"
          password env "PGPASSWORD"
          schema "%s"
        }
        """
        .formatted(name, schema());
  }

  @Override
  public void close() {
    run("DROP SCHEMA " + schema() + " CASCADE");
    super.close();
  }
}
