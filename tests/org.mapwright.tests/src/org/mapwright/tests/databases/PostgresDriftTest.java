package org.mapwright.tests.databases;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mapwright.tests.commands.Invocation.mapwright;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class PostgresDriftTest extends OnPostgres {
  @Test
  void aCopyHealsItsSourceAndRefusesANarrowerDestination() throws IOException {
    server.run(
        "CREATE TABLE people (id int PRIMARY KEY, \"LastName\" varchar(20), paid numeric(9, 3))",
        "INSERT INTO people VALUES (1, 'Berg', 1.005), (2, 'Alder', 2)",
        "CREATE TABLE person (id int PRIMARY KEY, surname text, paid numeric(9, 2), fax text)");
    String map =
        """
        store Old in Core {
          table people from "people" in Core { id: integer(9) LAST_NAME: text(20)? paid: decimal(9, 3)? FAX: text? }
          matching { allow missingSourceColumns }
        }
        store New in Core {}
        job Sync { copy Old.people to New.person { %s } }
        """;
    write("jobs.mw", map.formatted(""));
    mapwright("run", project)
        .refuses("decimal(9, 3) to decimal(9, 2) may not fit, and truncation is not allowed");

    write("jobs.mw", map.formatted("allow truncation"));
    mapwright("run", project).exits(1).prints("LAST_NAME is read from LastName", "FAX is gone");
    assertEquals(
        List.of("2 Alder 2.00"),
        server.rows("SELECT concat_ws(' ', id, surname, paid, fax) FROM person"));
    assertEvent("WOULD_ROUND");
  }
}
