package org.mapwright.tests.value;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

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
  /** A blank after a number takes it the long way, past all that reads many digits at once. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "DECIMAL|sapGerFloat",
        "DECIMAL|''",
        "DECIMAL|#,##0.00",
        "DECIMAL|# ##0,00",
        "INTEGER|''"
      })
  void shortNumbersReadAsAllOthersDo(Kind kind, String pattern) {
    Format format = Format.of(kind, pattern);
    Random random = new Random(7);
    int numbers = 0;
    for (int i = 0; i < 40_000; i++) {
      String text = almostAnAmount(random);
      String value = outcome(format, text);
      assertEquals(outcome(format, text + " "), value, text);
      numbers += value.equals("INVALID_VALUE") ? 0 : 1;
    }
    assertTrue(numbers > 500, numbers + " numbers");
  }

  private static String almostAnAmount(Random random) {
    StringBuilder text = new StringBuilder();
    random.ints(1 + random.nextInt(random.nextBoolean() ? 9 : 18), 0, 10).forEach(text::append);
    for (int place : new int[] {2, 6}) {
      if (text.length() >= place && random.nextInt(4) > 0) {
        text.insert(text.length() - place, ".,., ".charAt(random.nextInt(5)));
      }
    }
    text.insert(0, random.nextInt(4) == 0 ? "-" : "").append(random.nextInt(4) == 0 ? "-" : "");
    if (random.nextInt(8) == 0) {
      text.setCharAt(random.nextInt(text.length()), "/:-+ä.,0".charAt(random.nextInt(8)));
    }
    return text.toString();
  }

  private static String outcome(Format format, String text) {
    byte[] record = ("123456789" + text).getBytes(UTF_8);
    try {
      return Values.text(format.read(record, 9, record.length));
    } catch (Failure failure) {
      return failure.fault().name();
    }
  }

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
