package org.mapwright.tests.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mapwright.language.Workspace;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.checks.Code;
import org.mapwright.language.ide.views.Address;
import org.mapwright.language.ide.views.Choices;
import org.mapwright.language.ide.views.CoverageRow;
import org.mapwright.language.ide.views.FieldAddress;
import org.mapwright.language.ide.views.LineageTree;
import org.mapwright.language.ide.views.MappingTable;
import org.mapwright.language.ide.views.ObjectNode;
import org.mapwright.language.ide.views.RuleCall;
import org.mapwright.language.ide.views.Views;
import org.mapwright.language.lineage.Lineage;
import org.mapwright.language.lineage.Station;
import org.mapwright.model.MappingStatus;
import org.mapwright.model.Structure;

class ViewsTest {
  private static final Address CUSTOMER = new Address("Shop", "Customer");
  private static final Address COUNTRIES = new Address("Shop", "Countries");

  private final Editing editing = new Editing();
  private final Views views = editing.services.views();

  private static FieldAddress party(String field) {
    return new FieldAddress(CUSTOMER, 0, field);
  }

  private MappingTable.Row row(int section, int index) {
    return views.mappingTable(CUSTOMER).orElseThrow().sections().get(section).rows().get(index);
  }

  @Test
  void theTableShowsTargetFieldsAndThenExternalOnes() {
    MappingTable.Row name = row(0, 2);
    assertEquals(
        List.of("text", "upper(name)", MappingStatus.APPROVED, "Agreed with sales."),
        List.of(name.type(), name.expression(), name.status(), name.note()));
    assertEquals(new RuleCall("upper", List.of("name"), Map.of()), name.call());
    assertEquals("neat", row(1, 1).expression());
    editing.at("net = N‸ET");
    assertEquals(
        Optional.of(new Address("Shop", "Order")), views.objectAt(editing.file, editing.caret));
  }

  @Test
  void aChangedMappingKeepsItsCommentsAndLosesItsApproval() {
    editing.apply(views.setExpression(party("name"), "lower(name)"));
    editing.assertHas("/** Agreed with sales. */\n      @review name = lower(name) // Loud.\n");
    assertEquals(List.of(), views.setExpression(party("name"), "lower(name) ").edits());
  }

  @Test
  void anAssignmentIsRemovedAndAddedAsWholeLines() {
    editing.apply(views.setExpression(party("born"), ""));
    assertNull(row(0, 4).assignment());
    editing.apply(views.setExpression(party("born"), "born"));
    assertEquals(Editing.SHOP, editing.services.texts());
  }

  @ParameterizedTest
  @ValueSource(strings = {"1 +", "1 }", "1 kind = 2", "1 // rest", "\"open"})
  void whatIsNoExpressionNeverReachesTheText(String typed) {
    Editing.assertRefused("is not an expression", () -> views.setExpression(party("id"), typed));
  }

  @Test
  void anExpressionOfSeveralLinesKeepsItsLayout() {
    editing.type("id = number", "id = number\n        + 1");
    editing.apply(views.setExpression(party("id"), row(0, 0).expression().replace('1', '2')));
    editing.assertHas("id = number\n        + 2\n");
  }

  @Test
  void aMistakeShowsInItsRow() {
    editing.apply(views.setExpression(party("id"), "name"));
    assertEquals(Code.TYPE_MISMATCH, row(0, 0).findings().get(0).code());
    assertEquals(List.of(), row(0, 1).findings());
  }

  @Test
  void aBrokenDeclarationIsShownButNotEdited() {
    editing.type("kind = \"P\"", "kind = )");
    assertEquals("number", row(0, 0).expression());
    Editing.assertRefused("syntax error", () -> views.setExpression(party("kind"), "1"));
  }

  @Test
  void aRuleIsOfferedAndCalledWithAReactionToEachFlag() {
    Choices choices = views.choices(party("country")).orElseThrow();
    Choices.Option rule = choices.rules().get(0);
    assertEquals(
        List.of("isoOf", "legacy", List.of("notFound")),
        List.of(rule.name(), rule.parameters().get(0).name(), rule.flags()));
    assertEquals("name", choices.values().get(0).name());
    assertEquals("NO_COUNTRY", choices.responses().get(0).name());
    Editing.assertRefused(
        "notFound",
        () -> views.callRule(party("country"), new RuleCall("isoOf", List.of("land"), Map.of())));

    RuleCall call = new RuleCall("isoOf", List.of("land"), Map.of("notFound", "NO_COUNTRY(land)"));
    editing.apply(views.callRule(party("country"), call)).assertSound();
    assertEquals(call, row(0, 3).call());
  }

