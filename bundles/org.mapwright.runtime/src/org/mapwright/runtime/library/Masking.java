package org.mapwright.runtime.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.re2j.Pattern;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.util.HexFormat;
import java.util.UUID;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;

/** Hashes, and stand-ins for personal data that are the same in every run. */
public final class Masking {
  private static final Pattern UUID_SPELLING =
      Pattern.compile("(?i)[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}");
  private static final UUID NIL = new UUID(0, 0);
  private static final int LONGEST_SHIFT = 36_500;

  private Masking() {}

  public static String sha256(String value) {
    return DigestUtils.sha256Hex(value);
  }

  public static String md5(String value) {
    return DigestUtils.md5Hex(value);
  }

  public static String uuid(String namespace, String name) {
    UUID space =
        UUID_SPELLING.matches(namespace) ? UUID.fromString(namespace) : version5(NIL, namespace);
    return version5(space, name).toString();
  }

  private static UUID version5(UUID namespace, String name) {
    byte[] utf8 = name.getBytes(UTF_8);
    ByteBuffer input = ByteBuffer.allocate(16 + utf8.length);
    input.putLong(namespace.getMostSignificantBits()).putLong(namespace.getLeastSignificantBits());
    ByteBuffer hash = ByteBuffer.wrap(DigestUtils.sha1(input.put(utf8).array()));
    long versioned = (hash.getLong() & ~0xF000L) | 0x5000L;
    return new UUID(versioned, (hash.getLong() & ~(1L << 62)) | (1L << 63));
  }

  private static byte[] keyed(String function, String value, String secret) {
    if (secret.isEmpty()) {
      throw Limits.badArgument(function, secret);
    }
    return new HmacUtils(HmacAlgorithms.HMAC_SHA_256, secret).hmac(value);
  }

  private static long below(long limit, byte[] hash) {
    return new BigInteger(1, hash).mod(BigInteger.valueOf(limit)).longValue();
  }

  public static String pseudonym(String value, String secret) {
    return HexFormat.of().formatHex(keyed("pseudonym", value, secret));
  }

  public static Long pseudonymNumber(String value, String secret, Long limit) {
    if (limit < 1) {
      throw Limits.badArgument("pseudonymNumber", limit);
    }
    return below(limit, keyed("pseudonymNumber", value, secret));
  }

  public static String scramble(String value, String secret) {
    // The prefix keeps a value's pseudonym, which may be published, from giving this stream away.
    byte[] seed = keyed("scramble", "scramble\0" + value, secret);
    ByteBuffer counter = ByteBuffer.allocate(Integer.BYTES + seed.length).put(Integer.BYTES, seed);
    ByteBuffer stream = ByteBuffer.allocate(0);
    StringBuilder result = new StringBuilder(value.length());
    for (int c : value.codePoints().toArray()) {
      if (!stream.hasRemaining()) {
        stream = ByteBuffer.wrap(DigestUtils.sha256(counter.putInt(0, result.length()).array()));
      }
      result.appendCodePoint(standIn(c, stream.getChar()));
    }
    return result.toString();
  }

  private static int standIn(int c, int random) {
    if (Character.isDigit(c)) {
      return '0' + random % 10;
    }
    if (Character.isLetter(c)) {
      return (Character.isUpperCase(c) ? 'A' : 'a') + random % 26;
    }
    return c;
  }

  public static LocalDate shiftDate(LocalDate value, String subject, String secret, Long days) {
    long most = Limits.between("shiftDate", days, 0, LONGEST_SHIFT);
    // The prefix keeps the subject's pseudonym from giving the shift away.
    byte[] hash = keyed("shiftDate", "shiftDate\0" + subject, secret);
    return Periods.addDays(value, below(2 * most + 1, hash) - most);
  }

  public static String mask(String value, Long keepLeft, Long keepRight) {
    long length = Slices.length(value);
    long hidden =
        length - Limits.atLeast("mask", keepLeft, 0) - Limits.atLeast("mask", keepRight, 0);
    if (hidden <= 0) {
      return "*".repeat((int) length);
    }
    return Slices.left(value, keepLeft) + "*".repeat((int) hidden) + Slices.right(value, keepRight);
  }
}
