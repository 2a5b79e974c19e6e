package org.mapwright.connectors.control;

/** A field holds no value. The message continues a sentence that starts with the field. */
public final class NoValue extends Exception {
  private static final long serialVersionUID = 1;

  public NoValue(String message) {
    super(message, null, false, false);
  }
}
