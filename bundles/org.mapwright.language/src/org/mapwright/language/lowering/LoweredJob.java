package org.mapwright.language.lowering;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.resource.XtextResource;
import org.mapwright.language.Remark;
import org.mapwright.language.Words;
import org.mapwright.language.Workspace;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.Origins;
import org.mapwright.language.checks.Code;
import org.mapwright.model.Job;
import org.mapwright.model.MapwrightPackage.Literals;
import org.mapwright.model.RowSource;
import org.mapwright.model.Structure;
import org.mapwright.model.TableMapping;
import org.mapwright.model.Total;
import org.mapwright.runtime.engine.JobTable;
import org.mapwright.runtime.value.Refusal;

/**
 * The table mappings of a job as two maps. They hold only what those mappings need, from all Source
 * Maps of the job, so its other tables need no files.
 */
public final class LoweredJob {
  /** What an object needs and a table does not, and what the job's own checks say better. */
  private static final Set<Code> NOT_FOR_TABLES =
      EnumSet.of(Code.MISSING_KEY, Code.UNASSIGNED_FIELD, Code.UNUSED, Code.UNMAPPED_COLUMN);

  private final Job job;
  private final Analysis analysis;
  private final Copier inTarget;
  private final Copier inSource;
  private final TracedText text = new TracedText();
  private final List<JobTable.Join> joins = new ArrayList<>();

  /** A finding, from the first node that the user wrote for it to the last. */
  public record Traced(Remark remark, INode first, INode last) {}

  /** All names in the job's mappings must have been found: see {@link #canLower}. */
  public LoweredJob(Job job) {
    this.job = job;
    this.analysis = Analysis.of(job);
    this.inTarget = new Copier(analysis);
    this.inSource = new Copier(analysis);
    List<LoweredTable> tables = LoweredTable.of(job);
    TracedText source = source(tables);
    TracedText target = target(tables);
    INode name = NodeModelUtils.findNodesForFeature(job, Literals.NAMED__NAME).get(0);
    text.add("target map " + Words.spell(targetName(job)) + " {\n", name)
        .add(target)
        .add(inTarget.drain())
        .add(inTarget.matching())
        .add("}\n");
    text.add(
        "source map "
            + Words.spell(sourceName(job))
            + " for "
            + Words.spell(targetName(job))
            + " {\n",
        name);
    text.add(source).add(inSource.drain()).add(inSource.matching()).add("}\n");
  }

  /** Whether the job has table mappings, and no mistake has left a hole in them. */
  public static boolean canLower(Job job) {
    return job.getName() != null
        && !job.getMappings().isEmpty()
        && Models.within(EObject.class, job).stream()
            .allMatch(part -> part.eCrossReferences().stream().allMatch(Models::resolved))
        && job.getMappings().stream().map(TableMapping::getStructure).allMatch(Models::resolved)
        && Stream.concat(
                Stream.of(job),
                Stream.concat(
                    job.getMappings().stream().map(TableMapping::getStructure),
                    job.getSources().stream()))
            .allMatch(
                element ->
                    !((XtextResource) element.eResource()).getParseResult().hasSyntaxErrors());
  }

  public static String sourceName(Job job) {
    return stem(job) + "_source";
  }

  public static String targetName(Job job) {
    return stem(job) + "_target";
  }

  private static String stem(Job job) {
    return job.getName().replaceAll("[^\\p{L}\\p{N}]", "_");
  }

  private TracedText source(List<LoweredTable> tables) {
    TracedText out = new TracedText();
    // The tables of the joins come first, so that they keep their names.
    tables.forEach(
        table ->
            table
                .mappings()
                .forEach(
                    mapping ->
                        mapping.getSources().forEach(joined -> inSource.name(joined.getSource()))));
    for (LoweredTable table : tables) {
      for (TableMapping mapping : table.mappings()) {
        LoweredMapping lowered = new LoweredMapping(table, mapping, inSource);
        String view = lowered.writeTo(out);
        lowered
            .unrepeated()
            .forEach(
                input -> joins.add(new JobTable.Join(table.structure().getName(), view, input)));
      }
    }
    job.getSettings().forEach(setting -> inSource.name(setting.getParameter()));
    return out.add(inSource.drain());
  }

