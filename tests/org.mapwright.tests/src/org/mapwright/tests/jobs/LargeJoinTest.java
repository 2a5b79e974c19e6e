package org.mapwright.tests.jobs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mapwright.tests.commands.Invocation.mapwright;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.mapwright.tests.commands.OnStarter;

/**
 * A result this large is made by several of the database's threads, and must still come in order.
 */
class LargeJoinTest extends OnStarter {
  private static final int CUSTOMERS = 5_000;
  private static final int ORDERS = 300_000;

  @Test
  void everyChildOfALargeJoinReachesItsParentOnAnyNumberOfThreads() throws IOException {
    // A root's own children are linked by an index in Java, and deeper ones by the database.
    edit(
        "target.mw",
        "      deliver sales_order",
        "      child Line { external amount: decimal(15, 2) }\n      deliver sales_order");
    edit("target.mw", "sum(Order.amount)", "sum(Order.Line.amount)");
    edit(
        "source.mw",
        "amount = AMOUNT",
        "amount = AMOUNT\n      export Line from orders on ORDER_NO = parent.ORDER_NO { amount = AMOUNT }");
    long[] cents = new long[CUSTOMERS];
    SplittableRandom random = new SplittableRandom(1);
    try (Writer orders = Files.newBufferedWriter(project.resolve("in/orders.csv"))) {
      orders.write("ORDER_NO,CUST_NO,PLACED,AMOUNT\n");
      for (int order = 0; order < ORDERS; order++) {
        int customer = random.nextInt(CUSTOMERS);
        int amount = random.nextInt(100_000);
        cents[customer] += amount;
        orders.write(
            order + "," + customer + ",01.04.2026," + BigDecimal.valueOf(amount, 2) + "\n");
      }
    }
    write("in/customers.csv", lines("CUST_NO,NAME,COUNTRY,STATUS", n -> n + ",Berg,D,A"));

    mapwright("run", project, "--threads", 2)
        .exits(0)
        .prints("all 305,000 source rows are accounted for");
    assertEquals(
        lines(
            "customer_id,name,country,turnover",
            n -> "C" + n + ",Berg,DE," + BigDecimal.valueOf(cents[n], 2)),
        read("out/customer.csv"));

    Path alone = folder.resolve("alone");
    mapwright("run", project, "--threads", 1, "--memory", "256m", "--out", alone).exits(0);
    for (String file : contents(out).keySet()) {
      assertEquals(-1, Files.mismatch(out.resolve(file), alone.resolve(file)), file);
    }
  }

  private static String lines(String header, IntFunction<String> customer) {
    return IntStream.range(0, CUSTOMERS)
        .mapToObj(customer)
        .collect(Collectors.joining("\n", header + "\n", "\n"));
  }
}
