package org.mapwright.portal.access;

/**
 * Someone who may sign in.
 *
 * @param seesData whether they may see customer data, which no role implies
 * @param language of event messages; empty for the browser's
 * @param invited whether they have yet to choose a password
 */
public record Person(
    String name, Role role, boolean seesData, boolean active, String language, boolean invited) {
  public boolean translates() {
    return role.includes(Role.TRANSLATOR);
  }

  public boolean operates() {
    return role.includes(Role.OPERATOR);
  }

  public boolean administers() {
    return role.includes(Role.ADMIN);
  }

  /**
   * Whether they may see the saved rows of translations. What runs have missed is customer data.
   */
  public boolean seesCodes() {
    return seesData || translates();
  }

  /** The rights that both this person and a token of theirs have. */
  public Person limitedTo(Role most, boolean data) {
    return new Person(
        name, role.includes(most) ? most : role, seesData && data, active, language, invited);
  }
}
