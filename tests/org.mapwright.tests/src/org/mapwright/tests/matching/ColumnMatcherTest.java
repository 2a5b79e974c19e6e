package org.mapwright.tests.matching;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.mapwright.matching.CodeMatcher;
import org.mapwright.matching.ColumnMatcher;
import org.mapwright.matching.Field;
import org.mapwright.matching.Fields;
import org.mapwright.matching.Matches;
import org.mapwright.matching.TableMatcher;
import org.mapwright.runtime.drift.MatchRules;
import org.mapwright.runtime.drift.Threshold;
import org.mapwright.runtime.drift.Tolerance;
import org.mapwright.runtime.value.DataType;

class ColumnMatcherTest {
  private static final MatchRules REVIEW = MatchRules.NONE.forReview();

  private static Fields table(String names) {
    return Fields.named("", List.of(names.split(" ", -1)));
  }

  private static Fields table(Field... fields) {
    return new Fields("", List.of(fields));
  }

  private static MatchRules at(Threshold level) {
    return new MatchRules(level, Map.of(), List.of()).forReview();
  }

  private static MatchRules refusing(Tolerance tolerance) {
    return new MatchRules(Threshold.MINIMUM, Map.of(tolerance, false), List.of()).forReview();
  }

  private static MatchRules with(MatchRules.Sort sort, String source, String target) {
    return REVIEW.with(List.of(new MatchRules.Verdict(sort, "", source, target)));
  }

  private static String pairs(Matches matches) {
    return matches.pairs().stream()
        .map(pair -> pair.source().name() + ">" + pair.target().name())
        .sorted()
        .collect(Collectors.joining(" "));
  }

  private static String pairs(String source, String target, MatchRules rules) {
    return pairs(ColumnMatcher.match(table(source), table(target), rules));
  }

  @ParameterizedTest
  @CsvSource({
    "LAST_NAME, LastName, MAXIMUM, case and separators",
    "CUST_NO, customerNumber, MAXIMUM, spelled out",
    "CUSTNO, customer_number, MAXIMUM, spelled out",
    "DOB, DateOfBirth, MAXIMUM, spelled out",
    "Straße, STRASSE, MAXIMUM, case and separators",
    "Name, CustomerName, HIGH, both have 'name'",
    "EUR_USD, USD_EUR, HIGH, both have 'eur usd'",
    "ST, state, HIGH, both have 'state'",
    "town, city, HIGH, town means city",
    "Kundennummer, customer_id, HIGH, kunden means customer",
    "mrtgg, mortgage, HIGH, mrtgg abbreviates mortgage",
    "NtWrth, NetWorth, HIGH, letters left out",
    "BMI, body_mass_index, MEDIUM, initials",
    "Fotograf, Photograph, MEDIUM, sounds like",
    "size_cm, size, HIGH, both have 'size'",
    "owner_contact, owner_email, HIGH, contact takes in email",
    "county, count, MINIMUM, nothing in common",
    "START_DATE, END_DATE, MINIMUM, start is not end",
    "ADDRESS1, ADDRESS2, MINIMUM, 1 is not 2",
    "A1_11, A11_1, MINIMUM, ''",
    "colour, weight, MINIMUM, nothing in common"
  })
  void aPairReachesJustItsThresholdAndSaysWhy(
      String source, String target, Threshold level, String reason) {
    Matches matches = ColumnMatcher.match(table(source), table(target), at(level));
    assertEquals(1, matches.pairs().size());
    assertTrue(matches.pairs().get(0).reason().contains(reason), matches.pairs().get(0).reason());
    if (level != Threshold.MAXIMUM) {
      Threshold higher =
          source.equals("A1_11") ? Threshold.MAXIMUM : Threshold.values()[level.ordinal() + 1];
      assertEquals("", pairs(source, target, at(higher)));
    }
  }

