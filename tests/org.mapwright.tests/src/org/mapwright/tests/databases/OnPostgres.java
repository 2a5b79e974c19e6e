package org.mapwright.tests.databases;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** The shop, with a job that delivers to an empty schema of a PostgreSQL server. */
abstract class OnPostgres extends OnShop {
  static final String TABLES =
      """
      CREATE TABLE customer (customer_id text PRIMARY KEY, name text, country char(3), turnover numeric);
      CREATE TABLE sales_order (order_id serial PRIMARY KEY, customer_id text REFERENCES customer,
        placed timestamptz, amount numeric(16, 3), noted date NOT NULL DEFAULT now());
      CREATE TABLE invoice (invoice_id int PRIMARY KEY, customer_id text REFERENCES customer,
        corrects int REFERENCES invoice)""";

  Postgres server;

  @BeforeEach
  final void connect() throws IOException {
    server = new Postgres();
    write("databases.mw", server.declaration("Core"));
    deliver("");
  }

  @AfterEach
  final void disconnect() {
    if (server != null) {
      server.close();
    }
  }

  final void deliver(String how) throws IOException {
    write("jobs.mw", "job Load { run OldSystem  deliver to Core " + how + " }");
  }

  /** The keys of the customers, the orders and the invoices. */
  final String loaded() {
    return Stream.of(
            "customer_id FROM customer", "order_id FROM sales_order", "invoice_id FROM invoice")
        .map(query -> server.rows("SELECT " + query + " ORDER BY 1").toString())
        .collect(Collectors.joining(" "));
  }

  final void assertEvent(String part) throws IOException {
    String events = read("out/events.csv").replace("\"\"", "\"").replace(server.schema() + ".", "");
    assertTrue(events.contains(part), events);
  }
}
