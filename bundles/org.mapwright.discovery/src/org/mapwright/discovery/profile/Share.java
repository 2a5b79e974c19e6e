package org.mapwright.discovery.profile;

/** A cell or a pattern, and the number of rows that have it. */
public record Share(String value, long count) {
  Share plus(Share other) {
    return new Share(value, count + other.count);
  }
}