  @Test
  void columnsWithoutAPartnerStayUnmatched() {
    Matches matches = ColumnMatcher.match(table("id colour"), table("ID weight"), REVIEW);
    assertEquals("id>ID", pairs(matches));
    assertEquals(
        List.of("nothing fills weight"),
        matches.breaches(refusing(Tolerance.MISSING_SOURCE_COLUMNS)));
    assertEquals(
        List.of("colour has no destination"),
        matches.breaches(refusing(Tolerance.MISSING_DESTINATION_COLUMNS)));
  }

  @Test
  void aSourceFillsNoTwoOpposites() {
    assertEquals("address>address_1", pairs("address", "address_1 address_2", REVIEW));
  }

  @Test
  void aNameThatEndsInAnEventIsThatOfADate() {
    assertEquals("STOP>end_date", pairs("STOP", "stop_reason end_date", REVIEW));
  }

  @Test
  void aNameMayListTheValuesOfItsPartner() {
    Fields target = table(new Field("channel", "", null, List.of("Retail", "Wholesale")));
    assertEquals(
        "Retail/Wholesale>channel",
        pairs(ColumnMatcher.match(table("Retail/Wholesale"), target, REVIEW)));
  }

  @Test
  void valuesAndDescriptionsPairWhatNamesDoNot() {
    List<String> towns = List.of("Leeds", "York", "Bath", "Hull");
    Fields source =
        table(
            new Field("F1", "", null, towns),
            new Field("F2", "", null, List.of("1", "2", "3")),
            new Field("F3", "The date of birth", null, List.of()));
    Fields target =
        table(
            new Field("home", "", null, towns),
            new Field("rank", "", null, List.of("1", "2", "3")),
            Field.named("birth_date"));
    assertEquals("F1>home F3>birth_date", pairs(ColumnMatcher.match(source, target, REVIEW)));
  }

  @Test
  void theSameValuesDoNotMakeAStartAnEnd() {
    List<String> days = List.of("2024-01-31", "2024-02-01", "2024-03-05");
    Fields source = table(new Field("START_DATE", "", DataType.DATE, days));
    Fields target = table(new Field("END_DATE", "", DataType.DATE, days));
    assertEquals("", pairs(ColumnMatcher.match(source, target, at(Threshold.LOW))));
  }

  @Test
  void acceptedPairsTeachNamesAndWords() {
    List<Map.Entry<String, String>> accepted =
        List.of(Map.entry("KUNNR", "party"), Map.entry("BUKRS_ID", "ledger_id"));
    assertEquals("", pairs("KUNNR BUKRS", "ledger party", REVIEW));
    assertEquals(
        "BUKRS>ledger KUNNR>party",
        pairs(ColumnMatcher.match(table("KUNNR BUKRS"), table("ledger party"), REVIEW, accepted)));
  }

  @Test
  void theBestAssignmentBeatsTheGreedyOne() {
    // Taking the first of the equally good pairs would leave bbb with nothing.
    List<Map.Entry<String, String>> accepted =
        List.of(Map.entry("aaa", "xxx"), Map.entry("aaa", "yyy"), Map.entry("bbb", "xxx"));
    assertEquals(
        "aaa>yyy bbb>xxx",
        pairs(ColumnMatcher.match(table("aaa bbb"), table("xxx yyy"), REVIEW, accepted)));
  }

  static Stream<Arguments> risks() {
    return Stream.of(
        Arguments.of(DataType.TEXT.sized(40), DataType.TEXT.sized(8), Tolerance.TRUNCATION),
        Arguments.of(
            DataType.DECIMAL.sized(9, 4), DataType.DECIMAL.sized(15, 2), Tolerance.TRUNCATION),
        Arguments.of(DataType.TIMESTAMP, DataType.DATE, Tolerance.TRUNCATION),
        Arguments.of(DataType.TEXT, DataType.DATE, Tolerance.UNCERTAIN_CONVERSION),
        Arguments.of(DataType.BOOLEAN, DataType.INTEGER, Tolerance.UNUSUAL_CONVERSION));
  }

