package org.mapwright.portal.tracking;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.report.WorkbookWriter;
import org.mapwright.portal.maps.Wordings;
import org.mapwright.runtime.value.Values;

/**
 * Groups and their events for Excel.
 *
 * @param index null for a reader who may see only the groups
 */
record EventWorkbook(
    List<Tracker.Tracked> groups, @Nullable EventIndex index, Wordings wordings, String language) {
  /** Below the most that a sheet can have. */
  private static final int ROWS_OF_A_SHEET = 1_000_000;

  private static final int PIECE = 10_000;

  void writeTo(OutputStream out) throws IOException {
    WorkbookWriter book = new WorkbookWriter(out);
    book.sheet(
        "Groups",
        List.of(
            "Code",
            "Message",
            "Severity",
            "Held back",
            "Of which dependents",
            "Events",
            "Objects",
            "State",
            "Owner"),
        28,
        60,
        14,
        12,
        20,
        12,
        12,
        12,
        18);
    for (Tracker.Tracked tracked : groups) {
      Group group = tracked.group();
      if (group != null) {
        book.row(
            List.of(
                group.code(),
                tracked.title(),
                group.severity(),
                group.heldBack(),
                group.dependents(),
                group.events(),
                group.objects(),
                tracked.standing().state().word(),
                tracked.standing().owner()));
      }
    }
    if (index != null) {
      writeEvents(book, index);
    }
    book.close();
  }

  private void writeEvents(WorkbookWriter book, EventIndex events) throws IOException {
    long written = 0;
    for (Tracker.Tracked group : groups) {
      List<Occurrence> piece = events.events(group.code(), 0, PIECE);
      while (!piece.isEmpty()) {
        for (Occurrence it : piece) {
          if (written % ROWS_OF_A_SHEET == 0) {
            book.sheet(
                written == 0 ? "Events" : "Events " + (written / ROWS_OF_A_SHEET + 1),
                List.of("Code", "Severity", "Object", "Key", "Child", "Message", "Source", "Map"),
                28,
                14,
                16,
                18,
                22,
                70,
                26,
                26);
          }
          written++;
          book.row(
              Stream.of(
                      it.code(),
                      it.severity(),
                      it.object(),
                      it.key(),
                      it.child(),
                      it.say(wordings, language),
                      it.origin(),
                      it.map())
                  .map(Values::brief)
                  .toList());
        }
        piece = events.events(group.code(), piece.get(piece.size() - 1).id(), PIECE);
      }
    }
  }
}
