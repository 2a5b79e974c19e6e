package org.mapwright.tests.value;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Random;
import java.util.TimeZone;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mapwright.runtime.library.Conversions;
import org.mapwright.runtime.library.Letters;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Values;

class FormatTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          TEXT|''|00417|00417
          TEXT|''|000|000
          DECIMAL|''|19.995|19.995
          DECIMAL|''|7.2E7|72000000
          INTEGER|''|9007199254740993|9007199254740993
          INTEGER|''|-9223372036854775808|-9223372036854775808
          DECIMAL|sapGerFloat|1.234,56-|-1234.56
          DATE|sapGerDate|00000000|
          DATE|sapGerDate|31.01.2024|2024-01-31
          DATE|''|1753-01-01|1753-01-01
          DATE|''|1582-10-10|1582-10-10
          DATE|''|9999-12-31|9999-12-31
          DATE|yyMMdd since 1930|290101|2029-01-01
          DATE|dd-MMM-yyyy|1-JAN-2024|2024-01-01
          DATE|yyyy😀MM😀dd|2024😀01😀31|2024-01-31
          TIMESTAMP|''|2024-03-31 02:30|2024-03-31T02:30:00
          BOOLEAN|X/|''|false
          """)
  void readsWhatIsWritten(Kind kind, String pattern, String text, @Nullable String expected) {
    Object value = Format.of(kind, pattern).read(text);
    assertEquals(expected, value == null ? null : Values.text(value));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          DECIMAL|''|12x|INVALID_VALUE
          DECIMAL|''|-1-|INVALID_VALUE
          DECIMAL|''|1,5|INVALID_VALUE
          DECIMAL|sapGerFloat|1.5|INVALID_VALUE
          INTEGER|''|1.23457E+11|INVALID_VALUE
          INTEGER|''|1.5|WOULD_ROUND
          INTEGER|''|9223372036854775808|OVERFLOW
          DATE|''|2023-02-29|INVALID_VALUE
          DATE|''|0000-01-01|INVALID_VALUE
          DATE|''|2024-01-31 10:00|INVALID_VALUE
          DATE|yyMMdd since 9990|050101|INVALID_VALUE
          """)
  void neverGuesses(Kind kind, String pattern, String text, Fault fault) {
    assertEquals(
        fault, assertThrows(Failure.class, () -> Format.of(kind, pattern).read(text)).fault());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"yyMMdd", "yyyy-mm-dd", "yyyyMMdd hh:mm", "yyyyMMdd HH:ss", "yyyyMMdd HH:mm.SSS"})
  void refusesAPatternThatWouldLoseSomething(String pattern) {
    assertThrows(IllegalArgumentException.class, () -> Format.of(Kind.TIMESTAMP, pattern));
  }

  @ParameterizedTest
  @ValueSource(strings = {"de-DE", "tr-TR", "en-US"})
  void ignoresTheMachinesLocaleAndZone(String tag) {
    Locale locale = Locale.getDefault();
    TimeZone zone = TimeZone.getDefault();
    try {
      Locale.setDefault(Locale.forLanguageTag(tag));
      TimeZone.setDefault(TimeZone.getTimeZone("Europe/Berlin"));
      assertEquals("310.50", Values.text(Format.of(Kind.DECIMAL, "").read("310.50")));
      assertEquals("I", Letters.upper("i"));
      // The tag makes a pattern that no cache has seen.
      assertEquals(
          "2024-03-31T02:30:00",
          Values.text(
              Format.of(Kind.TIMESTAMP, "'" + tag + "' d MMM yyyy HH:mm")
                  .read(tag + " 31 Mar 2024 02:30")));
    } finally {
      Locale.setDefault(locale);
      TimeZone.setDefault(zone);
    }
  }

  @Test
  void numbersAgreeWithBigDecimal() {
    Random random = new Random(1);
    for (int round = 0; round < 20_000; round++) {
      BigDecimal size =
          new BigDecimal(new BigInteger(random.nextInt(100), random), random.nextInt(22));
      BigDecimal number = random.nextBoolean() ? size : size.negate();
      assertEquals(number, Format.of(Kind.DECIMAL, "").read(number.toPlainString()));
      assertEquals(
          number,
          Format.of(Kind.DECIMAL, Format.SAP_NUMBER)
              .read(Conversions.formatDecimal(size, ",", ".") + (number.signum() < 0 ? "-" : "")));
    }
  }

  @Test
  void noiseIsReadAsBigDecimalReadsItOrIsRefused() {
    Random random = new Random(2);
    for (int round = 0; round < 50_000; round++) {
      String text =
          random
              .ints(1 + random.nextInt(6), 0, 9)
              .mapToObj(at -> "0159.,-+e".substring(at, at + 1))
              .collect(Collectors.joining());
      try {
        Object read = Format.of(Kind.DECIMAL, "").read(text);
        assertEquals(
            new BigDecimal(text.replaceFirst("(.*)([-+])$", "$2$1")).stripTrailingZeros(),
            Values.normal(read),
            text);
      } catch (Failure failure) {
        assertEquals(Fault.INVALID_VALUE, failure.fault());
      }
    }
  }
}
