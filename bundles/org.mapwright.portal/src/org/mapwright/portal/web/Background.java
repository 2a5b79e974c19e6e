package org.mapwright.portal.web;

import com.google.common.cache.CacheBuilder;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** Work that takes longer than a page may. The page asks again until the result is there. */
public final class Background<T> implements AutoCloseable {
  private static final long PATIENCE_MILLIS = 120;

  /** The parser, the checks and the compiler all recurse over expressions. */
  private static final long STACK = 256L << 20;

  private static final int MOST_WAITING = 50;

  private final ExecutorService worker;
  private final Map<Object, CompletableFuture<T>> results;

  /** Remembers the latest {@code kept} results. */
  public Background(String name, int kept) {
    worker = thread(name);
    results =
        CacheBuilder.newBuilder()
            .maximumSize(kept + MOST_WAITING)
            .<Object, CompletableFuture<T>>build()
            .asMap();
  }

  /** One thread that does not keep the process alive. */
  public static ScheduledExecutorService thread(String name) {
    return Executors.newSingleThreadScheduledExecutor(
        task -> {
          Thread thread = new Thread(null, task, name, STACK);
          thread.setDaemon(true);
          return thread;
        });
  }

  /** Starts the work unless that has been done. */
  private synchronized CompletableFuture<T> start(Object key, Supplier<T> work) {
    if (!results.containsKey(key)
        && results.values().stream().filter(it -> !it.isDone()).count() >= MOST_WAITING) {
      throw new Denial(503, "The Portal is busy with other requests. Try again in a moment.");
    }
    return results.computeIfAbsent(key, any -> CompletableFuture.supplyAsync(work, worker));
  }

  /** Empty while the work goes on. Throws what the work threw, and then forgets it. */
  public Optional<T> ask(Object key, Supplier<T> work) {
    try {
      return Optional.of(start(key, work).get(PATIENCE_MILLIS, TimeUnit.MILLISECONDS));
    } catch (TimeoutException e) {
      return Optional.empty();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    } catch (ExecutionException e) {
      forget(key);
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    }
  }

  public synchronized void forget(Object key) {
    results.remove(key);
  }

  /** Interrupts a thread's work, and waits until it has let go of its files. */
  public static void stop(ExecutorService thread) {
    thread.shutdownNow();
    await(thread);
  }

  /** Gives a thread that has been shut down some time to end. */
  public static void await(ExecutorService thread) {
    try {
      thread.awaitTermination(20, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    stop(worker);
  }
}
