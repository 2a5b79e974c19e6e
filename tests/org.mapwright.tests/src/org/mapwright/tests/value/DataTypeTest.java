package org.mapwright.tests.value;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.math.BigDecimal;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;

class DataTypeTest {
  private static final DataType AMOUNT = DataType.DECIMAL.sized(5, 2);

  private static Fault fault(DataType type, @Nullable Object value) {
    return assertThrows(Failure.class, () -> type.fit(value)).fault();
  }

  @Test
  void textIsNeverCutAndIsCountedInCodePoints() {
    assertEquals(Fault.TOO_LONG, fault(DataType.TEXT.sized(8), "Featherstone"));
    assertEquals("😀😀", DataType.TEXT.sized(2).fit("😀😀"));
  }

  @Test
  void aDecimalChangesOnlyInItsTrailingZeros() {
    assertEquals(new BigDecimal("999.90"), AMOUNT.fit(new BigDecimal("999.9000")));
    assertEquals(new BigDecimal("0.00"), DataType.DECIMAL.sized(2, 2).fit(BigDecimal.ZERO));
    assertEquals(Fault.WOULD_ROUND, fault(AMOUNT, new BigDecimal("19.995")));
    assertEquals(Fault.OVERFLOW, fault(AMOUNT, new BigDecimal("1E+3")));
  }

  @Test
  void integersAndDatesKeepToTheirRanges() {
    assertEquals(-999L, DataType.INTEGER.sized(3).fit(-999L));
    assertEquals(Fault.OVERFLOW, fault(DataType.INTEGER.sized(3), 1000L));
    assertEquals(Fault.OVERFLOW, fault(DataType.DATE, LocalDate.of(10_000, 1, 1)));
  }

  @Test
  void onlyAnOptionalTypeTakesNull() {
    assertNull(AMOUNT.optional().fit(null));
    assertEquals(Fault.MISSING_VALUE, fault(AMOUNT, null));
  }
}
