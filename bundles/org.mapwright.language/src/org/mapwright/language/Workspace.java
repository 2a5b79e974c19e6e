package org.mapwright.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.xtext.diagnostics.Severity;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.validation.CheckMode;
import org.eclipse.xtext.validation.IResourceValidator;
import org.eclipse.xtext.validation.Issue;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.checks.Code;
import org.mapwright.model.MapwrightPackage;
import org.mapwright.model.Named;
import org.mapwright.runtime.value.Refusal;

/** The parsed files of one project, with the library. */
public final class Workspace {
  private final XtextResourceSet resources;
  private final Map<String, XtextResource> files = new TreeMap<>();
  private final Map<String, String> texts;

  /** Parses texts, given by their paths within the project. */
  public Workspace(Map<String, String> texts) {
    this.texts = texts;
    resources = MwStandaloneSetup.injector().getInstance(XtextResourceSet.class);
    new TreeMap<>(texts)
        .forEach(
            (path, text) -> {
              try {
                files.put(
                    path,
                    parse(
                        resources,
                        URI.createURI(
                            "project:/"
                                + URI.encodeSegment(path, false)
                                + (path.endsWith(".mw") ? "" : ".mw")),
                        text));
              } catch (StackOverflowError e) {
                throw new Refusal(path + ": expressions or blocks are nested too deeply", e);
              }
            });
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
    return URI.decode(element.eResource().getURI().path().substring(1));
  }

  public Analysis analysis() {
    return Analysis.of(resources);
  }

  public Map<String, XtextResource> files() {
    return files;
  }

  /** The first syntax error of each file: those after it are mostly its echo. */
  public List<Finding> syntaxErrors() {
    List<Finding> findings = new ArrayList<>();
    files.forEach(
        (path, resource) -> {
          Iterator<INode> errors = resource.getParseResult().getSyntaxErrors().iterator();
          if (errors.hasNext()) {
            INode node = errors.next();
            String[] data = node.getSyntaxErrorMessage().getIssueData();
            findings.add(
                finding(
                    Code.SYNTAX,
                    true,
                    node.getSyntaxErrorMessage().getMessage(),
                    data,
                    path,
                    node.getOffset(),
                    node.getLength()));
          }
        });
    return findings;
  }

  /** All findings, in the order of files and lines, with one error for one mistake. */
  public List<Finding> check() {
    List<Finding> findings = syntaxErrors();
    if (!findings.isEmpty()) {
      return findings;
    }
    IResourceValidator validator =
        MwStandaloneSetup.injector().getInstance(IResourceValidator.class);
    files.forEach(
        (path, resource) -> {
          for (Issue issue :
              validator.validate(resource, CheckMode.ALL, CancelIndicator.NullImpl)) {
            findings.add(
                finding(
                    Code.of(issue.getCode()),
                    issue.getSeverity() == Severity.ERROR,
                    issue.getMessage(),
                    issue.getData(),
                    path,
                    issue.getOffset(),
                    issue.getLength()));
          }
        });
    findings.sort(
        Comparator.comparing(Finding::file)
            .thenComparing(Finding::line)
            .thenComparing(Finding::column));
    boolean broken = findings.stream().anyMatch(Finding::error);
    Set<String> unknown = new HashSet<>();
    return findings.stream()
        .filter(finding -> !broken || !finding.code().needsSoundModel())
        .filter(
            finding ->
                finding.code() != Code.UNKNOWN_NAME
                    || unknown.add(finding.message() + finding.help()))
        .toList();
  }

  /** An error at an element's name. */
  public Finding error(Code code, String message, String help, Named element) {
    INode name =
        NodeModelUtils.findNodesForFeature(element, MapwrightPackage.Literals.NAMED__NAME).get(0);
    return finding(
        code,
        true,
        message,
        new String[] {help},
        fileOf(element),
        name.getOffset(),
        name.getLength());
  }

  private Finding finding(
      Code code,
      boolean error,
      String message,
      String @Nullable [] data,
      String path,
      int offset,
      int length) {
    return Finding.at(
        code,
        error,
        message,
        data == null || data.length == 0 ? "" : data[0],
        path,
        requireNonNull(texts.get(path)),
        offset,
        length);
  }
}
