package org.mapwright.language.checks;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.validation.Check;
import org.mapwright.language.Remark;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.lowering.LoweredJob;
import org.mapwright.language.types.Problem;
import org.mapwright.model.Access;
import org.mapwright.model.Job;
import org.mapwright.model.JoinedTable;
import org.mapwright.model.MapwrightPackage.Literals;
import org.mapwright.model.Named;
import org.mapwright.model.Parameter;
import org.mapwright.model.Reference;
import org.mapwright.model.Routine;
import org.mapwright.model.RowSource;
import org.mapwright.model.Rule;
import org.mapwright.model.SourceMap;
import org.mapwright.model.TableMapping;
import org.mapwright.model.ValueSet;

/**
 * A job's table mappings name one thing with each name, and are sound as what they are lowered to.
 */
public class TableMappingChecks extends Checks {
  @Check
  public void mappingsAreSound(Job job) {
    if (!LoweredJob.canLower(job)
        || !hasOwnNames(job)
        || !job.getMappings().stream().allMatch(mapping -> isUnambiguous(job, mapping))) {
      return;
    }
    LoweredJob lowered = new LoweredJob(job);
    List<String> java =
        lowered.declarations().stream()
            .filter(
                it ->
                    (it instanceof Rule rule && rule.isJava())
                        || (it instanceof ValueSet set && set.isJava()))
            .map(it -> ((Named) it).getName())
            .sorted()
            .toList();
    if (java.isEmpty()) {
      lowered.check().forEach(found -> report(job, found));
    } else {
      report(
          Code.INVALID_JOB,
          "a table mapping cannot use Java, and these need " + String.join(", ", java),
          "write a rule of the map, or a business object with an export",
          job);
    }
  }

  /** What is wrong in a declaration that was only copied is reported where that stands. */
  private void report(Job job, LoweredJob.Traced found) {
    if (EcoreUtil.isAncestor(job, NodeModelUtils.findActualSemanticObjectFor(found.first()))) {
      int offset = found.first().getOffset();
      boolean spans =
          found.last().getRootNode() == found.first().getRootNode()
              && found.last().getEndOffset() > offset;
      int length = (spans ? found.last() : found.first()).getEndOffset() - offset;
      Remark remark = found.remark();
      if (remark.error()) {
        getMessageAcceptor()
            .acceptError(
                remark.message(), job, offset, length, remark.code().word(), remark.help());
      } else {
        getMessageAcceptor()
            .acceptWarning(
                remark.message(), job, offset, length, remark.code().word(), remark.help());
      }
    }
  }

  private boolean hasOwnNames(Job job) {
    Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    analysis().maps().all().forEach(map -> names.add(map.name()));
    analysis().maps().jobs().stream()
        .takeWhile(other -> other != job)
        .filter(
            other ->
                !other.getMappings().isEmpty()
                    && other.getName() != null
                    && !other.getName().equals(job.getName()))
        .forEach(other -> names.add(LoweredJob.sourceName(other)));
    Optional<String> taken =
        Stream.of(LoweredJob.sourceName(job), LoweredJob.targetName(job))
            .filter(names::contains)
            .findFirst();
    taken.ifPresent(
        name ->
            report(
                Code.DUPLICATE_NAME,
                "this job's mappings run as a map " + name + ", and that name is taken",
                "rename the job",
                job));
    return taken.isEmpty();
  }

  private boolean isUnambiguous(Job job, TableMapping mapping) {
    for (EObject part : Models.within(EObject.class, mapping)) {
      for (Named named : Models.only(Named.class, part.eCrossReferences())) {
        List<String> owners = owners(job, mapping, part, named);
        if (owners.size() > 1) {
          String help =
              named instanceof RowSource
                  ? "say which, as in " + owners.get(0) + "." + named.getName()
                  : "rename one of them";
          report(
              new Problem(
                  Code.INVALID_JOB,
                  named.getName() + " is in " + String.join(" and in ", owners),
                  help,
                  part,
                  part instanceof JoinedTable ? Literals.JOINED_TABLE__SOURCE : null));
          return false;
        }
      }
    }
    return true;
  }

  /** The Source Maps that have something which a name could mean. */
  private List<String> owners(Job job, TableMapping mapping, EObject part, Named named) {
    if (!(named.eContainer() instanceof SourceMap)
        || named instanceof Parameter
        || part instanceof Access
        || (part instanceof JoinedTable table && table.getSystem() != null)) {
      return List.of();
    }
    Stream<? extends Named> candidates =
        named instanceof RowSource && part instanceof Reference
            ? mapping.getSources().stream()
                .filter(table -> table.getName() == null)
                .map(JoinedTable::getSource)
            : analysis().maps().sourcesOf(job).stream()
                .flatMap(map -> map.all(Named.class).stream())
                .filter(
                    other ->
                        other.eClass() == named.eClass()
                            || (other instanceof RowSource && named instanceof RowSource)
                            || (other instanceof Routine && named instanceof Routine));
    return candidates
        .filter(other -> named.getName().equals(other.getName()))
        .map(other -> analysis().maps().of(other).name())
        .distinct()
        .toList();
  }
}
