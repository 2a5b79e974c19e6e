package org.mapwright.portal.web;

import org.jspecify.annotations.Nullable;
import org.mapwright.portal.access.Person;
import org.mapwright.portal.access.Role;

/**
 * What a route asks of its caller.
 *
 * @param role null if the route is open to all
 */
public record Need(@Nullable Role role, Shows shows) {
  public static final Need NOTHING = new Need(null, Shows.FIGURES);
  public static final Need VIEWER = new Need(Role.VIEWER, Shows.FIGURES);
  public static final Need CODES = new Need(Role.VIEWER, Shows.CODES);
  public static final Need TRANSLATOR = new Need(Role.TRANSLATOR, Shows.FIGURES);
  public static final Need OPERATOR = new Need(Role.OPERATOR, Shows.FIGURES);
  public static final Need ADMIN = new Need(Role.ADMIN, Shows.FIGURES);

  /** How much of the source data a route gives to whoever may call it. */
  public enum Shows {
    FIGURES,
    CODES,
    DATA
  }

  public Need withData() {
    return new Need(role, Shows.DATA);
  }

  void check(@Nullable Person person) {
    if (role == null) {
      return;
    }
    if (person == null) {
      throw new Denial(401, "Sign in first.");
    }
    if (!person.role().includes(role)) {
      throw new Denial(
          403, "This needs the role " + role.word() + ". An admin can give it to you.");
    }
    if (shows == Shows.CODES ? !person.seesCodes() : shows == Shows.DATA && !person.seesData()) {
      throw new Denial(
          403, "This needs the right to see customer data. An admin can give it to you.");
    }
  }
}
