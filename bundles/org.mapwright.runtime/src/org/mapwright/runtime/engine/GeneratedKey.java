package org.mapwright.runtime.engine;

import java.util.List;

/** A series of target keys, one for each old key. */
public record GeneratedKey(String name, List<Column> oldKey, long start, Place place) {}
