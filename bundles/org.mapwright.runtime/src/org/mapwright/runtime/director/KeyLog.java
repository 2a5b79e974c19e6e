package org.mapwright.runtime.director;

import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.KeyHash;
import org.mapwright.runtime.store.PairBuckets;
import org.mapwright.runtime.store.ShortNumbers;

/** One thread's notes of keys. It can copy them for a receipt, and take such a copy in again. */
final class KeyLog {
  private final PairBuckets hashes;
  private final SerialKeys.Log serials;
  private final Bytes hashCopies = new Bytes(0);
  private final Bytes serialCopies = new Bytes(0);
  private long lastCopied;
  private boolean copying;

  KeyLog(Fingerprints fingerprints) {
    hashes = fingerprints.newLog();
    serials = fingerprints.serial().newLog();
  }

  void note(KeyHash hash, int use) {
    Fingerprints.note(hashes, hash.high(), hash.low() | use);
    if (copying) {
      hashCopies.putLongs(hash.high(), hash.low() | use);
    }
  }

  void claim(int space, long number) {
    serials.claim(SerialKeys.pack(space, number));
    if (copying) {
      ShortNumbers.put(serialCopies, SerialKeys.pack(space, number) - lastCopied);
      lastCopied = SerialKeys.pack(space, number);
    }
  }

  void startCopy() {
    copying = true;
    lastCopied = 0;
  }

  /** Appends two parts, each with its length. */
  void endCopy(Bytes out) {
    ShortNumbers.putCounted(ShortNumbers.putCounted(out, hashCopies, 0), serialCopies, 0);
    hashCopies.resize(0);
    serialCopies.resize(0);
    copying = false;
  }

  void noteAgain(Receipt receipt) {
    byte[] copy = receipt.array();
    for (int at = receipt.from(Receipt.HASHES);
        at < receipt.to(Receipt.HASHES);
        at += 2 * Long.BYTES) {
      Fingerprints.note(hashes, Bytes.longAt(copy, at), Bytes.longAt(copy, at + Long.BYTES));
    }
    ShortNumbers steps = receipt.numbers(Receipt.SERIALS);
    for (long packed = 0; steps.hasNext(); ) {
      packed += steps.next();
      serials.claim(packed);
    }
  }

  /** Whether any key of the receipt is known to be wrong. */
  static boolean hasFinding(Receipt receipt, Fingerprints.Findings findings) {
    byte[] copy = receipt.array();
    for (int at = receipt.from(Receipt.HASHES);
        at < receipt.to(Receipt.HASHES);
        at += 2 * Long.BYTES) {
      if (findings.has(Bytes.longAt(copy, at), Bytes.longAt(copy, at + Long.BYTES))) {
        return true;
      }
    }
    ShortNumbers steps = receipt.numbers(Receipt.SERIALS);
    for (long packed = 0; steps.hasNext(); ) {
      packed += steps.next();
      KeyHash hash = SerialKeys.hash(packed);
      if (findings.has(hash.high(), hash.low())) {
        return true;
      }
    }
    return false;
  }
}
