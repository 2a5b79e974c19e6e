package org.mapwright.language.scoping;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.diagnostics.DiagnosticMessage;
import org.eclipse.xtext.diagnostics.Severity;
import org.eclipse.xtext.linking.impl.LinkingDiagnosticMessageProvider;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.SqlIdioms;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.capitals.Capitals;
import org.mapwright.language.checks.Code;
import org.mapwright.model.Call;
import org.mapwright.model.Column;
import org.mapwright.model.Table;
import org.mapwright.runtime.value.Spelling;

/** The error for a name that is not in scope, with the name that was probably meant. */
public class UnknownNames extends LinkingDiagnosticMessageProvider {
  private static final int MOST_LISTED = 8;

  @Override
  public @Nullable DiagnosticMessage getUnresolvedProxyMessage(ILinkingDiagnosticContext context) {
    Names names =
        Analysis.of(context.getContext()).scopes().at(context.getContext(), context.getReference());
    if (!names.complete()) {
      return null;
    }
    String name = context.getLinkText();
    List<String> known = names.all();
    String help =
        exclusion(context.getContext(), name)
            .filter(excluded -> names.what().startsWith("column"))
            .or(
                () ->
                    SqlIdioms.forFunction(name)
                        .filter(idiom -> context.getContext() instanceof Call))
            .or(
                () ->
                    Optional.of("write `" + name.toLowerCase(Locale.ROOT) + "` in small letters")
                        .filter(advice -> Capitals.isReserved(name)))
            .or(() -> Spelling.nearest(name, known).map(near -> "did you mean `" + near + "`?"))
            .orElse(
                known.isEmpty() || known.size() > MOST_LISTED
                    ? "declare it, or correct the spelling"
                    : "choose one of " + String.join(", ", known));
    return new DiagnosticMessage(
        "there is no "
            + names.what().replace("%s", name)
            + (names.what().contains("%s") ? "" : " " + name),
        Severity.ERROR,
        Code.UNKNOWN_NAME.word(),
        help);
  }

  private static Optional<String> exclusion(EObject context, String name) {
    WholeMap map = Analysis.of(context).maps().find(context);
    return map != null && map.once("excluded columns", () -> excludedColumns(map)).contains(name)
        ? Optional.of("the column " + name + " is excluded; remove `excluded` to use it")
        : Optional.empty();
  }

  private static Set<String> excludedColumns(WholeMap map) {
    return map.all(Table.class).stream()
        .flatMap(table -> table.getColumns().stream())
        .filter(column -> column.getExcluded() != null)
        .map(Column::getName)
        .collect(Collectors.toSet());
  }
}
