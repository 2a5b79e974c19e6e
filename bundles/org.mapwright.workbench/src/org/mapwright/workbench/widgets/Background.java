package org.mapwright.workbench.widgets;

import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.PlatformUI;
import org.mapwright.language.ide.live.Session;
import org.mapwright.runtime.value.Refusal;

/** Runs work off the UI thread, on the large stacks that the parser and the checks need. */
public final class Background {
  private static final ExecutorService THREADS = Executors.newCachedThreadPool(Session::thread);

  private Background() {}

  public static void run(Runnable work) {
    CompletableFuture.runAsync(work, THREADS)
        .exceptionally(
            failure -> {
              log(failure);
              return null;
            });
  }

  /** Waits for the answer, so it is for threads other than the UI's. */
  public static <T> T await(Supplier<T> question) {
    try {
      return CompletableFuture.supplyAsync(question, THREADS).join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /** Hands the answer to the UI thread, unless the owner is gone. A refusal opens a dialog. */
  public static <T> void ask(Control owner, Supplier<T> question, Consumer<T> answer) {
    ask(
        owner,
        question,
        answer,
        why -> MessageDialog.openInformation(owner.getShell(), "Mapwright", why));
  }

  /** {@code refused} gets a sentence for the user if there is no answer. */
  public static <T> void ask(
      Control owner, Supplier<T> question, Consumer<T> answer, Consumer<String> refused) {
    run(
        () -> {
          try {
            T result = question.get();
            onUi(owner, () -> answer.accept(result));
          } catch (RuntimeException | Error e) {
            String why = explain(e);
            onUi(owner, () -> refused.accept(why));
          }
        });
  }

  /** A failure as a sentence. Only a defect of ours goes to the log. */
  public static String explain(Throwable failure) {
    if (failure instanceof Refusal) {
      String message = String.valueOf(failure.getMessage());
      // A first word with more than letters in it is a name or a path.
      return message.matches("(?s)[a-z]+ .*")
          ? message.substring(0, 1).toUpperCase(Locale.ROOT) + message.substring(1)
          : message;
    }
    log(failure);
    return "Mapwright failed (" + failure + "). The Error Log in the Help menu has the details.";
  }

  public static void onUi(Control owner, Runnable action) {
    onUi(
        () -> {
          if (!owner.isDisposed()) {
            action.run();
          }
        });
  }

  public static void onUi(Runnable action) {
    if (PlatformUI.isWorkbenchRunning() && !PlatformUI.getWorkbench().getDisplay().isDisposed()) {
      PlatformUI.getWorkbench().getDisplay().asyncExec(action);
    }
  }

  public static void log(Throwable defect) {
    ILog.of(Background.class).error(String.valueOf(defect.getMessage()), defect);
  }
}
