package org.mapwright.tests.library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.mapwright.runtime.library.Aggregates;
import org.mapwright.runtime.library.Operators;
import org.mapwright.runtime.library.Rounding;
import org.mapwright.runtime.library.Running;
import org.mapwright.runtime.library.Texts;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;

class OperatorsTest {
  private static final BigDecimal THREE = BigDecimal.valueOf(3);

  private static Fault fault(Supplier<@Nullable Object> work) {
    return assertThrows(Failure.class, work::get).fault();
  }

  @Test
  void integersAreExactOrOverflow() {
    assertEquals(9007199254740993L, Operators.add(9007199254740992L, 1L));
    assertEquals(Fault.OVERFLOW, fault(() -> Operators.multiply(Long.MAX_VALUE, 2L)));
    assertEquals(Fault.OVERFLOW, fault(() -> Operators.negate(Long.MIN_VALUE)));
    assertNull(Operators.subtract(null, 1L));
  }

  @Test
  void decimalsAreExactOrFail() {
    BigDecimal large = BigDecimal.TEN.pow(600);
    assertEquals(new BigDecimal("30"), Operators.divide(THREE, new BigDecimal("0.1")));
    assertEquals(Fault.OVERFLOW, fault(() -> Operators.multiply(large, large)));
    assertEquals(Fault.WOULD_ROUND, fault(() -> Operators.divide(BigDecimal.ONE, THREE)));
    assertEquals(Fault.DIVISION_BY_ZERO, fault(() -> Operators.divide(THREE, BigDecimal.ZERO)));
  }

  @Test
  void aQuotientIsRoundedOnce() {
    assertEquals(new BigDecimal("3.34"), Rounding.roundUp(BigDecimal.TEN, THREE, 2L));
    assertEquals(Fault.DIVISION_BY_ZERO, fault(() -> Rounding.round(THREE, BigDecimal.ZERO, 2L)));
  }

  @Test
  void nullEqualsNullAndHasNoOrder() {
    assertTrue(Operators.equal(null, null));
    assertFalse(Operators.lessOrEqual(null, null));
    assertTrue(Operators.among(3L, null, new BigDecimal("3.00")));
    assertTrue(Operators.less(2L, THREE));
  }

  @Test
  void aggregatesOfNothingAreZeroOrNull() {
    assertEquals(BigDecimal.ZERO, Aggregates.sum(List.of()));
    assertEquals(0L, Aggregates.sumOfIntegers(List.of()));
    assertNull(Aggregates.max(List.of()));
    assertNull(Aggregates.avg(List.of(), 2L));
    assertTrue(Aggregates.all(List.of()));
    assertFalse(Aggregates.any(List.of()));
    assertEquals("", Aggregates.list(List.of(), ", "));
  }

  @Test
  void aggregatesSkipNullsAndCountNumbersByValue() {
    assertEquals(List.of("a"), Aggregates.each(List.of("", "a"), Texts::nullIfEmpty));
    assertEquals(1L, Aggregates.countDistinct(List.of(THREE, new BigDecimal("3.0"))));
    assertEquals(new BigDecimal("-1.67"), Aggregates.avg(List.of(-1L, -2L, -2L), 2L));
    assertEquals(Long.MAX_VALUE, Aggregates.sumOfIntegers(List.of(Long.MAX_VALUE, 1L, -1L)));
  }

  @Test
  void runningAggregatesSkipNulls() {
    assertEquals(0L, Running.sum((Long) null, null));
    assertEquals(THREE, Running.sum(null, THREE));
    assertEquals("a", Running.min("a", null));
    assertEquals("b", Running.max("a", "b"));
    assertEquals("a", Running.last("a", null));
    assertEquals(1L, Running.count(Running.count(null, "a"), null));
  }
}
