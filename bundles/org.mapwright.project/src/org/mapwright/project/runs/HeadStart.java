package org.mapwright.project.runs;

import java.util.List;
import java.util.Objects;
import org.mapwright.runtime.store.Sha256;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.wording.Figures;

/**
 * Uses once, on a core that is idle, the libraries that every run needs and that are slow to load.
 */
public final class HeadStart {
  private HeadStart() {}

  /** For a process that has just started, and has yet to read its arguments. */
  public static void begin() {
    Thread thread = new Thread(HeadStart::load, "mapwright-head-start");
    thread.setDaemon(true);
    thread.start();
  }

  private static void load() {
    Sha256.of(List.of());
    Objects.requireNonNull(StoredJson.GSON.getAdapter(RunRecord.class));
    Format.of(Kind.DATE, Format.STANDARD);
    Figures.count(0);
  }
}
