package org.mapwright.language.lineage;

import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.mapwright.model.Value;
import org.mapwright.model.View;

/**
 * A value on its way from source to target.
 *
 * @param view the view that has it as a column, be that its own or one that it passes on
 */
public record Station(Value value, @Nullable View view) {
  /** The value where it is declared. */
  public static Station of(Value value) {
    return new Station(value, value.eContainer() instanceof View view ? view : null);
  }

  /** Such as {@code Customer.name}. */
  public String label() {
    EObject owner = view == null ? value.eContainer() : view;
    return owner instanceof Value named ? named.getName() + "." + value.getName() : value.getName();
  }
}
