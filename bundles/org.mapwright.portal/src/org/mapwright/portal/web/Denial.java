package org.mapwright.portal.web;

/** Ends a request with an HTTP status, and a sentence for the person who made it. */
public final class Denial extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int status;

  public Denial(int status, String message) {
    super(message, null, false, false);
    this.status = status;
  }

  public static Denial notFound(String what) {
    return new Denial(404, "There is no " + what + ".");
  }

  public int status() {
    return status;
  }
}
