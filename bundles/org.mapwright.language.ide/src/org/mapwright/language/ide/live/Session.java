package org.mapwright.language.ide.live;

import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.ide.text.Change;
import org.mapwright.runtime.value.Refusal;

/** Lets threads share a live model: they set texts without waiting, and take turns to ask. */
public final class Session {
  private static final long STACK_BYTES = 64L << 20;

  private final Map<String, String> texts = new ConcurrentHashMap<>();
  private final AtomicLong version = new AtomicLong();

  /** Fair, so that a short question gets its turn between the steps of a long one. */
  private final ReentrantLock lock = new ReentrantLock(true);

  private final Consumer<Throwable> defects;
  private @Nullable LiveModel model;
  private long followed = -1;

  public Session(Consumer<Throwable> defects) {
    this.defects = defects;
  }

  /** A daemon thread with the stack that long chains of lets and views need. */
  public static Thread thread(Runnable work) {
    Thread thread = new Thread(null, work, "mapwright-editor", STACK_BYTES);
    thread.setDaemon(true);
    return thread;
  }

  public void setText(String file, @Nullable String text) {
    if (!Objects.equals(text, text == null ? texts.remove(file) : texts.put(file, text))) {
      version.incrementAndGet();
    }
  }

  public Map<String, String> texts() {
    return Collections.unmodifiableMap(texts);
  }

  public long version() {
    return version.get();
  }

  /** Answers from the current texts; with the fallback if a defect of ours prevents that. */
  public <T> T read(T fallback, Function<LiveModel, T> question) {
    lock.lock();
    try {
      return question.apply(current());
    } catch (Refusal | CancellationException e) {
      throw e;
    } catch (RuntimeException | StackOverflowError e) {
      // What was being worked out is half done.
      model = null;
      defects.accept(e);
      return fallback;
    } finally {
      lock.unlock();
    }
  }

  /** As {@link #read}, for one step of the work on a version of the texts. */
  public <T> T step(long begun, T fallback, Function<LiveModel, T> question) {
    return read(
        fallback,
        live -> {
          if (followed != begun || Thread.currentThread().isInterrupted()) {
            throw new CancellationException("the texts have changed");
          }
          return question.apply(live);
        });
  }

  /** As {@link #read}, for an edit: there is no harmless fallback for one. */
  public Change change(Function<LiveModel, Change> question) {
    return read(Optional.<Change>empty(), question.andThen(Optional::of))
        .orElseThrow(() -> new Refusal("this edit could not be worked out; make it in the text"));
  }

  private LiveModel current() {
    long now = version.get();
    if (model == null) {
      model = new LiveModel();
      followed = -1;
    }
    if (followed != now) {
      model.follow(Map.copyOf(texts));
      followed = now;
    }
    return model;
  }
}
