package org.mapwright.tests.matching;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mapwright.tests.commands.Invocation.mapwright;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mapwright.tests.commands.Invocation;

class MatchTest {
  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private Invocation match(String source, String target, Object... options) throws IOException {
    Stream<Object> command = Stream.of("match", file("a.csv", source), file("b.csv", target));
    return mapwright(Stream.concat(command, Stream.of(options)).toArray());
  }

  @Test
  void csvHasThePairsBestFirst() throws IOException {
    assertEquals(
        """
        source,target,score,reason
        "a,b","a,b",1.00,the same name
        CUST_NO,customer_number,0.97,the same words when spelled out
        """,
        match("CUST_NO;\"a,b\";colour\n", "customer_number,\"a,b\",weight\n", "--format", "csv")
            .exits(0)
            .out());
  }

  @Test
  void oddHeadersGetAResultOrAClearMessage() throws IOException {
    match("id,id,,name\n1,2,3,x\n", "name,,id\n").exits(0).prints("name -> name");
    match("", "id\n").refuses("a.csv", "empty");
    mapwright("match", folder.resolve("none.csv"), file("b.csv", "id\n")).refuses("none.csv");
    match("id\n", "id\n", "--refuse", "guessing").refuses("no tolerance guessing");
    match("id\n", "id\n", "--pin", "id").refuses("SOURCE_COLUMN=TARGET_COLUMN");
  }

  @Test
  void aPinThatCannotHoldAndAColumnThatIsNotToleratedAreReported() throws IOException {
    match("id,x\n", "id,weight\n", "--pin", "y=weight", "--refuse", "missing-source-columns")
        .exits(1)
        .complains("the pin y -> weight is set aside", "nothing fills weight");
  }

  @Test
  void mapTextRunsInAJobWithItsConversions() throws IOException {
    Path source =
        file(
            "old.sql",
            "CREATE TABLE cust (CUST_NO int NOT NULL, DOB varchar(10), ACTIVE boolean, SEEN timestamp);");
    Path target =
        file(
            "new.sql",
            "CREATE TABLE party (customer_number varchar(20), birth_date date NOT NULL, active int, seen date);");
    String mapping = mapwright("match", source, target, "--format", "mw").exits(0).out();
    file(
        "p/in/cust.csv",
        "CUST_NO,DOB,ACTIVE,SEEN\n7,2001-02-03,true,2024-01-31 00:00:00\n8,2001-02-04,,\n");
    file(
        "p/p.mw",
        """
        target map New { structure party { customer_number: text(20)? birth_date: date active: integer? seen: date? } }
        source map Old for New {
          table cust from "cust.csv" { CUST_NO: integer DOB: text(10)? ACTIVE: boolean? SEEN: timestamp? }
        }
        job J { run Old %s }
        """
            .formatted(mapping));
    mapwright("run", folder.resolve("p")).exits(0);
    assertEquals(
        List.of("7,2001-02-03,1,2024-01-31", "8,2001-02-04,,"),
        Files.readAllLines(folder.resolve("p/out/party.csv")).subList(1, 3));
  }

  @Test
  void foldersArePairedTableByTable() throws IOException {
    file("old/cust.csv", "CUST_NO,NAME\n");
    file("old/log.csv", "line\n");
    file("new/customer.csv", "customer_number,name\n");
    mapwright("match", folder.resolve("old"), folder.resolve("new"))
        .exits(0)
        .prints("cust -> customer", "Tables without a partner: log");
  }

  @Test
  void codesBecomeRowsOfAValueSet() throws IOException {
    String rows =
        match(
                "id,LAND\n1,FRA\n2,DEU\n3,DEU\n",
                "iso,n\nDE,1\nFR,2\n",
                "--codes",
                "LAND=iso",
                "--format",
                "mw")
            .exits(0)
            .out();
    assertEquals(
        List.of("(\"DEU\", \"DE\")", "(\"FRA\", \"FR\")"),
        rows.lines().map(it -> it.split(" //", -1)[0]).toList());
  }
}
