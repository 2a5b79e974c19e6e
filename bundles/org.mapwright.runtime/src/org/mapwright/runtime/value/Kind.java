package org.mapwright.runtime.value;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Locale;

/** The six kinds of value, and the Java class that holds each. */
public enum Kind {
  TEXT(String.class),
  INTEGER(Long.class),
  DECIMAL(BigDecimal.class),
  DATE(LocalDate.class),
  TIMESTAMP(LocalDateTime.class),
  BOOLEAN(Boolean.class);

  private final Class<?> javaClass;

  Kind(Class<?> javaClass) {
    this.javaClass = javaClass;
  }

  public Class<?> javaClass() {
    return javaClass;
  }

  /** The name that a map uses. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
