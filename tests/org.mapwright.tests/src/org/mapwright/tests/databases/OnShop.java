package org.mapwright.tests.databases;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.mapwright.tests.commands.OnStarter;

/** The starter with more customers, and invoices that depend on customers and on each other. */
abstract class OnShop extends OnStarter {
  @BeforeEach
  final void addInvoices() throws IOException {
    addToTarget(
        """
        event NO_CUSTOMER rejects root { en "no customer" }
        event NO_ORIGINAL rejects root { en "no original" }
        structure invoice {
          key invoice_id: integer
          customer_id: text(10) references customer
          corrects: integer? references invoice
        }
        object Invoice {
          key external number: integer
          external customerNumber: text(9)
          external corrected: integer?
          relationship buyer -> Customer(customerNumber) on missing NO_CUSTOMER
          relationship original -> Invoice(corrected) on missing NO_ORIGINAL
          deliver invoice {
            invoice_id = number
            customer_id = buyer.id
            corrects = corrected
          }
        }
        """);
    edit(
        "source.mw",
        "  total turnover",
        """
        table invoices from "invoices.csv" { NO: integer  CUST_NO: text(9)  CORRECTS: integer? }
        export Invoice from invoices { number = NO  customerNumber = CUST_NO  corrected = CORRECTS }
        total turnover""");
    edit("target.mw", "total turnover = sum(turnover) from customer", "");
    edit("source.mw", "total turnover = sum(AMOUNT) from orders", "");
    write("in/customers.csv", read("in/customers.csv") + "00420,\"Zoë \"\"Z\"\"\nLine\",D,A\n");
    write("in/orders.csv", read("in/orders.csv") + "4,00420,02.04.2026,5.00\n");
    write("in/invoices.csv", "NO,CUST_NO,CORRECTS\n10,00420,11\n11,00417,\n12,00418,\n");
  }

  /** The first cell of each row of an output file that has no line break in a cell. */
  final List<String> keys(String file) throws IOException {
    return read("out/" + file).lines().skip(1).map(line -> line.split(",")[0]).toList();
  }
}
