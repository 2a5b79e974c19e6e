package org.mapwright.language.lineage;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.mapwright.model.Routine;

/**
 * One value goes into another.
 *
 * @param via the expression, the relationship or the {@code *} that takes it there
 * @param rules the map's own routines that the expression calls, directly or through others
 */
public record Flow(Station from, Station to, EObject via, List<Routine> rules) {}
