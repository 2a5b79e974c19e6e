package org.mapwright.runtime.library;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Computing a check digit fails on a foreign character; testing one answers no. */
public final class CheckDigits {
  private static final int HIGHEST_WEIGHT = 9999;
  private static final int[] VERHOEFF_STEP = {1, 5, 7, 6, 2, 8, 3, 0, 9, 4};
  private static final List<String> TWO_DIGITS =
      IntStream.range(100, 200).mapToObj(n -> Integer.toString(n).substring(1)).toList();

  private CheckDigits() {}

  /** 0 to 9 for digits, 10 to 35 for letters, else -1. Only ASCII counts. */
  private static int worth(int c) {
    return c < 0x80 ? Character.digit(c, 36) : -1;
  }

  private static boolean isDigits(String value) {
    return !value.isEmpty() && value.chars().allMatch(c -> c >= '0' && c <= '9');
  }

  private static int[] digits(String function, String value) {
    if (!isDigits(value)) {
      throw Limits.badArgument(function, value);
    }
    return value.chars().map(c -> c - '0').toArray();
  }

  private static boolean passes(String value, UnaryOperator<String> checkDigit) {
    String body = value.substring(0, Math.max(0, value.length() - 1));
    return isDigits(body) && value.endsWith(checkDigit.apply(body));
  }

  public static String mod97CheckDigits(String value) {
    int digits = mod97(value, value.length());
    if (digits < 0) {
      throw Limits.badArgument("mod97CheckDigits", value);
    }
    return TWO_DIGITS.get(digits);
  }

  public static Boolean passesMod97(String value) {
    int digits = mod97(value, value.length() - 2);
    return digits >= 0 && value.endsWith(TWO_DIGITS.get(digits));
  }

  /** The check digits for the start of the text, or -1 if there are none. */
  private static int mod97(String value, int length) {
    long rest = 0;
    for (int at = 0; at < length; at++) {
      int worth = worth(value.charAt(at));
      if (worth < 0) {
        return -1;
      }
      rest = rest * (worth < 10 ? 10 : 100) + worth;
      // Division is slow, so it waits until the next step could overflow.
      if (rest >= Long.MAX_VALUE / 1000) {
        rest %= 97;
      }
    }
    return length <= 0 ? -1 : (int) (98 - rest * 100 % 97);
  }

  public static String luhnCheckDigit(String value) {
    int[] digits = digits("luhnCheckDigit", value);
    int sum = 0;
    for (int place = 0; place < digits.length; place++) {
      int product = digits[digits.length - 1 - place] * (2 - place % 2);
      sum += product / 10 + product % 10;
    }
    return Integer.toString(Math.floorMod(-sum, 10));
  }

  public static Boolean passesLuhn(String value) {
    return passes(value, CheckDigits::luhnCheckDigit);
  }

  public static String mod11CheckDigit(String value, Long highestWeight) {
    int cycle = Limits.between("mod11CheckDigit", highestWeight, 2, HIGHEST_WEIGHT) - 1;
    int[] digits = digits("mod11CheckDigit", value);
    long sum = 0;
    for (int place = 0; place < digits.length; place++) {
      sum += digits[digits.length - 1 - place] * (2L + place % cycle);
    }
    int digit = Math.floorMod(-sum, 11);
    return digit == 10 ? "X" : Integer.toString(digit);
  }

  public static Boolean passesMod11(String value, Long highestWeight) {
    return passes(value, body -> mod11CheckDigit(body, highestWeight));
  }

  public static String verhoeffCheckDigit(String value) {
    int[] digits = digits("verhoeffCheckDigit", value);
    int product = 0;
    for (int place = 1; place <= digits.length; place++) {
      int digit = digits[digits.length - place];
      for (int step = 0; step < place % 8; step++) {
        digit = VERHOEFF_STEP[digit];
      }
      product = dihedral(product, digit);
    }
    return Integer.toString(product < 5 ? (5 - product) % 5 : product);
  }

  /** Composes two symmetries of a pentagon: 0 to 4 turn it, and 5 to 9 mirror it. */
  private static int dihedral(int a, int b) {
    int turn = Math.floorMod(a < 5 ? a + b : a - b, 5);
    return (a < 5) == (b < 5) ? turn : turn + 5;
  }

  public static Boolean passesVerhoeff(String value) {
    return passes(value, CheckDigits::verhoeffCheckDigit);
  }

  public static Long weightedSum(String value, String weights) {
    int[] digits = digits("weightedSum", value);
    int[] factors;
    try {
      factors =
          Arrays.stream(weights.split(",", -1))
              .map(Texts::trim)
              .mapToInt(Short::parseShort)
              .toArray();
    } catch (NumberFormatException e) {
      throw Limits.badArgument("weightedSum", weights);
    }
    return IntStream.range(0, digits.length)
        .mapToLong(at -> (long) digits[at] * factors[at % factors.length])
        .sum();
  }

  public static String lettersAsDigits(String value) {
    StringBuilder digits = new StringBuilder();
    for (int at = 0; at < value.length(); at++) {
      char c = value.charAt(at);
      digits.append(worth(c) < 0 ? String.valueOf(c) : Integer.toString(worth(c)));
    }
    return Limits.grown(value, digits);
  }
}
