package org.mapwright.runtime.director;

/**
 * How much of the machine a run may take.
 *
 * @param memory bytes, for the heap and the export database together
 */
public record Budget(int threads, long memory) {
  public static final long DEFAULT_MEMORY = 2L << 30;
  public static final long LEAST_MEMORY = 256L << 20;

  private static final long MEMORY_PER_THREAD = 128L << 20;
  private static final long LARGEST_BATCH = 16L << 20;

  /** Takes fewer threads than asked for if the memory would not carry them. */
  public Budget {
    threads = (int) Math.max(1, Math.min(threads, memory / MEMORY_PER_THREAD));
  }

  public static Budget defaults() {
    return new Budget(Runtime.getRuntime().availableProcessors(), DEFAULT_MEMORY);
  }

  /** The database cannot start on less than its share of the least memory. */
  long databaseMemory() {
    return Math.max(memory, LEAST_MEMORY) * 2 / 5;
  }

  public long indexMemory() {
    return memory / 16;
  }

  /** For the tables of plain joins. An index takes twice its size while it grows. */
  public long joinMemory() {
    return Math.min(memory / 6, Runtime.getRuntime().maxMemory() / 4);
  }

  public long batchBytes() {
    return Math.min(LARGEST_BATCH, memory / threads / 64);
  }
}
