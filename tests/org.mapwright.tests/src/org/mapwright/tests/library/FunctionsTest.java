package org.mapwright.tests.library;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.mapwright.runtime.library.CheckDigits;
import org.mapwright.runtime.library.Functions;
import org.mapwright.runtime.library.Patterns;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;

class FunctionsTest {
  private static final Map<String, List<Object>> AWKWARD =
      Map.of(
          "text",
              List.of(
                  "",
                  " ",
                  "0",
                  "417",
                  "-1.5",
                  "1e99",
                  "a😀b",
                  "ß",
                  "(",
                  "a*",
                  "(a)|b",
                  "$1$",
                  "$9",
                  "yyyy",
                  "'",
                  "dd.MM.yyyy",
                  "31.01.2024",
                  "Y/N",
                  "0,00",
                  "7,3",
                  "9".repeat(1500),
                  "\0",
                  Character.toString(0xD800)),
          "integer",
              List.of(
                  0L,
                  1L,
                  -1L,
                  2L,
                  12L,
                  50L,
                  366L,
                  1000L,
                  -1000L,
                  4_000_000L,
                  1L << 31,
                  Long.MAX_VALUE,
                  Long.MIN_VALUE),
          "decimal",
              List.of(
                  BigDecimal.ZERO,
                  new BigDecimal("-1.50"),
                  BigDecimal.TEN,
                  new BigDecimal("9".repeat(1000)),
                  BigDecimal.valueOf(7, 1000)),
          "date",
              List.of(LocalDate.of(1, 1, 1), LocalDate.of(2024, 2, 29), LocalDate.of(9999, 12, 31)),
          "timestamp",
              List.of(
                  LocalDateTime.of(1, 1, 1, 0, 0), LocalDateTime.of(9999, 12, 31, 23, 59, 59, 1)));

  static List<Declaration> functions() {
    return Declaration.ALL;
  }

  @Test
  void eachPublicMethodIsDeclaredOnceAndInOneClass() {
    List<String> implemented =
        Functions.CLASSES.stream()
            .flatMap(
                owner ->
                    Arrays.stream(owner.getMethods())
                        .filter(method -> Modifier.isStatic(method.getModifiers()))
                        .map(Method::getName)
                        .distinct())
            .filter(name -> !name.equals("check"))
            .sorted()
            .toList();
    assertEquals(implemented, functions().stream().map(Declaration::name).sorted().toList());
  }

  @Test
  void theExamplesAreTrue(@TempDir Path project) throws IOException {
    functions().forEach(function -> assertFalse(function.examples().isEmpty(), function.name()));
    assertAllHold(
        functions().stream().flatMap(function -> function.examples().stream()).toList(), project);
  }

  private static void assertAllHold(List<String> conditions, Path project) throws IOException {
    List<String> failures = MapCalls.failures(conditions, project);
    for (int i = 0; i < conditions.size(); i++) {
      assertEquals("", failures.get(i), conditions.get(i));
    }
  }

  @ParameterizedTest
  @MethodSource("functions")
  void awkwardArgumentsGiveTheDeclaredTypeOrAFailure(Declaration function) {
    Random random = new Random(3);
    for (int round = 0; round < 300; round++) {
      String shared = random.nextBoolean() ? "integer" : "decimal";
      List<@Nullable Object> arguments = new ArrayList<>();
      for (String type : function.parameters()) {
        List<Object> pool =
            requireNonNull(AWKWARD.getOrDefault(type.replace("?", ""), AWKWARD.get(shared)));
        arguments.add(
            type.endsWith("?") && random.nextInt(4) == 0
                ? null
                : pool.get(random.nextInt(pool.size())));
      }
      try {
        assertDeclared(function, function.call(arguments));
      } catch (Failure failure) {
        assertTrue(function.raises() || failure.fault() != Fault.INVALID_VALUE);
        assertTrue(failure.describe("field").startsWith("field: "));
      }
    }
  }

  private static void assertDeclared(Declaration function, @Nullable Object result) {
    assertTrue(
        result == null
            ? function.result().endsWith("?")
            : Declaration.javaClass(function.result(), Number.class).isInstance(result));
    if (result instanceof LocalDate) {
      assertEquals(result, DataType.DATE.fit(result));
    }
  }

