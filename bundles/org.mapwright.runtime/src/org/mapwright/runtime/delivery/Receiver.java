package org.mapwright.runtime.delivery;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A delivery that a user writes in Java. It works as a transaction does: {@link #begin}, {@link
 * #receive} for each root, and then {@link #commit} or {@link #rollback}. Once a root is refused,
 * here or by another destination, the run rolls back and begins again without that root.
 */
public interface Receiver {
  /** Thrown by {@link #receive} to reject a root. The message becomes part of its event. */
  final class Refused extends Exception {
    private static final long serialVersionUID = 1;

    public Refused(String reason) {
      super(reason, null, false, false);
    }
  }

  /** One root object's rows, by the name of their structure. A row has its values by field. */
  record Parcel(Shipment.Root root, Map<String, List<Map<String, @Nullable Object>>> rows) {
    /** The root's rows of one structure; empty if it has none. */
    public List<Map<String, @Nullable Object>> rows(String structure) {
      return rows.getOrDefault(structure, List.of());
    }
  }

  /**
   * Starts with nothing received. The parameters are those of the run, in the standard spelling.
   */
  void begin(Map<String, String> parameters) throws Exception;

  /** Takes a root. Any exception but {@link Refused} fails the run. */
  void receive(Parcel parcel) throws Exception;

  /** Makes lasting what has been received since {@link #begin}. */
  void commit() throws Exception;

  /** Forgets what has been received since {@link #begin}. */
  void rollback() throws Exception;
}
