package org.mapwright.tests.faults;

import java.io.IOException;
import java.nio.file.Path;

/** Counts the changes that are made through its paths, and fails from a chosen one on. */
public final class Disk {
  private final FaultyFiles files = new FaultyFiles(this);
  private Trouble trouble = Trouble.ONE_FAILS;
  private int first = Integer.MAX_VALUE;
  private int count;
  private String failed = "";

  /** What goes wrong. */
  public enum Trouble {
    ONE_FAILS,
    /** Nothing can be added any more; files can still be renamed and deleted. */
    FULL,
    /** Nothing changes any more, which leaves the files as a kill would. */
    KILLED
  }

  /** The same file, on this disk. */
  public Path path(Path real) {
    return files.wrap(real);
  }

  /** Starts to count anew, from 0. */
  public synchronized void plan(Trouble wanted, int change) {
    trouble = wanted;
    first = change;
    count = 0;
    failed = "";
  }

  public synchronized int changes() {
    return count;
  }

  /** The change that failed first. */
  public synchronized String failed() {
    return failed;
  }

  /** Whether the next change is the first to fail. */
  synchronized boolean isAtFirst() {
    return count == first;
  }

  synchronized void change(String what, Path file, boolean needsRoom) throws IOException {
    int number = count++;
    if (number == first) {
      failed = what + " " + file;
    }
    boolean lasts = trouble == Trouble.KILLED || (trouble == Trouble.FULL && needsRoom);
    if (number == first || (number > first && lasts)) {
      throw new IOException(
          trouble == Trouble.FULL ? "No space left on device" : "Input/output error");
    }
  }
}
