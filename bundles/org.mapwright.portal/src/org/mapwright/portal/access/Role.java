package org.mapwright.portal.access;

import java.util.Locale;
import java.util.stream.Stream;
import org.mapwright.runtime.value.Refusal;

/** What a person may do. Each role includes those before it. */
public enum Role {
  VIEWER,
  TRANSLATOR,
  OPERATOR,
  ADMIN;

  public static Role of(String word) {
    return Stream.of(values())
        .filter(role -> role.word().equals(word))
        .findFirst()
        .orElseThrow(() -> new Refusal("Choose a role: viewer, translator, operator or admin."));
  }

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  public boolean includes(Role other) {
    return compareTo(other) >= 0;
  }
}