  @Test
  void edgeCasesHaveTheirKnownValues(@TempDir Path project) throws IOException {
    String cases =
        """
          length("a😀b") => 3
          right("a😀b", 2) => 😀b
          substring("😀a😀b", 3, 9223372036854775807) => 😀b
          padLeft("😀", 3, "😀") => 😀😀😀
          indexOf("😀a", "a") => 2
          replaceMatches("a😀", "", "-") => -a-😀-
          replaceMatches("aaa", "^a", "-") => -aa
          line("Featherstone Lane", 8, 2) => tone
          removeAccents("Łódź 한") => Lodz 한
          length(upper(repeat("ß", 1000))) => 2000
          length(trim(upper(repeat("ß", 600000)))) => 1200000
          matches(repeat("a", 200000), "(a+)+b") => false
          round(1250, -2) => 1300
          round(2, 2) => 2.00
          round(-0.004, 2) => 0.00
          movePoint(1.5, 3) => 1500
          nthRoot(2.25, 2, 0) => 2
          power(1.0035, 360, 4) => 3.5177
          toInteger("9007199254740993") => 9007199254740993
          readOverpunch("1}") => -10
          addDays(#1582-10-04, 6) => 1582-10-10
          addWeekdays(#2024-02-04, -1) => 2024-02-02
          addWeekdays(#2024-02-03, 6) => 2024-02-12
          addWeekdays(#2024-02-05, -1) => 2024-02-02
          yearsBetween(#2000-02-29, #2001-02-28) => 0
          formatDecimal(100, ",", ".") => 100
          mod97CheckDigits("370400440532013000DE") => 89
          verhoeffCheckDigit("123456789012") => 0
          passesLuhn("") => false
          passesMod97("1") => false
          """;
    assertAllHold(
        cases.lines().map(line -> "toText(" + line.replace(" => ", ") = \"") + '"').toList(),
        project);
  }

  @Test
  @Timeout(60)
  void troubleIsTheFittingFault(@TempDir Path project) throws IOException {
    String cases =
        """
          left("a", -1) => BAD_ARGUMENT
          substring("a", 0, 1) => BAD_ARGUMENT
          padLeft("a", 3, "ab") => BAD_ARGUMENT
          padLeft("a", 1000001, "0") => TOO_LONG
          replace(repeat("a", 2000), "a", repeat("b", 2000)) => TOO_LONG
          contains(repeat("a", 1000000), padRight("b", 500000, "a")) => BAD_ARGUMENT
          matches("a", trim("((a{1000}){1000}){1000}")) => BAD_ARGUMENT
          countMatches(repeat("a", 1000000), "a*b|a") => BAD_ARGUMENT
          extractGroup("a", "(a)", 2) => BAD_ARGUMENT
          abs(-9223372036854775808) => OVERFLOW
          div(-9223372036854775808, -1) => OVERFLOW
          mod(1.5, 0) => DIVISION_BY_ZERO
          wholeNumber(1.5) => WOULD_ROUND
          power(10, 1000, 0) => OVERFLOW
          addDays(#9999-12-31, 1) => OVERFLOW
          makeDate(2023, 2, 29) => but got invalid
          makeDate(4294969320, 1, 1) => but got invalid
          toInteger("1.5") => but got invalid
          toDecimal("12x") => but got invalid
          toDate("1", trim("nonsense")) => BAD_ARGUMENT
          required(nullIfEmpty("")) => MISSING_VALUE
          pseudonym("a", "") => BAD_ARGUMENT
          mod97CheckDigits("12 34") => BAD_ARGUMENT
          """;
    List<String[]> parts = cases.lines().map(line -> line.split(" => ", 2)).toList();
    List<String> failures =
        MapCalls.failures(parts.stream().map(part -> part[0] + " is not null").toList(), project);
    for (int i = 0; i < parts.size(); i++) {
      assertTrue(
          failures.get(i).contains(parts.get(i)[1]), parts.get(i)[0] + ": " + failures.get(i));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "matches|regex|(?=a)|RE2",
        "toDate|pattern|yyMMdd|since",
        "formatDate|pattern|YYYY|yyyy",
        "toBoolean|pattern|Y|Y/N",
        "readDecimal|pattern|#|0.00"
      })
  void aBadLiteralPatternIsRefusedWithItsRemedy(
      String function, String parameter, String literal, String remedy) {
    Exception refusal =
        assertThrows(
            IllegalArgumentException.class, () -> Patterns.check(function, parameter, literal));
    assertTrue(String.valueOf(refusal.getMessage()).contains(remedy));
  }

  @Test
  void mod97AgreesWithLongDivision() {
    Random random = new Random(97);
    for (int bits = 1; bits < 600; bits++) {
      String text = new BigInteger(bits, random).toString(36);
      int rest =
          new BigInteger(CheckDigits.lettersAsDigits(text) + CheckDigits.mod97CheckDigits(text))
              .mod(BigInteger.valueOf(97))
              .intValue();
      assertEquals(1, rest, text);
    }
  }
}
