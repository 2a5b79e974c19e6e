package org.mapwright.project.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Base64;

/**
 * An Ed25519 key pair in Base64. Without it, whoever changed a file could change its checksum too.
 */
public final class Signer {
  private static final String ALGORITHM = "Ed25519";

  private final String publicKey;
  private final String privateKey;

  /** Takes what {@link #newKeys} gave. */
  public Signer(String keys) {
    publicKey = keys.substring(0, keys.indexOf(' '));
    privateKey = keys.substring(keys.indexOf(' ') + 1);
  }

  public static String newKeys() {
    try {
      KeyPair pair = KeyPairGenerator.getInstance(ALGORITHM).generateKeyPair();
      Base64.Encoder base64 = Base64.getEncoder();
      return base64.encodeToString(pair.getPublic().getEncoded())
          + " "
          + base64.encodeToString(pair.getPrivate().getEncoded());
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  String publicKey() {
    return publicKey;
  }

  public String fingerprint() {
    return fingerprint(publicKey);
  }

  static String fingerprint(String publicKey) {
    return Hashing.sha256().hashString(publicKey, UTF_8).toString().substring(0, 32);
  }

  byte[] sign(byte[] content) {
    try {
      Signature signature = Signature.getInstance(ALGORITHM);
      signature.initSign(
          KeyFactory.getInstance(ALGORITHM)
              .generatePrivate(new PKCS8EncodedKeySpec(Base64.getDecoder().decode(privateKey))));
      signature.update(content);
      return signature.sign();
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  static boolean signed(String publicKey, byte[] content, byte[] claimed) {
    try {
      Signature signature = Signature.getInstance(ALGORITHM);
      signature.initVerify(
          KeyFactory.getInstance(ALGORITHM)
              .generatePublic(new X509EncodedKeySpec(Base64.getDecoder().decode(publicKey))));
      signature.update(content);
      return signature.verify(claimed);
    } catch (GeneralSecurityException | IllegalArgumentException e) {
      return false; // A key or a signature that is not even well formed.
    }
  }
}
