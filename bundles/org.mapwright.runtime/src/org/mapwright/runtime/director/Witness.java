package org.mapwright.runtime.director;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.memory.Memory;
import org.mapwright.runtime.output.Fingerprint;
import org.mapwright.runtime.report.RunReport;

/** Hears which files a run reads and writes, so that it can keep a record of them. */
public interface Witness {
  Witness NONE = new Witness() {};

  /** Where the run may keep working files for the next of its job; null for nowhere. */
  default Memory.@Nullable Place memory() {
    return null;
  }

  /** A source table, a value set or a file of generated keys is about to be read. */
  default void reads(Path file) {}

  /**
   * The run has ended. No other run can change its files until this returns.
   *
   * @param folder the output or, if the run does not reconcile, where its reports were set aside
   * @param files by their names in that folder
   */
  default void wrote(RunReport report, Path folder, Map<String, Fingerprint> files) {}
}
