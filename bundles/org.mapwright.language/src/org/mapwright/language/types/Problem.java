package org.mapwright.language.types;

import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.checks.Code;

/**
 * What is wrong with part of a model.
 *
 * @param feature the part of the element to mark; all of it if null
 */
public record Problem(
    Code code, String message, String help, EObject element, @Nullable EStructuralFeature feature) {
  public Problem(Code code, String message, String help, EObject element) {
    this(code, message, help, element, null);
  }
}