  @Test
  void statusAndNoteComeAndGoAndKeepTheFilesLineBreaks() {
    String windows = editing.text(Editing.TARGET).replace("\n", "\r\n");
    editing.services.setText(Editing.TARGET, windows);
    editing.apply(views.setStatus(party("id"), MappingStatus.REVIEW));
    editing.apply(views.setNote(party("id"), "Ask */ Ann\nfirst"));
    editing.assertHas("{\r\n      /** Ask * / Ann first */\r\n      @review id = number\r\n");
    assertEquals(List.of(), editing.services.format(Editing.TARGET).edits());
    editing
        .apply(views.setNote(party("id"), ""))
        .apply(views.setStatus(party("id"), MappingStatus.DRAFT));
    assertEquals(windows, editing.text(Editing.TARGET));
  }

  @Test
  void theGridEditsCellsAndRows() {
    editing.apply(views.setCell(COUNTRIES, 0, 2, ""));
    editing.apply(views.addRows(COUNTRIES, List.of(List.of("\"I\"", "IT", "1946-06-02", "-3"))));
    editing.apply(views.removeRow(COUNTRIES, 1));
    editing.assertHas(
        "(\"D\", \"DE\", null, 1) // The first.\n    (\"\\\"I\\\"\", \"IT\", #1946-06-02, -3)\n  }");
    editing.assertSound();
    assertEquals(
        List.of(List.of("D", "DE", "", "1"), List.of("\"I\"", "IT", "1946-06-02", "-3")),
        views.grid(COUNTRIES).orElseThrow().rows());
    Editing.assertRefused("rank is integer", () -> views.setCell(COUNTRIES, 0, 3, "1)"));
    Editing.assertRefused("no row 3", () -> views.removeRow(COUNTRIES, 2));
  }

  @Test
  void theHierarchyHasChildrenUnderTheirParents() {
    ObjectNode customer = views.hierarchy().get(0);
    assertEquals(List.of("number"), customer.keys());
    assertEquals(List.of("line"), customer.children().get(0).delivers());
  }

  @Test
  void coverageCountsWhatIsMappedApprovedExcludedAndOpen() {
    editing.type("country = iso", "").type("land = LAND", "");
    assertEquals(
        List.of(
            "DELIVERY 4 1 0 [country]",
            "EXPORT 3 0 0 [land]",
            "DELIVERY 2 0 0 []",
            "EXPORT 1 0 0 []",
            "TABLE 3 0 1 [LAND]",
            "TABLE 2 0 0 []"),
        views.coverage().stream()
            .map(
                it ->
                    "%s %d %d %d %s"
                        .formatted(
                            it.role(),
                            it.mapped(),
                            it.approved(),
                            it.excluded(),
                            it.open().stream().map(CoverageRow.Gap::name).toList()))
            .toList());
  }

  @Test
  void lineageLeadsFromAColumnToATargetFieldAndBack() {
    editing.at("coun‸try: text(2)");
    assertEquals(
        "Customer.iso(Customer.land[isoOf](tidy.LAND(people.LAND)) Countries.iso[isoOf])",
        tree(views.lineage(editing.file, editing.caret).orElseThrow().sources()));
    editing.at("FU‸LL: text");
    assertEquals(
        "tidy.neat(Customer.name(party.name))",
        tree(views.lineage(editing.file, editing.caret).orElseThrow().targets()));
  }

  @Test
  void theOriginsOfAFieldAreTheEndsOfItsLineage() {
    Analysis analysis = new Workspace(Editing.SHOP).analysis();
    Structure party = analysis.maps().all().get(0).all(Structure.class).get(0);
    assertEquals(
        List.of("people.LAND", "Countries.iso"),
        new Lineage(analysis)
            .origins(Station.of(party.getFields().get(3))).stream().map(Station::label).toList());
  }

  private static String tree(List<LineageTree.Node> nodes) {
    return nodes.stream()
        .map(
            it ->
                it.label()
                    + (it.rules().isEmpty() ? "" : it.rules())
                    + (it.next().isEmpty() ? "" : "(" + tree(it.next()) + ")"))
        .collect(Collectors.joining(" "));
  }
}
