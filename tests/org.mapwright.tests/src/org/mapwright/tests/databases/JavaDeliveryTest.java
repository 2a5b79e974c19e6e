package org.mapwright.tests.databases;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.tests.commands.Invocation.mapwright;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class JavaDeliveryTest extends OnShop {
  private void receiveWith(String check) throws IOException {
    write(
        "jobs.mw",
        "job Load { run OldSystem  deliver to java \"shop.Letters\" { customer sales_order } }");
    write(
        "java/shop/Letters.java",
        """
        package shop;

        import java.nio.file.*;
        import java.util.*;
        import org.mapwright.runtime.delivery.Receiver;

        public class Letters implements Receiver {
          private final List<String> lines = new ArrayList<>();

          public void begin(Map<String, String> parameters) {}

          public void receive(Parcel parcel) throws Exception {
            %s
            lines.add(parcel.root() + " " + parcel.rows());
          }

          public void commit() throws Exception {
            Files.write(Path.of("%s"), lines);
          }

          public void rollback() {
            lines.clear();
          }
        }
        """
            .formatted(check, project.resolve("letters.txt")));
  }

  @Test
  void aReceiverGetsEachRootWithItsTypedRows() throws IOException {
    receiveWith(
        "java.time.LocalDate day = (java.time.LocalDate) parcel.rows(\"sales_order\").get(0).get(\"placed\");");
    mapwright("run", project).exits(0).prints("shop.Letters sales_order");
    String letters = read("letters.txt");
    assertTrue(
        letters.startsWith(
            "Root[type=Customer, key=[00417], source=customers.csv, line=2] {customer=[{customer_id=C00417,"
                + " name=Anna Berg, country=DE, turnover=99.95}], sales_order=[{order_id=1,"),
        letters);
    assertTrue(letters.contains("name=Zoë \"Z\"\nLine,"), letters);
  }

  @Test
  void aRefusedRootAndAllThatDependsOnItLeaveTheFilesAndTheCounts() throws IOException {
    receiveWith("if (parcel.root().key().contains(\"00417\")) throw new Refused(\"moved away\");");
    mapwright("run", project).exits(1).prints("Reconciled");
    assertFalse(read("letters.txt").contains("00417"));
    assertEquals(List.of("3", "4"), keys("sales_order.csv"));
    assertEquals(List.of("12"), keys("invoice.csv"));
    assertEquals(List.of("TARGET_REFUSED", "NO_ORIGINAL", "NO_CUSTOMER"), keys("events.csv"));
    assertTrue(read("out/events.csv").contains("Customer: refused by shop.Letters: moved away"));
  }

  @Test
  void anExceptionFailsTheRunAndCommitsNothing() throws IOException {
    receiveWith("if (!lines.isEmpty()) throw new java.io.IOException(\"printer on fire\");");
    mapwright("run", project).refuses("jobs.mw:1", "Customer 00418", "printer on fire");
    assertFalse(Files.exists(project.resolve("letters.txt")));
    assertFalse(Files.exists(out.resolve("customer.csv")));
  }

  @Test
  void aClassThatIsNotThereIsAModelError() throws IOException {
    write("jobs.mw", "job Load { run OldSystem  deliver to java \"shop.Letters\" }");
    mapwright("check", project).exits(1).prints("java-missing", "java/shop/Letters.java");
  }
}
