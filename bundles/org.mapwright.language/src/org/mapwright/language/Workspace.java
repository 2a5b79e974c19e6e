package org.mapwright.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Origins;
import org.mapwright.language.checks.Code;
import org.mapwright.language.lowering.LoweredJob;
import org.mapwright.model.Job;
import org.mapwright.model.MapwrightPackage;
import org.mapwright.model.Named;
import org.mapwright.runtime.value.Refusal;

/** The parsed files of one project, with the library. */
public final class Workspace {

  private final XtextResourceSet resources;
  private final Map<String, XtextResource> files = new TreeMap<>();
  private final Map<String, String> texts;
  private final Map<String, SourceText> lines = new HashMap<>();

  /** Parses texts, given by their paths within the project. */
  public Workspace(Map<String, String> texts) {
    this.texts = texts;
    resources = MwStandaloneSetup.injector().getInstance(XtextResourceSet.class);
    new TreeMap<>(texts)
        .forEach(
            (path, text) -> {
              try {
                files.put(path, parse(resources, uri(path), text));
              } catch (StackOverflowError e) {
                throw new Refusal(path + ": expressions or blocks are nested too deeply", e);
              }
            });
  }

  /** The URI of a file, given by its path within the project. */
  public static URI uri(String path) {
    return URI.createURI(
        "project:/" + URI.encodeSegment(path, false) + (path.endsWith(".mw") ? "" : ".mw"));
  }

  /** Adds a file with this text to the set. */
  public static XtextResource parse(ResourceSet resources, URI uri, String text) {
    XtextResource resource = (XtextResource) resources.createResource(uri);
    try {
      resource.load(
          new ByteArrayInputStream(text.getBytes(UTF_8)),
          Map.of(XtextResource.OPTION_ENCODING, UTF_8.name()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return resource;
  }

  /** The path within its project of the file that holds an element. */
  public static String fileOf(EObject element) {
    return URI.decode(Origins.resource(element).getURI().path().substring(1));
  }

  public Analysis analysis() {
    return Analysis.of(resources);
  }

  public Map<String, XtextResource> files() {
    return files;
  }

  /** The first syntax error of each file: those after it are mostly its echo. */
  public List<Finding> syntaxErrors() {
    return inEachFile(resource -> Remark.syntaxError(resource).stream().toList());
  }

  /**
   * All findings, in the order of files and lines, with one error for one mistake.
   *
   * @throws IllegalStateException if a check itself fails
   */
  public List<Finding> check() {
    return Echoes.drop(checkWithEchoes());
  }

  /** The same, with an error at each place that a mistake reaches. */
  public List<Finding> checkWithEchoes() {
    List<Finding> findings = syntaxErrors();
    if (findings.isEmpty()) {
      findings = inEachFile(resource -> Remark.nestedTooDeeply(resource).stream().toList());
    }
    if (!findings.isEmpty()) {
      return findings;
    }
    findings = inEachFile(Remark::check);
    List<Finding> slips = findings.stream().filter(found -> found.code() == Code.SYNTAX).toList();
    return slips.isEmpty() ? findings : slips;
  }

  /** This project with the maps that the table mappings of these sound jobs are lowered to. */
  public Workspace lowered(List<Job> jobs) {
    List<LoweredJob> lowered =
        jobs.stream().filter(job -> !job.getMappings().isEmpty()).map(LoweredJob::new).toList();
    if (lowered.isEmpty()) {
      return this;
    }
    Map<String, String> all = new HashMap<>(texts);
    lowered.forEach(job -> all.put(job.path(), job.text()));
    Workspace workspace = new Workspace(all);
    for (LoweredJob job : lowered) {
      job.refuseErrors();
      job.trace(requireNonNull(workspace.files.get(job.path())));
    }
    return workspace;
  }

  private List<Finding> inEachFile(Function<XtextResource, List<Remark>> search) {
    List<Finding> findings = new ArrayList<>();
    files.forEach(
        (path, resource) -> {
          try {
            search.apply(resource).forEach(remark -> findings.add(text(path).finding(remark)));
          } catch (StackOverflowError e) {
            throw new Refusal(path + ": values build on each other too deeply", e);
          }
        });
    return findings;
  }

  /** An error at an element's name. */
  public Finding error(Code code, String message, String help, Named element) {
    INode name =
        NodeModelUtils.findNodesForFeature(element, MapwrightPackage.Literals.NAMED__NAME).get(0);
    return text(fileOf(element)).finding(Remark.at(name, code, message, help));
  }

  /** Whether a finding starts within the text of an element. */
  public boolean isWithin(Finding finding, EObject element) {
    return finding.file().equals(fileOf(element))
        && NodeModelUtils.getNode(element)
            .getTextRegion()
            .contains(text(finding.file()).offset(finding));
  }

  private SourceText text(String path) {
    return lines.computeIfAbsent(
        path, key -> new SourceText(path, requireNonNull(texts.get(path))));
  }
}
