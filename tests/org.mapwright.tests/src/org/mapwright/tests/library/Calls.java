package org.mapwright.tests.library;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.library.Operators;

/** Evaluates nested calls on literals, so that cases can be written as a map would write them. */
final class Calls {
  private static final Pattern TOKEN = Pattern.compile("\"[^\"]*\"|[-#:.\\w]+|[()=]");

  private final Deque<String> tokens;

  private Calls(String source) {
    tokens = new ArrayDeque<>(TOKEN.matcher(source).results().map(MatchResult::group).toList());
  }

  static @Nullable Object evaluate(String source) {
    Calls calls = new Calls(source);
    Object value = calls.value();
    return calls.skip("=") ? Operators.equal(value, calls.value()) : value;
  }

  private boolean skip(String token) {
    return token.equals(tokens.peek()) && tokens.remove(token);
  }

  private @Nullable Object value() {
    String token = tokens.pop();
    if (token.equals("not")) {
      return Objects.equals(value(), false);
    }
    if (!skip("(")) {
      return literal(token);
    }
    List<@Nullable Object> arguments = new ArrayList<>();
    while (!skip(")")) {
      arguments.add(value());
    }
    return Declaration.named(token).call(arguments);
  }

  private static @Nullable Object literal(String token) {
    return switch (token.charAt(0)) {
      case '"' -> token.substring(1, token.length() - 1);
      case '#' ->
          token.contains("T")
              ? LocalDateTime.parse(token.substring(1))
              : LocalDate.parse(token.substring(1));
      case 'n' -> null;
      case 't', 'f' -> Boolean.valueOf(token);
      default -> token.contains(".") ? new BigDecimal(token) : (Object) Long.valueOf(token);
    };
  }
}
