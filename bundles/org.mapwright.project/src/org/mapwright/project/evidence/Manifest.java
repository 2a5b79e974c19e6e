package org.mapwright.project.evidence;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.util.Map;

/**
 * The table of contents of an evidence file. {@link #SIGNATURE} signs its very bytes.
 *
 * @param key the signer's public key, in X.509 form and Base64
 * @param files the SHA-256 of every other entry
 */
record Manifest(
    int format,
    String run,
    String job,
    String made,
    String madeBy,
    String key,
    Map<String, String> files) {
  static final int FORMAT = 1;
  static final String NAME = "manifest.json";
  static final String SIGNATURE = "manifest.sig";
  static final String INPUTS = "inputs.json";
  static final String OUTPUTS = "outputs.json";
  static final String SIGN_OFFS = "sign-offs.json";
  static final String RECONCILIATION = "reconciliation.csv";
  static final String TOTALS = "totals.csv";
  static final Gson GSON = new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();

  /**
   * A file that is not in the evidence. {@code inFolder} says that it was in the run's folder for
   * such.
   */
  record Checksum(String name, boolean inFolder, long size, String sha256) {}
}
