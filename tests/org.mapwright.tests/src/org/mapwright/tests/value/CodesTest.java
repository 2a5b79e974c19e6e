package org.mapwright.tests.value;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.mapwright.runtime.output.CsvBuffer;
import org.mapwright.runtime.value.Codes;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Values;

/** A code stands for its value in all that is done with it. */
class CodesTest {
  private final Random random = new Random(3);

  private Object any(Kind kind) {
    long number = random.nextLong() >> random.nextInt(5, Long.SIZE);
    LocalDate date = LocalDate.of(1, 1, 1).plusDays(random.nextInt(3_652_059));
    return switch (kind) {
      case DECIMAL -> BigDecimal.valueOf(number, 2);
      case DATE -> date;
      case TIMESTAMP -> date.atStartOfDay().plusSeconds(random.nextInt(86_400));
      default -> number;
    };
  }

  @ParameterizedTest
  @EnumSource(names = {"INTEGER", "DECIMAL", "DATE", "TIMESTAMP"})
  void itHasTheOrderAndTheSpellingOfItsValue(Kind kind) {
    byte[] out = new byte[64];
    for (int i = 0; i < 20_000; i++) {
      Object value = any(kind);
      Object other = any(kind);
      long code = Codes.of(value);
      assertEquals(value, Codes.value(kind, code));
      assertEquals(
          Integer.signum(Values.compare(value, other)), Long.signum(code - Codes.of(other)));
      assertEquals(
          Values.text(value), new String(out, 0, CsvBuffer.coded(kind, code, out, 0), UTF_8));
    }
  }

  @Test
  void aTimestampIsReadJustIfTheCalendarHasIt() {
    Format format = Format.of(Kind.TIMESTAMP, "dd.MM.yyyy HH:mm:ss");
    for (int i = 0; i < 40_000; i++) {
      int year = random.nextBoolean() ? 100 * random.nextInt(1, 100) : random.nextInt(1, 10_000);
      int[] parts = {
        random.nextInt(33),
        random.nextInt(14),
        random.nextInt(25),
        random.nextInt(61),
        random.nextInt(61)
      };
      String text =
          String.format(
              Locale.ROOT,
              "%02d.%02d.%04d %02d:%02d:%02d",
              parts[0],
              parts[1],
              year,
              parts[2],
              parts[3],
              parts[4]);
      assertEquals(code(year, parts), format.code(text.getBytes(UTF_8), 0, text.length()), text);
    }
  }

  private static long code(int year, int[] parts) {
    try {
      return Codes.of(LocalDateTime.of(year, parts[1], parts[0], parts[2], parts[3], parts[4]));
    } catch (DateTimeException e) {
      return Codes.UNUSUAL;
    }
  }

  @Test
  void aValueThatACodeWouldCutHasNone() {
    assertEquals(150, Codes.of(new BigDecimal("1.5000")));
    assertFalse(Codes.isUsual(Codes.of(new BigDecimal("1.505"))));
    assertFalse(Codes.isUsual(Codes.of(new BigDecimal("1E+16"))));
    assertFalse(Codes.isUsual(Codes.of(Long.MAX_VALUE)));
    assertFalse(Codes.isUsual(Codes.of(LocalDateTime.parse("2024-01-01T00:00:00.001"))));
  }

  @Test
  void aLimitLetsPassWhatItsTypeHoldsAsItIs() {
    long limit = Codes.limit(new DataType(Kind.DECIMAL, 5, 2, false));
    assertTrue(Codes.isWithin(-99_999, limit));
    assertFalse(Codes.isWithin(100_000, limit));
    assertFalse(Codes.isWithin(Codes.NULL, limit));
    assertFalse(Codes.isWithin(0, Codes.limit(new DataType(Kind.DECIMAL, 5, 3, false))));
  }
}
