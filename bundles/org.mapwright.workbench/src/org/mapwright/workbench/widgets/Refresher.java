package org.mapwright.workbench.widgets;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;

/** Keeps something up to date with one question at a time, however often it is asked to. */
public final class Refresher<T> {
  private final Control owner;
  private final Consumer<T> show;
  private final Consumer<String> refused;
  private @Nullable Supplier<T> waiting;
  private boolean busy;

  public Refresher(Control owner, Consumer<T> show, Consumer<String> refused) {
    this.owner = owner;
    this.show = show;
    this.refused = refused;
  }

  /** For answers that can be done without. */
  public Refresher(Control owner, Consumer<T> show) {
    this(owner, show, why -> {});
  }

  /** On the UI thread. The answers to earlier questions are no longer shown. */
  public void ask(Supplier<T> question) {
    if (busy) {
      waiting = question;
      return;
    }
    busy = true;
    Background.ask(
        owner,
        question,
        answer -> finish(() -> show.accept(answer)),
        why -> finish(() -> refused.accept(why)));
  }

  private void finish(Runnable outcome) {
    Supplier<T> next = waiting;
    busy = false;
    waiting = null;
    if (next == null) {
      outcome.run();
    } else {
      ask(next);
    }
  }
}
