package org.mapwright.language.checks;

import java.util.HashSet;
import java.util.Set;
import org.eclipse.xtext.validation.Check;
import org.mapwright.language.analysis.Models;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Column;
import org.mapwright.model.Declaration;
import org.mapwright.model.Flag;
import org.mapwright.model.Named;
import org.mapwright.model.NamedFormat;
import org.mapwright.model.PassOn;
import org.mapwright.model.Raise;
import org.mapwright.model.Rule;
import org.mapwright.model.Store;
import org.mapwright.model.Total;

/** Nothing is declared in vain, and no source column is forgotten. */
public class UsageChecks extends Checks {
  @Check
  public void declarationsAreUsed(Declaration declaration) {
    if (declaration instanceof Named named
        && !(declaration instanceof BusinessObject || declaration instanceof Total)
        // Descriptors, which are no part of the model, may name a format.
        && !(declaration.eContainer() instanceof Store || declaration instanceof NamedFormat)
        && !map().isPublished()
        && !analysis().usage().isUsed(declaration)) {
      report(Code.UNUSED, "nothing uses " + named.getName(), "use it, or remove it", declaration);
    }
  }

  @Check
  public void declaredFlagsAreRaised(Rule rule) {
    Set<Flag> raised = new HashSet<>();
    Models.within(Raise.class, rule).forEach(raise -> raised.add(raise.getFlag()));
    Models.within(PassOn.class, rule).forEach(pass -> raised.add(pass.getFlag()));
    for (Flag flag : rule.getFlags()) {
      if (!rule.isJava() && !raised.contains(flag)) {
        report(
            Code.UNUSED,
            rule.getName() + " never raises " + flag.getName(),
            "raise it, or remove it and the reactions to it",
            flag);
      }
    }
  }

  @Check
  public void columnsAreMappedOrExcluded(Column column) {
    if (column.getExcluded() == null
        ? analysis().usage().isUsed(column.eContainer()) && !analysis().usage().isUsed(column)
        : column.getExcluded().isBlank()) {
      report(
          Code.UNMAPPED_COLUMN,
          column.getName() + " is neither mapped nor excluded with a reason",
          "use it in an export, or add `excluded \"the reason\"`",
          column);
    }
  }
}
