package org.mapwright.workbench.projects;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Widget;
import org.jspecify.annotations.Nullable;

/**
 * The project and the place that the user is at, which views and commands follow. UI thread only.
 */
public final class Focus {
  private static final List<Runnable> LISTENERS = new CopyOnWriteArrayList<>();
  private static @Nullable Caret caret;
  private static long saves;

  /** A place in a project. The file is empty if none has been opened. */
  public record Caret(MapProject project, String file, int offset) {}

  private Focus() {}

  public static Optional<Caret> caret() {
    if (caret == null || !caret.project().isOpen()) {
      caret = null;
      Folders.all().stream()
          .findFirst()
          .ifPresent(first -> caret = new Caret(MapProject.of(first), "", 0));
    }
    return Optional.ofNullable(caret);
  }

  public static Optional<MapProject> project() {
    return caret().map(Caret::project);
  }

  /** Grows whenever a file of a project is saved. */
  public static long saves() {
    return saves;
  }

  public static void moveTo(Caret next) {
    if (!next.equals(caret) && next.project().isOpen()) {
      caret = next;
      announce();
    }
  }

  public static void enter(MapProject project) {
    if (caret == null || !caret.project().equals(project)) {
      moveTo(new Caret(project, "", 0));
    }
  }

  /**
   * Runs the listener when the focus moves, a check ends or a file is saved, while its owner lives.
   */
  public static void listen(Widget owner, Runnable listener) {
    LISTENERS.add(listener);
    owner.addListener(SWT.Dispose, event -> LISTENERS.remove(listener));
  }

  static void leave(MapProject project) {
    if (caret != null && caret.project().equals(project)) {
      caret = null;
      announce();
    }
  }

  static void saved() {
    saves++;
    announce();
  }

  static void announce() {
    LISTENERS.forEach(Runnable::run);
  }
}
