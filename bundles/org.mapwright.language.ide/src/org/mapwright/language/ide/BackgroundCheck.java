package org.mapwright.language.ide;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.mapwright.language.ide.live.Marker;
import org.mapwright.language.ide.live.Session;

/** Checks a project on a thread of its own, soon after the last of a run of keystrokes. */
public final class BackgroundCheck implements AutoCloseable {
  private static final long PAUSE_MILLIS = 80;

  private final ScheduledExecutorService thread =
      Executors.newSingleThreadScheduledExecutor(Session::thread);
  private final EditorServices services;
  private final Consumer<Map<String, List<Marker>>> listener;
  private Future<?> pending = CompletableFuture.completedFuture(null);

  /** The listener gets the findings of all files, on the checking thread. */
  public BackgroundCheck(EditorServices services, Consumer<Map<String, List<Marker>>> listener) {
    this.services = services;
    this.listener = listener;
  }

  /** Call this after each change of a text, or of the project's Java. Returns at once. */
  public synchronized void request() {
    if (!thread.isShutdown()) {
      pending.cancel(false);
      pending = thread.schedule(this::check, PAUSE_MILLIS, TimeUnit.MILLISECONDS);
    }
  }

  private void check() {
    try {
      listener.accept(services.findings());
    } catch (CancellationException stale) {
      request();
    }
  }

  @Override
  public synchronized void close() {
    thread.shutdownNow();
  }
}
