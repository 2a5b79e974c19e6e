package org.mapwright.tests.ide;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.SignatureHelpParams;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.mapwright.language.ide.lsp.Server;
import org.mapwright.project.EditedProjects;

/** An LSP4J client talks to the real server over pipes. */
@Timeout(120)
class LanguageServerTest implements LanguageClient {
  private final BlockingQueue<PublishDiagnosticsParams> published = new LinkedBlockingQueue<>();
  private final List<String> logged = Collections.synchronizedList(new ArrayList<>());
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private Path folder;
  private Pipe requests;
  private Pipe answers;
  private Future<Integer> status;
  private LanguageServer server;
  private TextDocumentService documents;
  private TextDocumentIdentifier target;
  private String text = requireNonNull(Editing.SHOP.get(Editing.TARGET)).replace("\n", "\r\n");

  @BeforeEach
  void start(@TempDir Path temporary) throws Exception {
    folder = Files.createDirectory(temporary.resolve("my shop #1"));
    for (Map.Entry<String, String> file : Editing.SHOP.entrySet()) {
      Files.writeString(folder.resolve(file.getKey()), file.getValue());
    }
    requests = Pipe.open();
    answers = Pipe.open();
    status =
        threads.submit(
            () ->
                Server.serve(
                    Channels.newInputStream(requests.source()),
                    Channels.newOutputStream(answers.sink()),
                    new EditedProjects()));
    Launcher<LanguageServer> launcher =
        LSPLauncher.createClientLauncher(
            this,
            Channels.newInputStream(answers.source()),
            Channels.newOutputStream(requests.sink()),
            threads,
            null);
    assertFalse(launcher.startListening().isDone());
    server = launcher.getRemoteProxy();
    documents = server.getTextDocumentService();
    TextDocumentClientCapabilities abilities = new TextDocumentClientCapabilities();
    abilities.setCompletion(new CompletionCapabilities(new CompletionItemCapabilities(true)));
    InitializeParams greeting = new InitializeParams();
    greeting.setCapabilities(new ClientCapabilities(null, abilities, null));
    greeting.setWorkspaceFolders(List.of(new WorkspaceFolder(folder.toUri().toString(), "shop")));
    server.initialize(greeting).get();
    server.initialized(new InitializedParams());
    target = new TextDocumentIdentifier(uri(Editing.TARGET));
    assertEquals(List.of(), diagnostics(Editing.TARGET));
    documents.didOpen(
        new DidOpenTextDocumentParams(new TextDocumentItem(target.getUri(), "mapwright", 1, text)));
  }

  @AfterEach
  void stop() throws Exception {
    requests.sink().close();
    status.get();
    answers.sink().close();
    threads.shutdown();
    assertEquals(List.of(), logged);
  }

  private String uri(String file) {
    return folder.resolve(file).toUri().toString();
  }

  private List<Diagnostic> diagnostics(String file) throws InterruptedException {
    PublishDiagnosticsParams next = published.take();
    return next.getUri().equals(uri(file)) ? next.getDiagnostics() : diagnostics(file);
  }

  private Position after(String part) {
    List<String> lines = text.substring(0, text.indexOf(part) + part.length()).lines().toList();
    return new Position(lines.size() - 1, lines.get(lines.size() - 1).length());
  }

  private void typeAfter(String part, String typed) {
    Range place = new Range(after(part), after(part));
    text = text.replace(part, part + typed);
    documents.didChange(
        new DidChangeTextDocumentParams(
            new VersionedTextDocumentIdentifier(target.getUri(), 2),
            List.of(new TextDocumentContentChangeEvent(place, typed))));
  }

  @Test
  void aMistakeIsReportedFixedAndForgottenOnClosing() throws Exception {
    typeAfter("id = ", "/* 😀 */");
    typeAfter("*/number", "s");
    Diagnostic mistake = diagnostics(Editing.TARGET).get(0);
    assertEquals("unknown-name", mistake.getCode().getLeft());
    assertEquals(new Range(after("😀 */"), after("*/numbers")), mistake.getRange());
    CodeAction fix =
        documents
            .codeAction(
                new CodeActionParams(target, mistake.getRange(), new CodeActionContext(List.of())))
            .get()
            .get(0)
            .getRight();
    assertEquals(
        Map.of(target.getUri(), List.of(new TextEdit(mistake.getRange(), "number"))),
        fix.getEdit().getChanges());
    documents.didClose(new DidCloseTextDocumentParams(target));
    assertEquals(List.of(), diagnostics(Editing.TARGET));
  }

