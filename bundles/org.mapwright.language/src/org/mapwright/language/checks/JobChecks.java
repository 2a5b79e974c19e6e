package org.mapwright.language.checks;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.validation.Check;
import org.mapwright.language.analysis.Jobs;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.types.Problem;
import org.mapwright.model.Event;
import org.mapwright.model.Job;
import org.mapwright.model.MapwrightPackage.Literals;
import org.mapwright.runtime.value.Fault;

/** A job says each thing once, and runs Source Maps for one target. */
public class JobChecks extends Checks {
  @Check
  public void jobsAreDistinct(Job job) {
    Job first = requireNonNull(Models.byName(analysis().maps().jobs()).get(job.getName()));
    if (first != job) {
      reportTwice(job.getName(), "declared", job, first);
    }
  }

  @Check
  public void aJobRunsSourceMapsForOneTarget(Job job) {
    List<WholeMap> sources = analysis().maps().sourcesOf(job);
    if (Set.copyOf(sources).size() < sources.size()) {
      refuse(job, "a Source Map is run twice", "name each once");
    } else if (Stream.concat(
                sources.stream().map(analysis().maps()::targetOf),
                Stream.ofNullable(analysis().jobs().target(job)))
            .filter(Objects::nonNull)
            .distinct()
            .count()
        > 1) {
      refuse(
          job,
          job.getTarget() == null
              ? "these Source Maps are for different Target Maps"
              : "not all of these Source Maps are for " + job.getTarget().getName(),
          "write a job for each target");
    }
  }

  @Check
  public void aJobIsFinished(Job job) {
    for (Jobs.Lack lack : analysis().jobs().lacks(job)) {
      report(
          Code.UNFINISHED_JOB,
          job.getName() + " cannot run yet: it lacks " + lack.what(),
          lack.help(),
          job);
    }
  }

  @Check
  public void aScopeFitsItsJob(Job job) {
    requireOnce(job.getTables(), job);
    boolean narrowed = !job.getTables().isEmpty() || !job.getStatuses().isEmpty();
    if (narrowed && job.getMappings().isEmpty() && !job.getDestinations().isEmpty()) {
      refuse(
          job,
          "`tables` and `fields` narrow only the files, and `deliver to` would still get all",
          "remove them, and name the tables in braces after `deliver to`");
    }
  }

  @Check
  public void chainsHaveAStart(Job job) {
    reportCycle(
        analysis().jobs().order().cycleFrom(job),
        "give one of these jobs another input or output folder, or take it out of `after`");
  }

  @Check
  public void aJobSaysEachThingOnce(Job job) {
    for (EStructuralFeature option :
        List.of(
            Literals.JOB__INPUT,
            Literals.JOB__OUTPUT,
            Literals.JOB__KEYS,
            Literals.JOB__EXPORT_DATABASE,
            Literals.JOB__LANGUAGE,
            Literals.JOB__DESCRIPTION,
            Literals.JOB__TARGET,
            Literals.JOB__KEEP,
            Literals.JOB__TOLERANCE)) {
      if (NodeModelUtils.findNodesForFeature(job, option).size() > 1) {
        refuse(job, "the " + option.getName() + " is given twice", "remove one");
      } else if (option != Literals.JOB__DESCRIPTION
          && job.eGet(option) instanceof String text
          && (text.isBlank() || text.indexOf(0) >= 0)) {
        refuse(
            job,
            "the " + option.getName() + " is no folder's name",
            "name a folder, or write \".\" for the project's own");
      }
    }
    requireDistinct(job.getSettings(), setting -> setting.getParameter().getName(), "set");
    if (job.getKeep() != null && !job.getKeep().getText().matches("0*[1-9]\\d{0,8}")) {
      refuse(
          job.getKeep(),
          "this is no number of runs to keep",
          "write a number from 1 up, or remove the line to keep all");
    }
    if (job.getTolerance() != null
        && new BigDecimal(job.getTolerance().getText()).compareTo(BigDecimal.valueOf(100)) > 0) {
      refuse(
          job.getTolerance(),
          "no more than all objects can be rejected",
          "write a percentage from 0 to 100");
    }
  }

  @Check
  public void aJobSpeaksALanguageOfItsMaps(Job job) {
    Set<String> known = new TreeSet<>(Fault.CYCLE.messages().keySet());
    List<WholeMap> maps = analysis().maps().all();
    maps.stream()
        .flatMap(map -> map.all(Event.class).stream())
        .flatMap(event -> event.getMessages().stream())
        .forEach(message -> known.add(message.getLanguage()));
    if (job.getLanguage() != null
        && !job.getLanguage().isBlank()
        && !known.contains(job.getLanguage())
        && maps.stream().noneMatch(WholeMap::isPublished)) {
      report(
          new Problem(
              Code.INVALID_JOB,
              "there are no messages in the language " + job.getLanguage(),
              "choose one of " + String.join(", ", known),
              job,
              Literals.JOB__LANGUAGE));
    }
  }

  private void refuse(EObject place, String message, String help) {
    report(Code.INVALID_JOB, message, help, place);
  }
}
