package org.mapwright.language;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.diagnostics.Severity;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.SyntaxErrorMessage;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.validation.CheckMode;
import org.eclipse.xtext.validation.IResourceValidator;
import org.eclipse.xtext.validation.Issue;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.checks.Code;
import org.mapwright.language.checks.PlacementChecks;
import org.mapwright.model.TargetMap;

/** What will be a finding, at an offset of one resource: a file, or in an editor part of one. */
public record Remark(
    Code code, boolean error, String message, String help, int offset, int length) {
  private static final int DEEPEST = 1000;

  static Remark at(INode place, Code code, String message, String help) {
    return new Remark(code, true, message, help, place.getOffset(), place.getLength());
  }

  private static Remark of(LayoutHints.Hint hint) {
    return at(hint.place(), Code.SYNTAX, hint.message(), hint.help());
  }

  private static Remark of(Issue issue, XtextResource resource) {
    Code code = Code.of(issue.getCode());
    String help = help(issue.getData());
    if (!code.word().equals(issue.getCode())) {
      throw new IllegalStateException(
          resource.getURI()
              + ":"
              + issue.getLineNumber()
              + ": "
              + issue.getMessage()
              + "\n"
              + help);
    }
    boolean error = issue.getSeverity() == Severity.ERROR;
    return new Remark(code, error, issue.getMessage(), help, issue.getOffset(), issue.getLength());
  }

  /** The first syntax error: those after it are mostly its echo. */
  public static Optional<Remark> syntaxError(XtextResource resource) {
    Iterator<INode> errors = resource.getParseResult().getSyntaxErrors().iterator();
    if (!errors.hasNext()) {
      return Optional.empty();
    }
    // A newer format may have syntax that this grammar lacks, which is then no mistake of the
    // file's.
    for (EObject root : resource.getContents()) {
      for (TargetMap map : EcoreUtil2.typeSelect(root.eContents(), TargetMap.class)) {
        Optional<String> other = PlacementChecks.otherFormat(map);
        if (other.isPresent()) {
          return Optional.of(
              at(
                  NodeModelUtils.getNode(map.getFormat()),
                  Code.NEWER_FORMAT,
                  other.get(),
                  PlacementChecks.OTHER_FORMAT_HELP));
        }
      }
    }
    INode node = errors.next();
    SyntaxErrorMessage error = node.getSyntaxErrorMessage();
    return Optional.of(
        of(
            LayoutHints.unclosedBlock(node.getRootNode())
                .filter(hint -> hint.place().getOffset() <= node.getTotalEndOffset())
                .orElse(
                    new LayoutHints.Hint(node, error.getMessage(), help(error.getIssueData())))));
  }

  /** The checks look outwards from each element, which would take minutes in such a file. */
  public static Optional<Remark> nestedTooDeeply(XtextResource resource) {
    List<EObject> level = resource.getContents();
    for (int depth = 0; depth < DEEPEST && !level.isEmpty(); depth++) {
      level = level.stream().flatMap(element -> element.eContents().stream()).toList();
    }
    return level.stream()
        .findFirst()
        .map(
            element ->
                at(
                    NodeModelUtils.getNode(element),
                    Code.LIMIT,
                    "this lies more than " + DEEPEST + " levels deep",
                    "give its parts names, with let"));
  }

  /** What the model checks find; or else the slips of syntax that these findings give away. */
  public static List<Remark> check(XtextResource resource) {
    return check(resource, true);
  }

  /** The same. Only where a user has {@code typed} the text does its layout give anything away. */
  public static List<Remark> check(XtextResource resource, boolean typed) {
    List<Remark> remarks = new ArrayList<>();
    List<Remark> slips = new ArrayList<>();
    for (Issue issue :
        MwStandaloneSetup.injector()
            .getInstance(IResourceValidator.class)
            .validate(resource, CheckMode.ALL, CancelIndicator.NullImpl)) {
      remarks.add(of(issue, resource));
      if (typed && issue.getSeverity() == Severity.ERROR) {
        LayoutHints.runOnLine(resource.getParseResult().getRootNode(), issue.getOffset())
            .ifPresent(hint -> slips.add(of(hint)));
      }
    }
    return slips.isEmpty() ? remarks : slips.stream().distinct().toList();
  }

  private static String help(String @Nullable [] data) {
    return data == null || data.length == 0 ? "" : data[0];
  }
}
