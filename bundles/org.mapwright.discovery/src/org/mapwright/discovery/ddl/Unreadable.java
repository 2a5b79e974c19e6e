package org.mapwright.discovery.ddl;

/**
 * A statement cannot be understood. The message gives the cause; whoever catches it knows the
 * place.
 */
final class Unreadable extends RuntimeException {
  private static final long serialVersionUID = 1;

  Unreadable(String cause) {
    super(cause, null, false, false);
  }
}
