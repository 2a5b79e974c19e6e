package org.mapwright.generator;

import java.util.List;
import org.mapwright.language.analysis.Identification;
import org.mapwright.model.Assignment;
import org.mapwright.model.Delivery;

/** When an assignment of a delivery is computed. */
public enum Phase {
  /** With the rest of its object. */
  MAPPED,
  /** Once its root is accepted and the enclosing element is known. */
  PLACED,
  /** Once its element is found, or known to be new. */
  FOUND;

  /** The assignments of a delivery that are computed in this phase. */
  public List<Assignment> assignments(Delivery delivery) {
    return delivery.getAssignments().stream().filter(each -> of(each) == this).toList();
  }

  private static Phase of(Assignment assignment) {
    if (Identification.reads(assignment, Identification.PRESENT)) {
      return FOUND;
    }
    return Identification.reads(assignment, Identification.ENCLOSING) ? PLACED : MAPPED;
  }
}
