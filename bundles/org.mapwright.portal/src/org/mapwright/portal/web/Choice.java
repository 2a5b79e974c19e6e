package org.mapwright.portal.web;

import java.util.Collection;
import java.util.List;

/** An option of a list, or a tab. */
public record Choice(String value, String label, boolean chosen) {
  public static List<Choice> among(Collection<String> values, String chosen) {
    return values.stream().map(value -> new Choice(value, value, value.equals(chosen))).toList();
  }
}
