package org.mapwright.runtime.director;

/** Hears how far a run is. To cancel the run, throw {@link CancellationException}. */
@FunctionalInterface
public interface Progress {
  Progress NONE = (phase, done) -> {};

  /** Called by one thread at a time; {@code done} runs from 0 to 1 within each phase. */
  void update(String phase, double done);
}
