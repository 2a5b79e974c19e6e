package org.mapwright.runtime.store;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Works on tasks side by side, and hands over their results one at a time in the tasks' order. So
 * what comes out, a failure included, does not depend on the number of threads.
 */
public final class Pipeline<T, R> {
  private final Supplier<@Nullable T> tasks;
  private final Consumer<R> sink;
  private final int window;
  private final Object taking = new Object();
  private final Map<Long, Supplier<R>> finished = new HashMap<>();

  private long taken;
  private boolean exhausted;
  private long handedOver;
  private boolean handing;
  private @Nullable Throwable failure;

  private Pipeline(int threads, Supplier<@Nullable T> tasks, Consumer<R> sink) {
    this.tasks = tasks;
    this.sink = sink;
    this.window = 2 * threads;
  }

  /**
   * Returns when all tasks are done.
   *
   * @param tasks gives the next task, or null at the end; called by one thread at a time
   * @param workers makes the function that one thread applies to its tasks
   */
  public static <T, R> void run(
      int threads,
      Supplier<@Nullable T> tasks,
      Supplier<Function<T, R>> workers,
      Consumer<R> sink) {
    new Pipeline<T, R>(threads, tasks, sink).run(threads, workers);
  }

  /** Runs the tasks 0 to {@code count - 1}. */
  public static <R> void run(
      int threads, int count, Supplier<Function<Integer, R>> workers, Consumer<R> sink) {
    Iterator<Integer> numbers = IntStream.range(0, count).iterator();
    Pipeline.<Integer, R>run(
        Math.max(1, Math.min(threads, count)),
        () -> numbers.hasNext() ? numbers.next() : null,
        workers,
        sink);
  }

  private void run(int threads, Supplier<Function<T, R>> workers) {
    List<CompletableFuture<Void>> others = new ArrayList<>();
    for (int i = 1; i < threads; i++) {
      others.add(
          CompletableFuture.runAsync(
              () -> work(workers), task -> new Thread(task, "mapwright-worker").start()));
    }
    work(workers);
    others.forEach(CompletableFuture::join);
    if (failure != null) {
      throw unchecked(failure);
    }
  }

  /** Throws an error, or returns the exception for the caller to throw. */
  public static RuntimeException unchecked(Throwable thrown) {
    if (thrown instanceof Error error) {
      throw error;
    }
    return thrown instanceof RuntimeException runtime ? runtime : new IllegalStateException(thrown);
  }

  private void work(Supplier<Function<T, R>> workers) {
    try {
      Function<T, R> worker = workers.get();
      while (step(worker)) {
        handOver();
      }
    } catch (InterruptedException e) {
      fail(new CancellationException("the run was interrupted"));
      Thread.currentThread().interrupt();
    } catch (RuntimeException | Error e) {
      fail(e);
    }
  }

  private boolean step(Function<T, R> worker) throws InterruptedException {
    long number;
    Supplier<@Nullable T> task;
    synchronized (taking) {
      if (exhausted || !awaitRoom()) {
        return false;
      }
      try {
        T next = tasks.get();
        exhausted = next == null;
        task = () -> next;
      } catch (RuntimeException e) {
        exhausted = true;
        finish(
            taken++,
            () -> {
              throw e;
            });
        return true;
      }
      if (exhausted) {
        return false;
      }
      number = taken++;
    }
    try {
      R result = worker.apply(requireNonNull(task.get()));
      finish(number, () -> result);
    } catch (RuntimeException e) {
      finish(
          number,
          () -> {
            throw e;
          });
    }
    return true;
  }

  private synchronized boolean awaitRoom() throws InterruptedException {
    while (failure == null && taken - handedOver >= window) {
      wait();
    }
    return failure == null;
  }

  private synchronized void finish(long number, Supplier<R> result) {
    finished.put(number, result);
  }

  private void handOver() {
    for (Supplier<R> next = claim(false); next != null; next = claim(true)) {
      sink.accept(next.get());
    }
  }

  /** The next result in order, unless it is not ready or another thread is handing over. */
  private synchronized @Nullable Supplier<R> claim(boolean wasHanding) {
    if (wasHanding) {
      handedOver++;
      notifyAll();
    } else if (handing) {
      return null;
    }
    Supplier<R> next = failure == null ? finished.remove(handedOver) : null;
    handing = next != null;
    return next;
  }

  private synchronized void fail(Throwable thrown) {
    if (failure == null) {
      failure = thrown;
    }
    notifyAll();
  }
}