  private TracedText target(List<LoweredTable> tables) {
    TracedText out = new TracedText();
    Set<Structure> referable = new HashSet<>();
    tables.stream()
        .filter(LoweredTable::keepsKey)
        .forEach(table -> referable.add(table.structure()));
    tables.forEach(table -> inTarget.know(table.structure()));
    tables.forEach(table -> out.add(table.structure(inTarget, referable)).add(table.object()));
    if (job.getStatuses().isEmpty() && !tables.isEmpty()) {
      analysis
          .maps()
          .of(tables.get(0).structure())
          .all(Total.class)
          .forEach(this::keepIfBothSidesAreThere);
    }
    return out;
  }

  private void keepIfBothSidesAreThere(Total total) {
    List<Total> sides =
        analysis.maps().sourcesOf(job).stream()
            .flatMap(map -> Stream.ofNullable(map.named(Total.class).get(total.getName())))
            .toList();
    if (inTarget.has(total.getSource())
        && sides.size() == 1
        && inSource.has(sides.get(0).getSource())) {
      inTarget.name(total);
      inSource.name(sides.get(0));
    }
  }

  /** The joins that should repeat no row. */
  public List<JobTable.Join> joins() {
    return joins;
  }

  /** What a table is called in the lowered map; empty if no mapping needs it. */
  public Optional<String> nameOf(RowSource table) {
    return inSource.has(table) ? Optional.of(inSource.name(table)) : Optional.empty();
  }

  /** What it needs of its maps. */
  public List<EObject> declarations() {
    return Stream.concat(inTarget.declarations().stream(), inSource.declarations().stream())
        .toList();
  }

  /** The path of its file, which no file of a project can have. */
  public String path() {
    return "." + sourceName(job) + ".mw";
  }

  public String text() {
    return text.toString();
  }

  /** Makes places in a parsed form of {@link #text} lead to what the user wrote. */
  public void trace(Resource parsed) {
    Origins origins = new Origins();
    origins.putAll(0, text.origins());
    parsed.eAdapters().add(origins);
  }

  /** Declarations that are sound in their own maps may not be so side by side. */
  public void refuseErrors() {
    for (Traced found : check()) {
      if (found.remark.error()) {
        EObject place = NodeModelUtils.findActualSemanticObjectFor(found.first);
        throw new Refusal(
            Workspace.fileOf(place)
                + ":"
                + Models.line(place)
                + ": as the job "
                + job.getName()
                + " uses this, "
                + found.remark.message()
                + "; "
                + found.remark.help());
      }
    }
  }

  /** A job that holds the lowered map to the limits of the export database that this one names. */
  private String choiceOfServer() {
    return job.getExportDatabase() == null
        ? ""
        : "\njob Lowered { run %s export database %s }"
            .formatted(
                Words.spell(sourceName(job)), Words.spell(job.getExportDatabase().getName()));
  }

  /** What the model checks find in the two maps. */
  public List<Traced> check() {
    String databases =
        analysis.maps().databases().stream().map(Models::text).collect(Collectors.joining("\n"));
    XtextResource parsed =
        requireNonNull(
            new Workspace(Map.of(path(), text(), "databases.mw", databases + choiceOfServer()))
                .files()
                .get(path()));
    trace(parsed);
    List<Remark> remarks =
        Remark.syntaxError(parsed).map(List::of).orElseGet(() -> Remark.check(parsed, false));
    return remarks.stream()
        .filter(remark -> !NOT_FOR_TABLES.contains(remark.code()))
        .map(
            remark ->
                new Traced(
                    remark,
                    text.origins().at(remark.offset()),
                    text.origins().at(remark.offset() + Math.max(0, remark.length() - 1))))
        .toList();
  }
}
