package org.mapwright.tests.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mapwright.language.ide.matching.Suggestion;
import org.mapwright.language.ide.navigation.Symbol;
import org.mapwright.language.ide.views.Address;
import org.mapwright.language.ide.views.FieldAddress;
import org.mapwright.language.ide.views.Views;

class SuggestionTest {
  private static final Address CUSTOMER = new Address("Shop", "Customer");
  private static final FieldAddress BORN = new FieldAddress(CUSTOMER, 1, "born");

  private final Editing editing = new Editing();
  private final Views views = editing.services.views();

  @BeforeEach
  void openAField() {
    editing
        .type("    born = BORN\n", "")
        .type("LAND, BORN from", "LAND, toText(NO) as DOB, BORN as BORN_DATE from");
  }

  private String suggested() {
    Suggestion suggestion = views.suggestions(CUSTOMER).get(BORN);
    return suggestion == null ? "" : suggestion.expression();
  }

  @Test
  void anAcceptedSuggestionIsADraftAndAPinnedOneIsApproved() {
    assertEquals("BORN_DATE", suggested());
    editing.apply(views.acceptSuggestion(BORN)).assertHas("    born = BORN_DATE\n");
    assertEquals(Map.of(), views.suggestions(CUSTOMER));
    editing.type("    born = BORN_DATE\n", "");
    editing.apply(views.pinSuggestion(BORN)).assertHas("    @approved born = BORN_DATE\n");
  }

  @Test
  void aRejectedSuggestionStaysAwayAndMakesWayForTheNext() {
    editing
        .apply(views.rejectSuggestion(BORN))
        .assertHas("matching {\n    never tidy.BORN_DATE -> born\n  }");
    assertEquals("toDate(DOB, \"yyyy-MM-dd\") on invalid rejects root", suggested());
    editing.apply(views.rejectSuggestion(BORN));
    assertEquals("", suggested());
  }

  @Test
  void storesCopiesAndRulesHaveAnOutlineAndCanBeRenamed() {
    String text =
        """
        store Crm at "crm" {
          table people from "people.csv" { NO: text }
          matching { threshold high }
        }
        store Dwh at "dwh" {}
        job Sync { copy Crm.people to Dwh }
        """;
    editing.services.setText("stores.mw", text);
    assertEquals(List.of(), editing.services.findings().get("stores.mw"));
    assertEquals(
        List.of("Crm", "Dwh", "Sync"),
        editing.services.outline("stores.mw").stream().map(Symbol::name).toList());
    editing.apply(editing.services.rename("stores.mw", text.indexOf("Crm"), "Sales"));
    assertTrue(editing.text("stores.mw").contains("copy Sales.people"));
    assertTrue(
        editing
            .services
            .complete("stores.mw", editing.text("stores.mw").lastIndexOf("Dwh"))
            .stream()
            .anyMatch(it -> it.label().equals("Dwh")));
  }

  @Test
  void theErrorOffersTheSameAnswers() {
    List<String> titles =
        editing.services.findings().values().stream()
            .flatMap(List::stream)
            .flatMap(marker -> editing.services.quickFixes(marker.span()).stream())
            .map(fix -> fix.title().replaceFirst(" \\(.*", ""))
            .toList();
    assertTrue(
        titles.containsAll(
            List.of("Accept born = BORN_DATE", "Pin born = BORN_DATE", "Reject born = BORN_DATE")),
        titles::toString);
  }
}
