package org.mapwright.tests.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.regex.Matcher;
import org.duckdb.DuckDBDriver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real records of the Czech bank, migrated, against plain SQL over the same files. */
class BerkaTest {
  private static final Path REAL =
      Path.of(System.getProperty("mapwright.shared", "absent"), "data/migration/berka");

  /** Pairs of queries that must give the same rows: on the source files, and on the output. */
  private static final String QUERIES =
      """
      SELECT lower(A3), count(*), sum(A4::INT), count(nullif(A12, '?')) FROM old.district GROUP BY ALL
      SELECT lower(region), count(*), sum(inhabitants::INT), count(unemployment_1995) FROM new.district GROUP BY ALL

      SELECT if(birth_number[3:4]::INT > 50, 'F', 'M'), district_id, count(*) FROM old.client GROUP BY ALL
      SELECT sex, district_id, count(*) FROM new.party GROUP BY ALL

      SELECT client_id::INT, format('19{}-{:02d}-{}', birth_number[1:2], birth_number[3:4]::INT % 50, birth_number[5:6]) \
      FROM old.client
      SELECT party_id[2:]::INT, birth_date FROM new.party

      SELECT CASE frequency[10:] WHEN 'MESICNE' THEN 'MONTHLY' WHEN 'TYDNE' THEN 'WEEKLY' ELSE 'TRANSACTION' END, \
      '19' || date[1:2], count(*) FROM old.account GROUP BY ALL
      SELECT statements, starts[1:4], count(*) FROM new.account JOIN new.contract USING (contract_id) GROUP BY ALL

      SELECT account_id::INT, client_id::INT, replace(type, 'DISPONENT', 'SIGNATORY') FROM old.disp
      SELECT contract_id[2:]::INT, party_id[2:]::INT, role FROM new.party_role WHERE contract_id LIKE 'A%'

      SELECT card_id::INT, upper(c.type), client_id::INT, account_id::INT FROM old.card c JOIN old.disp USING (disp_id)
      SELECT contract_id[2:]::INT, tier, party_id[2:]::INT, main_contract_id[2:]::INT \
      FROM new.card JOIN new.party_role USING (contract_id) JOIN new.contract USING (contract_id)

      SELECT ['REPAID', 'DEFAULTED', 'PERFORMING', 'IN_ARREARS'][ascii(status) - 64], count(*), \
      sum(amount::DECIMAL), sum(payments::DECIMAL), sum(duration::INT) FROM old.loan GROUP BY ALL
      SELECT status, count(*), sum(principal::DECIMAL), sum(instalment::DECIMAL), sum(months::INT) FROM new.loan GROUP BY ALL

      SELECT loan_id::INT, client_id::INT FROM old.loan JOIN old.disp USING (account_id) WHERE type = 'OWNER'
      SELECT contract_id[2:]::INT, party_id[2:]::INT FROM new.party_role WHERE role = 'BORROWER'

      SELECT CASE k_symbol WHEN 'SIPO' THEN 'HOUSEHOLD' WHEN 'POJISTNE' THEN 'INSURANCE' WHEN 'UVER' THEN 'LOAN' \
      WHEN 'LEASING' THEN 'LEASING' END, count(*), sum(amount::DECIMAL) FROM old.order GROUP BY ALL
      SELECT purpose, count(*), sum(amount::DECIMAL) FROM new.standing_order GROUP BY ALL

      SELECT account_id::INT, coalesce(sum(amount::DECIMAL), 0) FROM old.account LEFT JOIN old.order USING (account_id) GROUP BY ALL
      SELECT contract_id[2:]::INT, monthly_orders::DECIMAL FROM new.account
      """;

  @Test
  void everyRecordArrivesAsPlainSqlSaysItShould(@TempDir Path folder)
      throws IOException, SQLException {
    assumeTrue(Files.isDirectory(REAL), "the real files are not on this machine");
    Path project = CommandLine.copy("berka", folder);
    CommandLine.succeed("run", project, "--in", REAL);
    Path output = project.resolve("out");

    assertEquals(1, Files.readAllLines(output.resolve("events.csv")).size());
    try (Connection database = new DuckDBDriver().connect("jdbc:duckdb:", new Properties());
        Statement statement = database.createStatement()) {
      for (String pair : QUERIES.split("\n\n", -1)) {
        List<String> queries = pair.lines().toList();
        List<String> expected = rows(statement, over(queries.get(0), "old", REAL, ".asc"));
        assertFalse(expected.isEmpty(), pair);
        assertEquals(expected, rows(statement, over(queries.get(1), "new", output, ".csv")), pair);
      }
    }
  }

  private static String over(String query, String schema, Path folder, String suffix) {
    String path = Matcher.quoteReplacement(folder.toString().replace("'", "''"));
    return query.replaceAll(
        schema + "\\.(\\w+)",
        "(FROM read_csv('" + path + "/$1" + suffix + "', header = true, all_varchar = true))");
  }

  private static List<String> rows(Statement statement, String query) throws SQLException {
    List<String> rows = new ArrayList<>();
    try (ResultSet result = statement.executeQuery(query + " ORDER BY ALL")) {
      while (result.next()) {
        List<String> cells = new ArrayList<>();
        for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
          cells.add(result.getString(i));
        }
        rows.add(cells.toString());
      }
    }
    return rows;
  }
}
