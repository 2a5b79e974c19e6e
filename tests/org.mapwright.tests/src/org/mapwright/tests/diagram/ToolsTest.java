package org.mapwright.tests.diagram;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.diagram.Diagram.Kind.HIERARCHY;
import static org.mapwright.diagram.Diagram.Kind.MAPPING;
import static org.mapwright.diagram.Diagram.Kind.ORDER;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.mapwright.diagram.Diagram;
import org.mapwright.diagram.End;
import org.mapwright.diagram.Link;
import org.mapwright.diagram.tools.Tools;
import org.mapwright.runtime.value.Refusal;

class ToolsTest {
  private final Bank bank = new Bank();
  private final Tools tools = bank.tools;

  private static void assertDeclined(String words, Executable tool) {
    String message = String.valueOf(assertThrows(Refusal.class, tool).getMessage());
    assertTrue(message.contains(words), message);
  }

  @Test
  void anObjectAChildAndAFieldOnlyAddLines() {
    bank.type(
        Bank.TARGET,
        "external legacyCountry: text?",
        "external legacyCountry: text? // as of 1998");
    assertEquals(
        List.of("+    external newField: text?"), bank.apply(tools.addField(Bank.CUSTOMER)));
    assertEquals(
        List.of("+    external newField2: text?"), bank.apply(tools.addField(Bank.CUSTOMER)));
    assertEquals(
        Set.of("+", "+  object NewObject {", "+    key external id: text(20)", "+  }"),
        Set.copyOf(bank.apply(tools.addObject(""))));
    bank.apply(tools.addChild(Bank.CUSTOMER));
    assertTrue(Bank.links(bank.diagram(HIERARCHY)).contains("Customer > NewChild"));
    assertEquals(List.of(), bank.services.format(Bank.TARGET).edits());
  }

  @Test
  void theFirstObjectGoesIntoAnEmptyMapWithItsLineEnds() {
    Set.copyOf(bank.services.texts().keySet()).forEach(bank.services::remove);
    bank.services.setText("a.mw", "// Ours\r\ntarget map A {\r\n}\r\n");
    bank.apply(tools.addObject(""));
    assertEquals(
        "// Ours\r\ntarget map A {\r\n  object NewObject {\r\n    key external id: text(20)\r\n  }\r\n}\r\n",
        bank.text("a.mw"));
  }

  @Test
  void aRelationshipBringsTheFieldThatItMatchesAndCanBeMovedAndDeleted() {
    bank.apply(tools.addObject(""));
    End added = bank.end("NewObject");
    assertEquals(
        Set.of(
            "+",
            "+    external customerNumber: text(8)",
            "+    relationship customer -> Customer(customerNumber) on missing rejects root"),
        Set.copyOf(bank.apply(tools.connect(ORDER, End.of(Bank.CUSTOMER), added))));
    bank.apply(
        tools.reconnect(bank.link(HIERARCHY, "NewObject > Customer"), false, End.of(Bank.ACCOUNT)));
    assertEquals(
        Set.of(
            "-", "-    relationship customer -> Account(customerNumber) on missing rejects root"),
        Set.copyOf(bank.apply(tools.delete(bank.link(ORDER, "Account > NewObject")))));
    assertDeclined("is a child", () -> tools.connect(HIERARCHY, added, End.of(Bank.POSTING)));
  }

  @Test
  void aMappingNamesItsValueAsSeenFromWhereItStands() {
    bank.apply(tools.delete(bank.link(MAPPING, "Account.number > posting.account_id")));
    assertEquals(
        List.of("+        account_id = parent.number"),
        bank.apply(
            tools.connect(MAPPING, bank.end("Account.number"), bank.end("posting.account_id"))));
    assertEquals(
        List.of("-      legacyType = CODE", "+      legacyType = parent.PRODUCT"),
        bank.apply(
            tools.connect(MAPPING, bank.end("accounts.PRODUCT"), bank.end("Posting.legacyType"))));
    assertEquals(0, bank.diagram(MAPPING).errors());
  }

  @Test
  void theFirstMappingOfAnObjectMakesItsExportAndItsDelivery() {
    bank.apply(tools.addObject(""));
    bank.apply(tools.connect(MAPPING, bank.end("customers.CUST_NO"), bank.end("NewObject.id")));
    assertTrue(
        bank.text(Bank.SOURCE)
            .contains("\n\n  export NewObject from customers {\n    id = CUST_NO\n  }\n"));
    bank.apply(tools.connect(MAPPING, bank.end("NewObject.id"), bank.end("party.name")));
    assertTrue(bank.text(Bank.TARGET).contains("    deliver party {\n      name = id\n    }\n"));
  }

  @Test
  void aLineNeverWipesOutARuleOrReadsWhatItCannotSee() {
    assertDeclined(
        "has a rule",
        () -> tools.connect(MAPPING, bank.end("Customer.lastName"), bank.end("party.name")));
    assertDeclined(
        "cannot read",
        () -> tools.connect(MAPPING, bank.end("postings.CODE"), bank.end("Account.currency")));
    assertDeclined(
        "the rule uses", () -> tools.delete(bank.link(MAPPING, "Customer.lastName > name")));
  }

  @Test
  void reconnectingExchangesOneInputAndWithdrawsAnApproval() {
    bank.type(Bank.TARGET, "text = nullIfEmpty", "@approved text = nullIfEmpty");
    assertEquals(
        "+        @review text = nullIfEmpty(trim(legacyType))",
        bank.apply(
                tools.reconnect(
                    bank.link(MAPPING, "Posting.text > text"),
                    true,
                    bank.end("Posting.legacyType")))
            .get(1));
    Link link = bank.link(MAPPING, "Account.currency > account.currency");
    assertDeclined(
        "mapped already", () -> tools.reconnect(link, false, bank.end("account.product")));
    bank.apply(tools.delete(bank.link(MAPPING, "product > account.product")));
    assertEquals(
        "+      product = currency",
        bank.apply(tools.reconnect(link, false, bank.end("account.product"))).get(1));
  }

  @Test
  void editingInPlaceRenamesEverywhereAndSetsTheType() {
    assertEquals(
        List.of(
            "-    opened = OPENED",
            "+    since = OPENED",
            "-    external opened: date",
            "-      opened = opened",
            "+    external since: date?",
            "+      opened = since"),
        bank.apply(tools.edit(bank.end("Account.opened").row(), "since: date?")).stream()
            .filter(line -> !line.contains("#"))
            .toList());
    assertDeclined(
        "is not a type", () -> tools.edit(bank.end("Account.since").row(), "since: date }"));
    assertDeclined("cannot rename", () -> tools.edit(Bank.ACCOUNT, "Customer"));
  }

  @Test
  void confirmingALabelAsItIsChangesNothing() {
    Diagram diagram = bank.diagram(MAPPING);
    diagram.boxes().stream()
        .flatMap(box -> Stream.concat(Stream.of(box.item()), box.rows().stream().limit(1)))
        .forEach(
            item ->
                assertEquals(
                    List.of(), tools.edit(item.id(), Tools.editable(item)).edits(), item.id()));
  }

  @Test
  void deletingTakesWhatOnlySuppliesTheElement() {
    assertEquals(
        List.of("-    opened = OPENED", "-    external opened: date"),
        bank.apply(tools.delete(bank.end("Account.opened").row())));
    bank.apply(tools.delete(Bank.POSTING));
    assertFalse(bank.text(Bank.SOURCE).contains("export Posting"));
    assertDeclined("no longer", () -> tools.delete(Bank.POSTING));
  }
}
