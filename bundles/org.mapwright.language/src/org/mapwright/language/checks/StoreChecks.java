package org.mapwright.language.checks;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.validation.Check;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.types.Problem;
import org.mapwright.model.Copy;
import org.mapwright.model.Declaration;
import org.mapwright.model.Job;
import org.mapwright.model.Matching;
import org.mapwright.model.PairRule;
import org.mapwright.model.Store;
import org.mapwright.model.ThresholdRule;
import org.mapwright.model.ToleranceRule;
import org.mapwright.runtime.drift.Threshold;
import org.mapwright.runtime.drift.Tolerance;

/** Stores hold tables, copies lead from one to another, and rules for matching use known words. */
public class StoreChecks extends Checks {
  @Check
  public void aStoreHoldsTablesOrLeavesThemToItsMap(Store store) {
    Store first = analysis().maps().stores().get(store.getName());
    if (first != null && first != store) {
      reportTwice(store.getName(), "declared", store, first);
    }
    if (store.getPath() != null && (store.getPath().isBlank() || store.getPath().indexOf(0) >= 0)) {
      refuse(store, "the store's place is no folder's or file's name", "name a folder or a file");
    }
    for (Declaration declaration : store.getDeclarations()) {
      if (store.getMap() != null) {
        refuse(declaration, "this store's tables are those of its map", "move this into the map");
      }
    }
  }

  @Check
  public void aJobCopiesBetweenTwoStoresAndDoesNothingElse(Copy copy) {
    Job job = (Job) copy.eContainer();
    Copy first = job.getCopies().get(0);
    if (!job.getSources().isEmpty()
        || !job.getMappings().isEmpty()
        || !job.getDestinations().isEmpty()) {
      refuse(
          copy,
          "a job that copies has no `run` and no `deliver`",
          "move the copy to a job of its own");
    } else if (copy.getFrom() != first.getFrom() || copy.getTo() != first.getTo()) {
      refuse(copy, "the copies of a job are between the same two stores", "write another job");
    } else if (copy.getTable() == null && copy.getInto() != null) {
      refuse(copy, "a whole store is copied to a store", "name the source's table, or neither");
    } else if (copy.getFrom() == copy.getTo()
        && (copy.getInto() == null || copy.getInto().equalsIgnoreCase(copy.getTable()))) {
      refuse(copy, "this copies a table onto itself", "name another store or table");
    }
  }

  @Check
  public void thresholdsAreKnown(ThresholdRule rule) {
    if (Threshold.of(rule.getLevel()).isEmpty()) {
      unknown(
          rule, "threshold " + rule.getLevel(), Stream.of(Threshold.values()).map(Threshold::word));
    } else if (Models.only(ThresholdRule.class, rule.eContainer().eContents()).get(0) != rule) {
      refuse(rule, "the threshold is given twice", "remove one");
    }
  }

  @Check
  public void tolerancesAreKnown(ToleranceRule rule) {
    if (Tolerance.of(rule.getTolerance()).isEmpty()) {
      unknown(
          rule,
          "tolerance " + rule.getTolerance(),
          Stream.of(Tolerance.values()).map(Tolerance::word));
    }
  }

  @Check
  public void aPinOfAMapNamesItsTable(PairRule rule) {
    if (rule.isPinned() && rule.getTable() == null && rule.eContainer() instanceof Matching) {
      refuse(
          rule, "this pin does not say which table it is for", "write: pin table.REAL -> DECLARED");
    }
  }

  private void unknown(EObject rule, String what, Stream<String> known) {
    refuse(
        rule, "there is no " + what, known.collect(Collectors.joining(", ", "choose one of ", "")));
  }

  private void refuse(EObject place, String message, String help) {
    report(new Problem(Code.INVALID_MATCHING, message, help, place, null));
  }
}
