package org.mapwright.tests.faults;

import static org.junit.jupiter.api.Assertions.assertEquals;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.mapwright.project.Project;
import org.mapwright.project.runs.JobRun;
import org.mapwright.runtime.director.Budget;
import org.mapwright.runtime.director.RunRequest;
import org.mapwright.tests.commands.OnStarter;

/** On random, dirty data, each row has the fate that this test works out for itself. */
class AccountingTest extends OnStarter {
  private static final List<String> FATES =
      List.of("delivered", "rejected", "filtered", "orphaned");

  /** The last has batches of some rows, and too little room for the index of roots. */
  private static final List<Budget> BUDGETS =
      List.of(
          new Budget(1, Budget.DEFAULT_MEMORY), new Budget(4, 512L << 20), new Budget(1, 1 << 18));

  private final Map<String, BigDecimal> expected = new TreeMap<>();

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("mapwright.seeds", 2));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyRowIsAccountedForAndNeitherThreadsNorBatchesChangeAByte(int seed) throws IOException {
    invent(new Random(seed));
    Project opened = Project.open(project);
    List<Map<String, String>> outputs = new ArrayList<>();
    for (Budget budget : BUDGETS) {
      RunRequest request =
          new RunRequest(opened.job(null), List.of(project), null, null, null, Map.of(), budget);
      JobRun.run(opened, request, "test", (phase, done) -> {});
      outputs.add(contents(out));
      assertEquals(outputs.get(0), contents(out), budget.toString());
    }
    Map<String, BigDecimal> found = new TreeMap<>();
    for (NamedCsvRecord row :
        CsvReader.builder().ofNamedCsvRecord(read("out/reconciliation.csv"))) {
      FATES.forEach(
          fate ->
              found.put(
                  row.getField("table") + " " + row.getField("measure") + " " + fate,
                  new BigDecimal(row.getField(fate))));
    }
    found.values().removeIf(number -> number.signum() == 0);
    assertEquals(expected, found);
    assertEquals(
        expected.get("orders rows delivered").longValue(),
        read("out/sales_order.csv").lines().count() - 1);
  }

  private void invent(Random random) throws IOException {
    List<String> customers = new ArrayList<>();
    List<String> orders = new ArrayList<>();
    for (int number = 500 + random.nextInt(1000); number > 0; number--) {
      int lot = random.nextInt(12);
      String fate = lot < 4 ? FATES.get(Math.max(1, lot)) : "delivered";
      // Of the rejected, some have an unknown country, and the others an order with no real date.
      if (!fate.equals("orphaned")) {
        customers.add(
            number
                + ",\"N, \"\""
                + number
                + "\"\"\n.\","
                + (lot == 0 ? "XX" : "D")
                + ","
                + (lot == 2 ? "X" : "A"));
        expected.merge("customers rows " + fate, BigDecimal.ONE, BigDecimal::add);
      }
      for (int left = random.nextInt(6) + (lot == 1 ? 1 : 0); left > 0; left--) {
        BigDecimal amount = BigDecimal.valueOf(random.nextInt(2_000_000) - 500_000, 2);
        String day = lot == 1 && left == 1 ? "30.02" : "0" + (1 + random.nextInt(3)) + ".04";
        orders.add(orders.size() + "," + number + "," + day + ".2026," + amount);
        expected.merge("orders rows " + fate, BigDecimal.ONE, BigDecimal::add);
        expected.merge("orders sum(AMOUNT) " + fate, amount, BigDecimal::add);
      }
    }
    Collections.shuffle(customers, random);
    Collections.shuffle(orders, random);
    write("in/customers.csv", "CUST_NO,NAME,COUNTRY,STATUS\n" + String.join("\n", customers));
    write("in/orders.csv", "ORDER_NO,CUST_NO,PLACED,AMOUNT\n" + String.join("\n", orders));
  }
}
