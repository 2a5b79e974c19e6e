package org.mapwright.diagram;

/** An arrow. Its item is the element whose text makes it. */
public record Link(Item item, End from, End to) {}
