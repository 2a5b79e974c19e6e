package org.mapwright.tests.store;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.ShortNumbers;

class ShortNumbersTest {
  @Test
  void numbersOfEveryLengthComeBackAsTheyWent() {
    long[] numbers =
        LongStream.iterate(ShortNumbers.LARGEST, number -> number > 0, number -> number >> 1)
            .flatMap(number -> LongStream.of(number, -number, number / 2 + 1, ~(number / 2), 0))
            .toArray();
    Bytes bytes = new Bytes(0);
    LongStream.of(numbers).forEach(number -> ShortNumbers.put(bytes, number));
    ShortNumbers cursor = new ShortNumbers().over(bytes.room(Long.BYTES), 0, bytes.size());
    LongStream.of(numbers).forEach(number -> assertEquals(number, cursor.next()));
    assertFalse(cursor.hasNext());
  }

  @Test
  void aSmallNumberTakesOneByte() {
    assertEquals(2, ShortNumbers.put(ShortNumbers.put(new Bytes(0), 15), -16).size());
  }
}
