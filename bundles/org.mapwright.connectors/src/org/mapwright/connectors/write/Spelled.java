package org.mapwright.connectors.write;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.FileLayout;
import org.mapwright.runtime.engine.OutputFormat;
import org.mapwright.runtime.value.DatePattern;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;

/** Spells the values of a field in the pattern that a job gives for their kind. */
@FunctionalInterface
interface Spelled {
  /**
   * Respells a cell that is in the standard spelling.
   *
   * @throws Failure if the pattern would lose some of the value
   */
  String apply(String cell);

  /** Null if the job gives no pattern. */
  static @Nullable Spelled of(FileLayout.Field field, OutputFormat output) {
    Kind kind = field.type().kind();
    String pattern = output.pattern(kind);
    if (pattern.isEmpty()) {
      return null;
    }
    Format format = Format.of(kind, pattern);
    if (kind == Kind.DECIMAL) {
      return cell -> format.spell(new BigDecimal(cell));
    }
    Format standard = Format.of(kind, Format.STANDARD);
    DateTimeFormatter printer = DatePattern.printer(pattern);
    return cell -> {
      Object value = requireNonNull(standard.read(cell));
      String text =
          printer.format(
              value instanceof LocalDate day ? day.atStartOfDay() : (LocalDateTime) value);
      if (!readsAs(format, text, value)) {
        throw new Failure(Fault.UNWRITABLE, field.name(), cell, pattern);
      }
      return text;
    };
  }

  private static boolean readsAs(Format format, String text, Object value) {
    try {
      return value.equals(format.read(text));
    } catch (Failure unreadable) {
      return false; // Such as the 29th of February, put into another century.
    }
  }
}
