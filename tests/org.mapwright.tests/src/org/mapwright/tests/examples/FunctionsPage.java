package org.mapwright.tests.examples;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.mapwright.language.Workspace;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.types.Signatures;
import org.mapwright.model.Flag;
import org.mapwright.model.LibraryFunction;
import org.mapwright.model.Section;

/** The text of {@code docs/functions.md}, from the library's own declarations. */
final class FunctionsPage {
  private static final String INTRODUCTION =
      """
      # Functions

      <!-- Derived from core.mw and functions.mw. To rewrite it, run ManualTest with -Dmapwright.rewrite=true. -->

      Every map can call these. The [language](language.md) has the types and the operators.

      - If a parameter without `?` is given null, the result is null.
      - `any` is any one type, the same throughout a call. `number` is an integer or a decimal.
      - A call of a function that `raises` a flag needs a [reaction](language.md#reactions).
      - A function that *fails* fires a [system event](language.md#system-events), which rejects the root.
      - [Aggregates](target-map.md#aggregates) go through children, related objects or a value set.
      - A [view](source-map.md#views) can call the functions that have a yes under *Views*.

      """;

  private FunctionsPage() {}

  static String text() {
    List<Section> sections =
        new Workspace(Map.of())
            .analysis().library().sections().stream()
                .filter(section -> !functions(section).isEmpty())
                .toList();
    return INTRODUCTION
        + sections.stream().map(FunctionsPage::link).collect(joining(",\n", "", ".\n"))
        + sections.stream().map(FunctionsPage::table).collect(joining());
  }

  private static List<LibraryFunction> functions(Section section) {
    return Models.only(LibraryFunction.class, section.getEntries());
  }

  private static String link(Section section) {
    return "[%s](#%s)"
        .formatted(
            section.getTitle(), section.getTitle().toLowerCase(Locale.ROOT).replace(' ', '-'));
  }

  private static String table(Section section) {
    return "\n## "
        + section.getTitle()
        + "\n\n| Function | Gives | Views |\n|---|---|---|\n"
        + functions(section).stream().map(FunctionsPage::row).collect(joining());
  }

  private static String row(LibraryFunction function) {
    String flags = function.getFlags().stream().map(Flag::getName).collect(joining(", "));
    String signature =
        Signatures.text(function.getName(), function.getParameters())
            + ": "
            + Models.text(function.getResultType())
            + (flags.isEmpty() ? "" : " raises " + flags);
    String description =
        Models.documentation(function)
            .replaceAll("\\s+", " ")
            .replace(" Example: ", "<br>")
            .replace("|", "\\|");
    return "| `"
        + signature
        + "` | "
        + description
        + " | "
        + (function.getSql() == null ? "no" : "yes")
        + " |\n";
  }
}
