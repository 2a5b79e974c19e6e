package org.mapwright.tests.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.library.Functions;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Values;

/** A function as {@code functions.mw} declares it, read without the compiler. */
record Declaration(
    String name,
    List<String> parameters,
    String result,
    boolean raises,
    @Nullable String sql,
    List<String> examples) {
  private static final Pattern FUNCTION =
      Pattern.compile(
          "(?s)/\\*\\*(.*?)\\*/\\s*function (\\w+)\\((.*?)\\): (\\w+\\??)(?: within \\w+)?"
              + "( raises invalid)?(?:\\s+sql \"(.*?)\")?");
  private static final Pattern EXAMPLE = Pattern.compile("Example: `(.*?)`");

  static final List<Declaration> ALL = read();

  private static List<Declaration> read() {
    try (InputStream in =
        Declaration.class.getResourceAsStream("/org/mapwright/language/functions.mw")) {
      return FUNCTION
          .matcher(new String(requireNonNull(in).readAllBytes(), UTF_8))
          .results()
          .map(Declaration::of)
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Declaration of(MatchResult match) {
    return new Declaration(
        match.group(2),
        Arrays.stream(match.group(3).split(", ", -1))
            .map(p -> p.substring(p.indexOf(' ') + 1))
            .toList(),
        match.group(4),
        match.group(5) != null,
        match.group(6),
        EXAMPLE.matcher(match.group(1)).results().map(example -> example.group(1)).toList());
  }

  static Declaration named(String name) {
    return ALL.stream().filter(function -> function.name.equals(name)).findFirst().orElseThrow();
  }

  static Class<?> javaClass(String type, Class<?> number) {
    return switch (type.replace("?", "")) {
      case "any" -> Object.class;
      case "number" -> number;
      default -> Kind.valueOf(type.replace("?", "").toUpperCase(Locale.ROOT)).javaClass();
    };
  }

  Method method(Class<?> number) {
    Class<?>[] types =
        parameters.stream().map(type -> javaClass(type, number)).toArray(Class<?>[]::new);
    return Functions.CLASSES.stream()
        .flatMap(owner -> Arrays.stream(owner.getMethods()))
        .filter(
            method ->
                method.getName().equals(name) && Arrays.equals(method.getParameterTypes(), types))
        .findFirst()
        .orElseThrow();
  }

  /** Calls the function as generated code would. */
  @Nullable Object call(List<@Nullable Object> arguments) {
    Method method =
        method(
            arguments.stream().anyMatch(BigDecimal.class::isInstance)
                ? BigDecimal.class
                : Long.class);
    @Nullable Object[] values = new Object[arguments.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = widen(arguments.get(i), method.getParameterTypes()[i]);
      if (values[i] == null && !parameters.get(i).endsWith("?")) {
        return null;
      }
    }
    try {
      return method.invoke(null, values);
    } catch (InvocationTargetException e) {
      throw e.getCause() instanceof Failure failure
          ? failure
          : new IllegalStateException(name + Values.tuple(arguments), e);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  private static @Nullable Object widen(@Nullable Object value, Class<?> type) {
    if (value instanceof Long whole && type == BigDecimal.class) {
      return BigDecimal.valueOf(whole);
    }
    return value instanceof LocalDate date && type == LocalDateTime.class
        ? date.atStartOfDay()
        : value;
  }

  @Override
  public String toString() {
    return name;
  }
}
