package org.mapwright.project.evidence;

import java.time.Instant;

/**
 * A person's word on a run.
 *
 * @param at an instant in ISO spelling
 * @param capacity what they speak for, such as a department
 */
public record SignOff(String who, String at, String capacity, boolean approves, String remark) {
  public Instant time() {
    return Instant.parse(at);
  }

  public String verdict() {
    return approves ? "approved" : "objected";
  }
}
