package org.mapwright.portal.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Refusal;

/** Salted PBKDF2 hashes. Each names its own number of rounds, so that number can rise. */
public record Passwords(int rounds) {
  /** What OWASP asks of PBKDF2 with SHA-256. */
  public static final Passwords STANDARD = new Passwords(600_000);

  private static final int SHORTEST = 12;
  private static final int LONGEST = 200;
  private static final int FEWEST_DIFFERENT = 5;

  /** Refuses a password that is easy to guess. */
  static void check(String name, String password) {
    if (password.length() < SHORTEST || password.length() > LONGEST) {
      throw new Refusal("A password has " + SHORTEST + " to " + LONGEST + " characters.");
    }
    if (password.chars().distinct().count() < FEWEST_DIFFERENT || password.equalsIgnoreCase(name)) {
      throw new Refusal("That password is too easy to guess. A few unrelated words work well.");
    }
  }

  String hash(String password) {
    return hash(password, rounds, Passes.secret());
  }

  /** Takes as long for a person who has no hash, so that the time does not tell who exists. */
  boolean matches(String password, @Nullable String stored) {
    if (stored == null) {
      hash(password);
      return false;
    }
    String[] parts = stored.split(":", -1);
    return MessageDigest.isEqual(
        hash(password, Integer.parseInt(parts[1]), parts[2]).getBytes(UTF_8),
        stored.getBytes(UTF_8));
  }

  private static String hash(String password, int count, String salt) {
    try {
      byte[] key =
          SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
              .generateSecret(
                  new PBEKeySpec(password.toCharArray(), salt.getBytes(UTF_8), count, 256))
              .getEncoded();
      return "pbkdf2-sha256:" + count + ":" + salt + ":" + HexFormat.of().formatHex(key);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }
}
