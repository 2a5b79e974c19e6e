package org.mapwright.portal.tracking;

/**
 * The events of one code in one run.
 *
 * @param objects how many objects have such an event
 * @param rejected how many it rejects itself, children included
 * @param dependents how many more are rejected because they need one of those
 * @param followOn how many of its events only follow from another object's rejection
 */
public record Group(
    String code,
    String severity,
    String impact,
    long events,
    long objects,
    long rejected,
    long dependents,
    long followOn) {
  public long heldBack() {
    return rejected + dependents;
  }

  /** The same, as a picture takes it. */
  String bar() {
    return String.valueOf(heldBack());
  }

  public String tone() {
    return Occurrence.tone(severity);
  }
}
