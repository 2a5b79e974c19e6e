package org.mapwright.language.ide.lsp;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DiagnosticTag;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.ParameterInformation;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureInformation;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.mapwright.language.Finding;
import org.mapwright.language.Words;
import org.mapwright.language.checks.Code;
import org.mapwright.language.ide.assist.CallHint;
import org.mapwright.language.ide.assist.Description;
import org.mapwright.language.ide.assist.Proposal;
import org.mapwright.language.ide.assist.Snippet;
import org.mapwright.language.ide.navigation.Role;
import org.mapwright.language.ide.navigation.Symbol;

/** The editor services' answers in LSP's terms. */
final class Protocol {
  private Protocol() {}

  static Diagnostic diagnostic(Finding finding) {
    int line = finding.line() - 1;
    int column = finding.column() - 1;
    Diagnostic diagnostic =
        new Diagnostic(
            new Range(new Position(line, column), new Position(line, column + finding.length())),
            finding.message() + (finding.help().isEmpty() ? "" : "\nhelp: " + finding.help()),
            finding.error() ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
            "mapwright",
            finding.code().word());
    if (finding.code() == Code.UNUSED) {
      diagnostic.setTags(List.of(DiagnosticTag.Unnecessary));
    }
    return diagnostic;
  }

  static CompletionItem item(Proposal proposal, int rank, Range word, boolean snippets) {
    CompletionItem item = new CompletionItem(proposal.label());
    item.setKind(itemKind(proposal.role()));
    item.setDetail(proposal.detail());
    item.setDocumentation(proposal.documentation());
    item.setSortText(String.format(Locale.ROOT, "%05d", rank));
    Snippet snippet = proposal.snippet();
    if (snippet.text().startsWith("`")) {
      item.setFilterText(proposal.label() + " `" + proposal.label());
    }
    item.setInsertTextFormat(snippets ? InsertTextFormat.Snippet : InsertTextFormat.PlainText);
    String text =
        snippets
            ? snippet.render(
                Protocol::escaped, (number, field) -> "${" + number + ":" + escaped(field) + "}")
            : snippet.text();
    item.setTextEdit(Either.forLeft(new TextEdit(word, text)));
    return item;
  }

  private static String escaped(String text) {
    return text.replaceAll("[\\\\$}]", "\\\\$0");
  }

  static MarkupContent hover(Description description) {
    return new MarkupContent(
        MarkupKind.MARKDOWN,
        "~~~mapwright\n"
            + description.declaration()
            + "\n~~~\n"
            + markdown(description.place() + "\n\n" + description.documentation()).strip());
  }

  /** Code in backticks stays code; nothing else that a user wrote becomes markup. */
  private static String markdown(String text) {
    return Pattern.compile("(`[^`]*`)|[\\\\*_<>\\[\\]#&~|]")
        .matcher(text)
        .replaceAll(found -> found.group(1) == null ? "\\\\$0" : "$0");
  }

  static SignatureHelp signature(CallHint hint) {
    return new SignatureHelp(
        List.of(
            new SignatureInformation(
                hint.label(),
                hint.documentation(),
                hint.parameters().stream().map(ParameterInformation::new).toList())),
        0,
        hint.active());
  }

  static DocumentSymbol symbol(Symbol symbol, Places places) {
    return new DocumentSymbol(
        symbol.name().isBlank() ? Words.spell(symbol.name()) : symbol.name(),
        symbolKind(symbol.role()),
        places.range(symbol.span()),
        places.range(symbol.selection()),
        symbol.detail(),
        symbol.children().stream().map(child -> symbol(child, places)).toList());
  }

  static SymbolKind symbolKind(Role role) {
    return switch (role) {
      case MAP, JOB -> SymbolKind.Module;
      case OBJECT, EXPORT, TYPE -> SymbolKind.Class;
      case STRUCTURE, TABLE, VIEW, DELIVERY -> SymbolKind.Struct;
      case VALUE_SET -> SymbolKind.Enum;
      case TARGET_FIELD, EXTERNAL_FIELD, COLUMN -> SymbolKind.Field;
      case CONSTANT, PARAMETER -> SymbolKind.Constant;
      case RELATIONSHIP, TOTAL -> SymbolKind.Property;
      case RULE, FUNCTION, TEST -> SymbolKind.Function;
      case EVENT -> SymbolKind.Event;
      case FLAG -> SymbolKind.EnumMember;
      case VARIABLE, KEYWORD, TEMPLATE, UNKNOWN -> SymbolKind.Variable;
    };
  }

  /** LSP's two lists of kinds have the same names for all that symbols use. */
  private static CompletionItemKind itemKind(Role role) {
    return switch (role) {
      case KEYWORD -> CompletionItemKind.Keyword;
      case TEMPLATE -> CompletionItemKind.Snippet;
      default -> CompletionItemKind.valueOf(symbolKind(role).name());
    };
  }
}
