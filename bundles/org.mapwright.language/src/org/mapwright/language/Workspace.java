package org.mapwright.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.xtext.diagnostics.Severity;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.SyntaxErrorMessage;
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
  private static final int DEEPEST = 1000;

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
            SyntaxErrorMessage error = node.getSyntaxErrorMessage();
            findings.add(
                syntaxError(
                    path,
                    LayoutHints.unclosedBlock(node.getRootNode())
                        .filter(hint -> hint.place().getOffset() <= node.getTotalEndOffset())
                        .orElse(
                            new LayoutHints.Hint(
                                node, error.getMessage(), help(error.getIssueData())))));
          }
        });
    return findings;
  }

  private Finding syntaxError(String path, LayoutHints.Hint hint) {
    return finding(Code.SYNTAX, hint.message(), hint.help(), path, hint.place());
  }

  /**
   * All findings, in the order of files and lines, with one error for one mistake.
   *
   * @throws IllegalStateException if a check itself fails
   */
  public List<Finding> check() {
    List<Finding> findings = syntaxErrors();
    if (findings.isEmpty()) {
      files.forEach((path, resource) -> nestedTooDeeply(path, resource).ifPresent(findings::add));
    }
    if (!findings.isEmpty()) {
      return findings;
    }
    Set<Finding> slips = new LinkedHashSet<>();
    files.forEach(
        (path, resource) -> {
          for (Issue issue : issues(path, resource)) {
            Finding finding = finding(path, issue);
            findings.add(finding);
            if (finding.error()) {
              LayoutHints.runOnLine(resource.getParseResult().getRootNode(), issue.getOffset())
                  .ifPresent(hint -> slips.add(syntaxError(path, hint)));
            }
          }
        });
    return Echoes.drop(slips.isEmpty() ? findings : List.copyOf(slips));
  }

  /** The checks look outwards from each element, which would take minutes in such a file. */
  private Optional<Finding> nestedTooDeeply(String path, XtextResource resource) {
    List<EObject> level = resource.getContents();
    for (int depth = 0; depth < DEEPEST; depth++) {
      level = level.stream().flatMap(element -> element.eContents().stream()).toList();
    }
    return level.stream()
        .findFirst()
        .map(
            element ->
                finding(
                    Code.LIMIT,
                    "this lies more than " + DEEPEST + " levels deep",
                    "give its parts names, with let",
                    path,
                    NodeModelUtils.getNode(element)));
  }

  private static List<Issue> issues(String path, XtextResource resource) {
    try {
      return MwStandaloneSetup.injector()
          .getInstance(IResourceValidator.class)
          .validate(resource, CheckMode.ALL, CancelIndicator.NullImpl);
    } catch (StackOverflowError e) {
      throw new Refusal(path + ": values build on each other too deeply", e);
    }
  }

  private Finding finding(String path, Issue issue) {
    Code code = Code.of(issue.getCode());
    if (!code.word().equals(issue.getCode())) {
      throw new IllegalStateException(
          path
              + ":"
              + issue.getLineNumber()
              + ": "
              + issue.getMessage()
              + "\n"
              + help(issue.getData()));
    }
    return text(path)
        .finding(
            code,
            issue.getSeverity() == Severity.ERROR,
            issue.getMessage(),
            help(issue.getData()),
            issue.getOffset(),
            issue.getLength());
  }

  /** An error at an element's name. */
  public Finding error(Code code, String message, String help, Named element) {
    INode name =
        NodeModelUtils.findNodesForFeature(element, MapwrightPackage.Literals.NAMED__NAME).get(0);
    return finding(code, message, help, fileOf(element), name);
  }

  private Finding finding(Code code, String message, String help, String path, INode place) {
    return text(path).finding(code, true, message, help, place.getOffset(), place.getLength());
  }

  private SourceText text(String path) {
    return lines.computeIfAbsent(
        path, key -> new SourceText(path, requireNonNull(texts.get(path))));
  }

  private static String help(String @Nullable [] data) {
    return data == null || data.length == 0 ? "" : data[0];
  }
}