  @ParameterizedTest
  @MethodSource("risks")
  void aRiskNeedsItsOwnToleranceAndNoOther(DataType from, DataType to, Tolerance needed) {
    for (Tolerance refused : Tolerance.values()) {
      Matches matches =
          ColumnMatcher.match(
              table(Field.typed("a", from)), table(Field.typed("a", to)), refusing(refused));
      assertEquals(refused == needed ? "" : "a>a", pairs(matches), refused.word());
    }
  }

  @Test
  void whatCannotBeConvertedIsNoPairAtAnyThresholdOrByAPin() {
    Matches matches =
        ColumnMatcher.match(
            table(Field.typed("a", DataType.DATE)),
            table(Field.typed("a", DataType.BOOLEAN)),
            at(Threshold.MINIMUM)
                .with(List.of(new MatchRules.Verdict(MatchRules.Sort.PIN, "", "a", "a"))));
    assertEquals("", pairs(matches));
    assertEquals(
        List.of("the pin a -> a is set aside: date to boolean cannot be converted"),
        matches.setAside());
  }

  @Test
  void equallyGoodPartnersAreAmbiguous() {
    MatchRules strict = refusing(Tolerance.AMBIGUOUS_NAMES);
    assertEquals("", pairs("LastName last-name", "LAST_NAME", strict));
    assertEquals("", pairs("phone", "home_phone work_phone", strict));
    assertEquals("LAST_NAME>LAST_NAME", pairs("LastName LAST_NAME", "LAST_NAME", strict));
    Matches allowed = ColumnMatcher.match(table("phone"), table("home_phone work_phone"), REVIEW);
    assertTrue(allowed.pairs().get(0).reason().contains("ambiguous"));
  }

  @Test
  void theRestIsMatchedAroundPinsAndWithoutWhatIsRuledOut() {
    assertEquals("city>city", pairs("city town", "city", REVIEW));
    assertEquals(
        "city>place town>city",
        pairs("city town", "city place", with(MatchRules.Sort.PIN, "city", "place")));
    assertEquals(
        "town>city", pairs("city town", "city", with(MatchRules.Sort.NEVER, "city", "city")));
    assertEquals("town>city", pairs("CITY town", "city", with(MatchRules.Sort.UNUSED, "city", "")));
  }

  @Test
  void tablesArePairedByNamesAndColumns() {
    List<Fields> sources =
        List.of(
            Fields.named("T001", List.of("CUST_NO", "LAST_NAME", "CITY")),
            Fields.named("orders", List.of("ID", "AMT")),
            Fields.named("log", List.of("line")));
    List<Fields> targets =
        List.of(
            Fields.named("order", List.of("id", "amount")),
            Fields.named("party", List.of("customer_number", "surname", "town")),
            Fields.named("rates", List.of("percent")));
    assertEquals(
        List.of("orders>order", "T001>party"),
        TableMatcher.match(sources, targets, REVIEW, List.of()).stream()
            .map(pair -> pair.source().table() + ">" + pair.target().table())
            .toList());
  }

  private static List<String> codes(
      Map<String, Long> counts, Map<String, String> known, String... allowed) {
    return CodeMatcher.propose(counts, known, List.of(allowed), Threshold.MEDIUM).stream()
        .map(row -> row.code() + ">" + row.target())
        .toList();
  }

  @Test
  void codesComeMostFrequentFirstAndADoubtfulOneGetsNoTranslation() {
    assertEquals(
        List.of("Germany>DE", "d >DE", "FRA>FR", "XY>null"),
        codes(
            Map.of("D", 99L, "Germany", 9L, "d ", 5L, "FRA", 2L, "XY", 1L),
            Map.of("D", "DE"),
            "DE",
            "FR"));
    assertEquals(
        List.of("S>SINGLE", "M>null", "007>7"),
        codes(
            Map.of("S", 3L, "M", 2L, "007", 1L),
            Map.of(),
            "SINGLE",
            "MARRIED",
            "MINOR",
            "7",
            "70"));
  }
}
