package org.mapwright.project;

import java.util.List;
import org.mapwright.language.Finding;

/** The project has errors, so its engines cannot be made. */
public final class ModelErrors extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient List<Finding> errors;

  ModelErrors(List<Finding> errors) {
    super(errors.size() + " model errors");
    this.errors = errors;
  }

  /** Throws if any of the findings is an error. */
  public static void throwIfAny(List<Finding> findings) {
    List<Finding> errors = findings.stream().filter(Finding::error).toList();
    if (!errors.isEmpty()) {
      throw new ModelErrors(errors);
    }
  }

  public List<Finding> errors() {
    return errors;
  }
}
