package org.mapwright.language.ide.lsp;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightKind;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeKind;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.PrepareRenameDefaultBehavior;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SemanticTokensRangeParams;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureHelpParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Either3;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.ide.EditorServices;
import org.mapwright.language.ide.assist.Proposal;
import org.mapwright.language.ide.navigation.Fold;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.ide.text.Lines;
import org.mapwright.language.ide.text.Span;

/** The messages about one file. */
final class DocumentRequests implements TextDocumentService {
  private final Projects projects;

  /** A request about a caret. */
  private record At(EditorServices services, String file, int offset, Places places) {}

  DocumentRequests(Projects projects) {
    this.projects = projects;
  }

  private <T> CompletableFuture<T> at(
      TextDocumentPositionParams params, Function<At, @Nullable T> question) {
    return projects.answer(
        params.getTextDocument().getUri(),
        it ->
            question.apply(
                new At(it.services(), it.file(), it.offset(params.getPosition()), it.places())));
  }

  @Override
  public void didOpen(DidOpenTextDocumentParams params) {
    String uri = params.getTextDocument().getUri();
    projects
        .document(uri)
        .ifPresent(it -> it.project().edit(it.file(), uri, params.getTextDocument().getText()));
  }

  @Override
  public void didChange(DidChangeTextDocumentParams params) {
    String uri = params.getTextDocument().getUri();
    projects
        .document(uri)
        .ifPresent(
            it -> it.project().edit(it.file(), uri, changed(it, params.getContentChanges())));
  }

  private static String changed(Document document, List<TextDocumentContentChangeEvent> changes) {
    String text = document.project().text(document.file()).orElse("");
    for (TextDocumentContentChangeEvent change : changes) {
      Span span =
          change.getRange() == null
              ? new Span(document.file(), 0, text.length())
              : Places.span(document.file(), new Lines(text), change.getRange());
      text = text.substring(0, span.offset()) + change.getText() + text.substring(span.end());
    }
    return text;
  }

  @Override
  public void didClose(DidCloseTextDocumentParams params) {
    projects
        .document(params.getTextDocument().getUri())
        .ifPresent(it -> it.project().closeFile(it.file()));
  }

  /** Not every client watches the files. */
  @Override
  public void didSave(DidSaveTextDocumentParams params) {
    projects.all().forEach(OpenProject::reread);
  }

  @Override
  public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(
      CompletionParams params) {
    return at(
        params,
        at -> {
          List<CompletionItem> items = new ArrayList<>();
          for (Proposal proposal : at.services().complete(at.file(), at.offset())) {
            items.add(
                Protocol.item(
                    proposal,
                    items.size(),
                    at.places().range(proposal.replaces()),
                    projects.takesSnippets()));
          }
          return Either.forLeft(items);
        });
  }

  @Override
  public CompletableFuture<Hover> hover(HoverParams params) {
    return at(
        params,
        at ->
            at.services()
                .hover(at.file(), at.offset())
                .map(it -> new Hover(Protocol.hover(it), at.places().range(it.span())))
                .orElse(null));
  }

  @Override
  public CompletableFuture<SignatureHelp> signatureHelp(SignatureHelpParams params) {
    return at(
        params,
        at ->
            at.services().signature(at.file(), at.offset()).map(Protocol::signature).orElse(null));
  }

  @Override
  public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>>
      definition(DefinitionParams params) {
    return at(
        params,
        at ->
            Either.forLeft(
                at.services().definitions(at.file(), at.offset()).stream()
                    .map(at.places()::location)
                    .toList()));
  }

  @Override
  public CompletableFuture<List<? extends Location>> references(ReferenceParams params) {
    return at(
        params,
        at ->
            at.services().occurrences(at.file(), at.offset()).stream()
                .filter(use -> !use.declares() || params.getContext().isIncludeDeclaration())
                .map(use -> at.places().location(use.span()))
                .toList());
  }

  @Override
  public CompletableFuture<List<? extends DocumentHighlight>> documentHighlight(
      DocumentHighlightParams params) {
    return at(
        params,
        at ->
            at.services().occurrences(at.file(), at.offset()).stream()
                .filter(use -> use.span().file().equals(at.file()))
                .map(
                    use ->
                        new DocumentHighlight(
                            at.places().range(use.span()),
                            use.declares()
                                ? DocumentHighlightKind.Write
                                : DocumentHighlightKind.Read))
                .toList());
  }

  @Override
  public CompletableFuture<Either3<Range, PrepareRenameResult, PrepareRenameDefaultBehavior>>
      prepareRename(PrepareRenameParams params) {
    return at(
        params,
        at -> Either3.forFirst(at.places().range(at.services().renamable(at.file(), at.offset()))));
  }

  @Override
  public CompletableFuture<WorkspaceEdit> rename(RenameParams params) {
    return at(
        params,
        at -> at.places().edit(at.services().rename(at.file(), at.offset(), params.getNewName())));
  }

  @Override
  public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
    return projects.answer(
        params.getTextDocument().getUri(),
        it -> {
          Places places = it.places();
          List<Either<Command, CodeAction>> actions = new ArrayList<>();
          for (Change fix : it.services().quickFixes(it.span(params.getRange()))) {
            CodeAction action = new CodeAction(fix.title());
            action.setKind(CodeActionKind.QuickFix);
            action.setEdit(places.edit(fix));
            actions.add(Either.forRight(action));
          }
          return actions;
        });
  }

  @Override
  public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
      DocumentSymbolParams params) {
    return projects.answer(
        params.getTextDocument().getUri(),
        it -> {
          Places places = it.places();
          return it.services().outline(it.file()).stream()
              .map(
                  symbol ->
                      Either.<SymbolInformation, DocumentSymbol>forRight(
                          Protocol.symbol(symbol, places)))
              .toList();
        });
  }

  @Override
  public CompletableFuture<List<FoldingRange>> foldingRange(FoldingRangeRequestParams params) {
    return projects.answer(
        params.getTextDocument().getUri(),
        it -> {
          Places places = it.places();
          List<FoldingRange> ranges = new ArrayList<>();
          for (Fold fold : it.services().folds(it.file())) {
            Range range = places.range(fold.span());
            // A closing brace stays in sight.
            FoldingRange lines =
                new FoldingRange(
                    range.getStart().getLine(),
                    range.getEnd().getLine() - (fold.comment() ? 0 : 1));
            lines.setKind(fold.comment() ? FoldingRangeKind.Comment : null);
            ranges.add(lines);
          }
          return ranges;
        });
  }

  @Override
  public CompletableFuture<List<? extends TextEdit>> formatting(DocumentFormattingParams params) {
    return projects.answer(
        params.getTextDocument().getUri(),
        it -> it.places().edits(it.services().format(it.file()), it.file()));
  }

  @Override
  public CompletableFuture<SemanticTokens> semanticTokensFull(SemanticTokensParams params) {
    return projects.answer(
        params.getTextDocument().getUri(),
        it -> Colours.of(it, new Span(it.file(), 0, it.lines().text().length())));
  }

  @Override
  public CompletableFuture<SemanticTokens> semanticTokensRange(SemanticTokensRangeParams params) {
    return projects.answer(
        params.getTextDocument().getUri(), it -> Colours.of(it, it.span(params.getRange())));
  }
}
