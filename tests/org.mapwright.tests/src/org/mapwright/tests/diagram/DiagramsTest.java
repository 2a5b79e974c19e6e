package org.mapwright.tests.diagram;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.diagram.Diagram.Kind.HIERARCHY;
import static org.mapwright.diagram.Diagram.Kind.MAPPING;
import static org.mapwright.diagram.Diagram.Kind.ORDER;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.mapwright.diagram.Box;
import org.mapwright.diagram.Diagram;
import org.mapwright.diagram.Mark;
import org.mapwright.diagram.Viewing;
import org.mapwright.diagram.drawing.Drawing;
import org.mapwright.diagram.drawing.Frame;
import org.mapwright.diagram.spec.Specification;

class DiagramsTest {
  private final Bank bank = new Bank();

  private static List<String> boxes(Diagram diagram) {
    return diagram.boxes().stream().map(box -> box.item().name() + " " + box.form()).toList();
  }

  @Test
  void aHierarchyHasChildrenRelationshipsAndALayerOfStructures() {
    assertEquals(
        List.of(
            "Customer > party",
            "Account > account",
            "Account > Posting",
            "Posting > posting",
            "Account > Customer"),
        Bank.links(bank.diagram(HIERARCHY)));
    assertEquals(
        List.of("Account > Posting", "Account > Customer"),
        Bank.links(bank.diagram(Viewing.of(HIERARCHY).withStructures(false))));
  }

  @Test
  void aFocusKeepsItsNeighboursAsContext() {
    assertEquals(
        List.of("Account COLLAPSED", "Customer CONTEXT"),
        boxes(bank.diagram(Viewing.of(HIERARCHY).on(Bank.ACCOUNT, false).toggle(Bank.ACCOUNT))));
  }

  @Test
  void aMappingLeadsFromColumnsThroughRulesToTargetFields() {
    List<String> links = Bank.links(bank.diagram(Viewing.of(MAPPING).on(Bank.ACCOUNT, true)));
    for (String link :
        List.of(
            "accounts.PRODUCT > Account.legacyProduct",
            "Account.legacyProduct > product",
            "Products > product",
            "product > account.product",
            "Account.number > posting.account_id")) {
      assertTrue(links.contains(link), link + " is not in " + links);
    }
  }

  @Test
  void aViewStandsBetweenItsTableAndTheObject() {
    bank.type(
        Bank.SOURCE,
        "  export Account from accounts {",
        "  view open = select * from accounts\n  export Account from open {");
    List<String> links = Bank.links(bank.diagram(MAPPING));
    assertTrue(
        links.containsAll(List.of("accounts.OPENED > open.OPENED", "open.OPENED > Account.opened")),
        links::toString);
    assertFalse(links.contains("accounts.OPENED > Account.opened"));
  }

  @Test
  void theOrderIsThatOfARun() {
    Diagram order = bank.diagram(ORDER);
    assertEquals(List.of("Customer > Account"), Bank.links(order));
    assertEquals(
        List.of("step 1", "step 2"),
        order.boxes().stream().map(box -> box.item().detail()).toList());
  }

  @Test
  void whatIsUnmappedOrWrongIsMarkedWhereItIs() {
    bank.type(Bank.SOURCE, "    opened = OPENED\n", "");
    bank.type(Bank.TARGET, "currency = currency", "currency = curency");
    assertEquals(
        List.of(Mark.UNMAPPED, Mark.UNMAPPED, Mark.ERROR, Mark.ERROR, Mark.NONE, Mark.NONE),
        Stream.of(
                "accounts.OPENED",
                "Account.opened",
                "account.currency",
                "Account",
                "Posting",
                "Customer")
            .map(bank::mark)
            .toList());
  }

  @Test
  void aMapWithAnyLineDamagedIsStillDrawnAndSpecified() {
    Random random = new Random(5);
    for (int round = 0; round < 12; round++) {
      String file = round % 3 == 0 ? Bank.SOURCE : Bank.TARGET;
      String whole = bank.text(file);
      int at = random.nextInt(whole.length() - 40);
      bank.services.setText(
          file, whole.substring(0, at) + whole.substring(at + random.nextInt(40)));
      for (Diagram.Kind kind : Diagram.Kind.values()) {
        assertFalse(Drawing.of(bank.diagram(kind)).frames().isEmpty());
      }
      assertEquals(
          bank.diagram(ORDER).errors(),
          bank.services.read(
              -1L,
              model -> new Specification(model, set -> Optional.empty(), Map.of(), null).errors()));
      bank.services.setText(file, whole);
    }
  }

  @Test
  void threeHundredObjectsAreCollapsedAndNoBoxCoversAnother() {
    Set.copyOf(bank.services.texts().keySet()).forEach(bank.services::remove);
    String objects =
        IntStream.range(0, 300)
            .mapToObj(
                n ->
                    "object O%s {\n key external id: integer\n relationship up -> O%s(id) on missing ignore\n}\n"
                        .formatted(n, n / 4))
            .collect(Collectors.joining());
    bank.services.setText("large.mw", "target map Large {\n" + objects + "}\n");
    List<Frame> frames = Drawing.of(bank.diagram(HIERARCHY)).frames();
    assertEquals(300, frames.size());
    for (Frame frame : frames) {
      assertEquals(Box.Form.COLLAPSED, frame.box().form());
      assertEquals(1, frames.stream().filter(other -> other.area().meets(frame.area())).count());
    }
  }
}