  @Test
  void completionGivesSnippets() throws Exception {
    typeAfter("id = number", " + gro");
    CompletionItem item =
        documents.completion(new CompletionParams(target, after("+ gro"))).get().getLeft().get(0);
    assertEquals(
        "gross(${1:net}, ${2:rate}) on negative ${3:rejects root} on huge ${4:rejects root}",
        item.getTextEdit().getLeft().getNewText());
  }

  @Test
  void namesAreDescribedFoundAndRenamedAcrossFiles() throws Exception {
    Position name = after("upper(na");
    assertTrue(
        documents
            .hover(new HoverParams(target, name))
            .get()
            .getContents()
            .getRight()
            .getValue()
            .endsWith("As on the passport."));
    assertEquals(
        "upper(value: text): text",
        documents
            .signatureHelp(new SignatureHelpParams(target, name))
            .get()
            .getSignatures()
            .get(0)
            .getLabel());
    assertEquals(
        after("external name"),
        documents
            .definition(new DefinitionParams(target, name))
            .get()
            .getLeft()
            .get(0)
            .getRange()
            .getEnd());
    assertEquals(
        2,
        documents
            .references(new ReferenceParams(target, name, new ReferenceContext(false)))
            .get()
            .size());
    assertEquals(
        Set.of(uri(Editing.TARGET), uri(Editing.SOURCE)),
        documents.rename(new RenameParams(target, name, "fullName")).get().getChanges().keySet());
    ExecutionException refused =
        assertThrows(
            ExecutionException.class,
            () -> documents.rename(new RenameParams(target, name, "land")).get());
    assertTrue(refused.toString().contains("twice"), refused.toString());
  }

  @Test
  void aFileIsOutlinedFoldedColouredAndFormatted() throws Exception {
    typeAfter("id =", " ");
    assertEquals(
        8,
        documents
            .documentSymbol(new DocumentSymbolParams(target))
            .get()
            .get(0)
            .getRight()
            .getChildren()
            .size());
    assertEquals(
        1,
        documents.foldingRange(new FoldingRangeRequestParams(target)).get().get(0).getStartLine());
    assertEquals(
        List.of(0, 0, 20, 0, 0, 1, 0, 6, 1, 0, 0, 7, 3, 1, 0, 0, 4, 4, 5, 1),
        documents
            .semanticTokensFull(new SemanticTokensParams(target))
            .get()
            .getData()
            .subList(0, 20));
    assertEquals(
        List.of(new TextEdit(new Range(after("id = "), after("id =  ")), "")),
        documents
            .formatting(new DocumentFormattingParams(target, new FormattingOptions(2, true)))
            .get());
    assertEquals(
        "tidy",
        server
            .getWorkspaceService()
            .symbol(new WorkspaceSymbolParams("tid"))
            .get()
            .getRight()
            .get(0)
            .getName());
  }

  @Test
  void aFileThatAppearsOnDiskIsChecked() throws Exception {
    Files.writeString(folder.resolve("more.mw"), "job More { run Nothing }");
    server.getWorkspaceService().didChangeWatchedFiles(new DidChangeWatchedFilesParams(List.of()));
    assertEquals("unknown-name", diagnostics("more.mw").get(0).getCode().getLeft());
  }

  @Test
  void oddRequestsGetEmptyAnswersAndTheSessionEndsCleanly() throws Exception {
    assertNull(documents.hover(new HoverParams(target, new Position(9999, 9999))).get());
    assertNull(
        documents
            .hover(new HoverParams(new TextDocumentIdentifier("untitled:1"), new Position(0, 0)))
            .get());
    server.shutdown().get();
    server.exit();
    assertEquals(0, status.get());
  }

  @Override
  public void publishDiagnostics(PublishDiagnosticsParams diagnostics) {
    published.add(diagnostics);
  }

  @Override
  public void logMessage(MessageParams message) {
    logged.add(message.getMessage());
  }

  @Override
  public void showMessage(MessageParams message) {
    logMessage(message);
  }

  @Override
  public void telemetryEvent(Object event) {
    logged.add(event.toString());
  }

  @Override
  public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams request) {
    logMessage(request);
    return CompletableFuture.completedFuture(null);
  }
}
