package org.mapwright.workbench.diagram;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Event;
import org.jspecify.annotations.Nullable;
import org.mapwright.diagram.End;
import org.mapwright.diagram.drawing.Point;
import org.mapwright.diagram.drawing.Route;

/** What the mouse and the keys mean on the board. */
final class Gestures {
  static final double ZOOM_STEP = 1.2;

  private static final int JITTER = 5;
  private static final int SCROLL = 16;
  private static final double HANDLE = 9;

  private final Board board;
  private final DiagramTools tools;
  private @Nullable Event pressed;
  private boolean dragged;

  /** Where the line that is being drawn begins, and what its other end does; null while panning. */
  private @Nullable Line line;

  private record Line(Point anchor, Consumer<End> drop) {}

  Gestures(Board board, DiagramTools tools) {
    this.board = board;
    this.tools = tools;
  }

  void listen() {
    Canvas canvas = board.canvas();
    canvas.addListener(SWT.MouseDown, this::press);
    canvas.addListener(SWT.MouseMove, this::move);
    canvas.addListener(SWT.MouseUp, this::release);
    canvas.addListener(SWT.MouseDoubleClick, event -> tools.showText(true));
    canvas.addListener(SWT.MouseWheel, this::wheel);
    canvas.addListener(SWT.MouseHorizontalWheel, event -> board.pan(event.count * SCROLL, 0));
    canvas.addListener(SWT.KeyDown, this::key);
    canvas.addListener(
        SWT.MouseHover,
        event ->
            canvas.setToolTipText(
                pickAt(event).map(pick -> pick.item().note().replace("&", "&&")).orElse("")));
    canvas.addListener(
        SWT.MenuDetect,
        event -> {
          if (event.detail == SWT.MENU_MOUSE) {
            org.eclipse.swt.graphics.Point at = canvas.toControl(event.x, event.y);
            board.select(Pick.at(board.drawing(), board.inDrawing(at.x, at.y)));
          }
        });
  }

  private Optional<Pick> pickAt(Event event) {
    return Pick.at(board.drawing(), board.inDrawing(event.x, event.y));
  }

  private void press(Event event) {
    board.canvas().setFocus();
    if (event.button != 1) {
      return;
    }
    pressed = event;
    dragged = false;
    Point point = board.inDrawing(event.x, event.y);
    line = board.selection().map(Pick::route).flatMap(route -> handle(route, point)).orElse(null);
    if (line == null) {
      board.select(pickAt(event));
      line =
          board
              .selection()
              .map(Pick::end)
              .map(from -> new Line(point, to -> tools.connect(from, to)))
              .orElse(null);
    }
  }

  private Optional<Line> handle(Route route, Point point) {
    boolean start = route.start().distance(point) <= HANDLE;
    return start || route.end().distance(point) <= HANDLE
        ? Optional.of(
            new Line(
                start ? route.end() : route.start(),
                to -> tools.reconnect(route.link(), start, to)))
        : Optional.empty();
  }

  private void move(Event event) {
    if (pressed == null
        || (!dragged && Math.hypot(event.x - pressed.x, event.y - pressed.y) < JITTER)) {
      return;
    }
    dragged = true;
    if (line == null) {
      board.pan(event.x - pressed.x, event.y - pressed.y);
      pressed = event;
    } else {
      board.stretch(List.of(line.anchor(), board.inDrawing(event.x, event.y)));
    }
  }

  private void release(Event event) {
    if (pressed == null) {
      return;
    }
    pressed = null;
    board.stretch(List.of());
    if (!dragged) {
      tools.showText(false);
    } else if (line != null) {
      // A hand that slips within one box has asked for nothing.
      Optional<String> origin = board.selection().map(Pick::end).map(End::box);
      board
          .drawing()
          .endAt(board.inDrawing(event.x, event.y))
          .filter(end -> !origin.equals(Optional.of(end.box())))
          .ifPresent(line.drop());
    }
  }

  private void wheel(Event event) {
    if ((event.stateMask & SWT.MOD1) != 0) {
      board.zoom(Math.pow(ZOOM_STEP, Integer.signum(event.count)), event.x, event.y);
    } else if ((event.stateMask & SWT.SHIFT) != 0) {
      board.pan(event.count * SCROLL, 0);
    } else {
      board.pan(0, event.count * SCROLL);
    }
  }

  private void key(Event event) {
    switch (event.keyCode) {
      case SWT.F2 -> tools.editInPlace();
      case SWT.DEL -> tools.delete();
      case SWT.CR -> tools.showText(true);
      case ' ' -> tools.collapse();
      case '+', '=', SWT.KEYPAD_ADD -> board.zoom(ZOOM_STEP);
      case '-', SWT.KEYPAD_SUBTRACT -> board.zoom(1 / ZOOM_STEP);
      case '0' -> board.fit();
      case SWT.ARROW_DOWN, SWT.ARROW_RIGHT -> step(1);
      case SWT.ARROW_UP, SWT.ARROW_LEFT -> step(-1);
      default -> {}
    }
  }

  private void step(int by) {
    List<Pick> all = Pick.all(board.drawing()).toList();
    if (!all.isEmpty()) {
      int at = board.selection().map(all::indexOf).orElse(-1);
      board.select(Optional.of(all.get(Math.floorMod(at + by, all.size()))));
      tools.showText(false);
    }
  }
}
