package org.mapwright.tests.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.mapwright.runtime.output.CsvBuffer;
import org.mapwright.runtime.store.Bytes;

/** The writer's own arithmetic for digits, against the JDK's. */
class CsvBufferTest {
  private static String line(@Nullable Object... cells) {
    Bytes bytes = new CsvBuffer(0).row(Arrays.asList(cells)).bytes();
    return new String(bytes.array(), 0, bytes.size(), UTF_8);
  }

  @Test
  void numbersAndDatesAreSpelledAsTheJdkSpellsThem() {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 50_000; i++) {
      long number = random.nextLong() >> random.nextInt(Long.SIZE);
      BigDecimal decimal = BigDecimal.valueOf(number, random.nextInt(-2, 12));
      LocalDate date = LocalDate.of(1, 1, 1).plusDays(random.nextInt(3_652_059));
      assertEquals(
          number + "," + decimal.toPlainString() + "," + date + "\n", line(number, decimal, date));
    }
    assertEquals(
        "-9223372036854775808,100000000,0,0.00,-0.05\n",
        line(Long.MIN_VALUE, 100_000_000L, 0L, new BigDecimal("0.00"), new BigDecimal("-0.05")));
  }

  @Test
  void aTextThatIsRememberedIsWrittenAsItWasTheFirstTime() {
    // The first two have the same hash.
    List<String> texts =
        List.of("Aa", "BB", "", "a,b", "Zoë", "x".repeat(31), "ë".repeat(16), "\"".repeat(14));
    SplittableRandom random = new SplittableRandom(1);
    CsvBuffer buffer = new CsvBuffer(0);
    StringBuilder expected = new StringBuilder();
    for (int i = 0; i < 20_000; i++) {
      String text = texts.get(random.nextInt(texts.size()));
      buffer.row(List.of(text, 7L));
      expected.append(line(text, 7L));
    }
    assertEquals(expected.toString(), new String(buffer.bytes().toArray(), UTF_8));
  }

  @Test
  void textIsQuotedOnlyWhereItMustBeAndNullStaysApartFromEmpty() {
    assertEquals(
        "Zoë,,\"\",\"a,b\",\"6\"\" pipe\",\"x\ny\",€𝄞\n",
        line("Zoë", null, "", "a,b", "6\" pipe", "x\ny", "€𝄞"));
    String wide = "é".repeat(10_000);
    assertEquals(wide + ",1," + wide + "\n", line(wide, 1L, wide));
  }
}
