package org.mapwright.tests.output;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.tests.commands.Invocation.mapwright;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.mapwright.tests.commands.Invocation;

/** A project whose entries are merged into branches and their accounts. */
abstract class OnBranches {
  private static final String MAPS =
      """
      target map Bank {
        structure branch path "/Bank/Branch" {
          key id: integer numbered
          unique ref: text path "@ref"
          entries: integer path "@entries"
        }
        structure account path "/Bank/Branch/Account" {
          key id: integer numbered
          branch_id: integer within branch
          customer: text path "@customer"
          balance: decimal(7, 2) path "."
          opened: date path "@opened"
        }
        object Entry {
          key external line: integer
          external ref: text
          external customer: text
          external amount: decimal(7, 2)
          merge branch { ref* = ref  entries = (present.entries otherwise 0) + 1 }
          merge account {
            customer* = customer
            balance = (present.balance otherwise 0) + amount
            opened = present.opened otherwise addDays(#2024-01-01, line)
          }
        }
      }
      source map Old for Bank {
        table entries from "entries.csv" { LINE: integer  REF: text  CUSTOMER: text  AMOUNT: decimal(7, 2) }
        export Entry from entries { line = LINE  ref = REF  customer = CUSTOMER  amount = AMOUNT }
      }
      """;

  Path project;

  @BeforeEach
  final void create(@TempDir Path folder) throws IOException {
    project = folder;
    Files.createDirectory(project.resolve("in"));
    write("maps.mw", MAPS);
  }

  /** Runs a job on entries, each of them a branch, a customer and an amount. */
  final Invocation run(String clauses, String... entries) throws IOException {
    write("job.mw", "job Load { run Old " + clauses + " }");
    write(
        "in/entries.csv",
        IntStream.range(0, entries.length)
            .mapToObj(line -> line + "," + entries[line] + "\n")
            .collect(Collectors.joining("", "LINE,REF,CUSTOMER,AMOUNT\n", "")));
    return mapwright("run", project);
  }

  final void write(String file, String text) throws IOException {
    Files.writeString(project.resolve(file), text);
  }

  final String read(String file) throws IOException {
    return Files.readString(project.resolve(file));
  }

  final void edit(String old, String replacement) throws IOException {
    assertTrue(read("maps.mw").contains(old), old);
    write("maps.mw", read("maps.mw").replace(old, replacement));
  }

  final List<String> rows(String table) throws IOException {
    return read("out/" + table + ".csv").lines().skip(1).toList();
  }
}
