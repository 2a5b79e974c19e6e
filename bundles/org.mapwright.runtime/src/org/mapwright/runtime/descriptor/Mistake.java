package org.mapwright.runtime.descriptor;

/** Something wrong in a descriptor. */
public record Mistake(int line, String message, String help) {}
