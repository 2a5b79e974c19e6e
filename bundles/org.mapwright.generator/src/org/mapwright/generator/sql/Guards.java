package org.mapwright.generator.sql;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.mapwright.language.Workspace;
import org.mapwright.language.analysis.Models;
import org.mapwright.model.Operator;
import org.mapwright.runtime.engine.Hazard;
import org.mapwright.runtime.engine.Origin;
import org.mapwright.runtime.engine.Place;
import org.mapwright.runtime.source.CarriedFault;
import org.mapwright.runtime.value.Fault;

/**
 * Keeps a computation from the values that it would fail on. Its result is then null, and the row
 * gets a fault, which rejects the object that is made of it.
 */
final class Guards {
  /** Where a hazard of the map comes true. */
  record Guard(int hazard, Fault fault, Sql fails) {}

  private final List<Hazard> hazards;
  private final List<Guard> found = new ArrayList<>();
  private final Deque<Sql> path = new ArrayDeque<>();
  private String subject;

  /** Adds to the {@code hazards} of a map. Its events are about the {@code subject}. */
  Guards(List<Hazard> hazards, String subject) {
    this.hazards = hazards;
    this.subject = subject;
  }

  /** More guards about the same subject, for what is computed at another stage. */
  Guards sibling() {
    return new Guards(hazards, subject);
  }

  void about(String newSubject) {
    subject = newSubject;
  }

  /** Translates what counts only where a condition is true, such as a branch. */
  <T> T under(Sql condition, Supplier<T> translation) {
    path.addLast(condition);
    T result = translation.get();
    path.removeLast();
    return result;
  }

  /** The value where the condition holds. {@code details} are the rest of the fault's message. */
  Sql require(Sql condition, Sql value, Fault fault, EObject place, String... details) {
    Hazard hazard =
        new Hazard(
            fault,
            new Place(Workspace.fileOf(place), Models.line(place)),
            Stream.concat(Stream.of(subject), Stream.of(details)).toList());
    if (!hazards.contains(hazard)) {
      hazards.add(hazard);
    }
    Sql fails = Sql.all(Stream.concat(path.stream(), Stream.of(new Sql.Not(condition))).toList());
    found.add(new Guard(hazards.indexOf(hazard), fault, fails));
    return Sql.when(condition, value);
  }

  List<Guard> found() {
    return found;
  }

  /** The fault of the first guard that fails on a row with this origin; nothing if none can. */
  List<Sql> fault(Sql origin) {
    if (found.isEmpty()) {
      return List.of();
    }
    List<Sql.When> branches =
        found.stream()
            .distinct()
            .map(guard -> new Sql.When(guard.fails, Sql.of(CarriedFault.mark(guard.hazard))))
            .toList();
    Sql row = new Sql.Cast(Sql.coalesce(List.of(origin, Sql.of(Origin.NONE))), SqlType.TEXT);
    return List.of(
        new Sql.Arithmetic(
            new Sql.Case(branches, null, SqlType.TEXT), Operator.PLUS, row, SqlType.TEXT));
  }
}
