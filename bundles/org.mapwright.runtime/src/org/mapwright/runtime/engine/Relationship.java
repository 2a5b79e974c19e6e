package org.mapwright.runtime.engine;

import java.util.List;

/**
 * A link to other root objects.
 *
 * @param target the name of their type
 * @param fields the slots of their external fields that must match
 */
public record Relationship(String name, String target, boolean many, List<Integer> fields) {}
