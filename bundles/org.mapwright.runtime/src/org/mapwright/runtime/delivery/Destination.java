package org.mapwright.runtime.delivery;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.drift.DriftLog;
import org.mapwright.runtime.engine.Job;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.engine.Target;
import org.mapwright.runtime.output.OutputFolder;

/**
 * Takes a run's delivered rows once they reconcile. If any destination of the job refuses a root,
 * the run maps again with that root rejected, and every destination gets the new shipment. Only a
 * shipment that nobody has refused anything of is committed.
 */
public interface Destination extends AutoCloseable {
  /** Opens the destination of a target before any input is read, so that a mistake shows early. */
  @FunctionalInterface
  interface Factory {
    Destination open(Target target, Site site);
  }

  /**
   * What a destination has to work with.
   *
   * @param folder the run folder; what is staged in it appears with the run's other files
   */
  record Site(Job job, Path project, OutputFolder folder, DriftLog drift) {
    public Structure structure(Target.Route route) {
      return job.target().structures().stream()
          .filter(structure -> structure.name().equals(route.structure()))
          .findFirst()
          .orElseThrow();
    }
  }

  /**
   * What a destination holds of one structure.
   *
   * @param added the rows that this run has put there
   * @param updated the rows that were there with other values, and have been changed
   * @param present the rows that were there already
   * @param readBack whether all of them have been read back and found unchanged
   */
  record Receipt(String place, long added, long updated, long present, boolean readBack) {
    public Receipt(String place, long added, long present, boolean readBack) {
      this(place, added, 0, present, readBack);
    }
  }

  /**
   * Gives the values of each row that it has of a structure already, so that a run can find them.
   */
  default void readHeld(Structure structure, Consumer<List<@Nullable Object>> rows) {}

  /**
   * Takes the shipment in place of any earlier one, and lets nobody see it yet.
   *
   * @throws Refusal if the work cannot be done at all
   */
  void deliver(Shipment shipment);

  /** Makes the last shipment lasting. The run folder is committed right after. */
  List<Receipt> commit();

  /** Takes back what is not committed. */
  @Override
  void close();
}
