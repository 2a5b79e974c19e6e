package org.mapwright.language.ide.lsp;

import com.google.common.util.concurrent.Futures;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.SignatureHelpOptions;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.mapwright.language.ide.live.Session;

/** One client's session, from its greeting to its exit. */
public final class Server implements LanguageServer {
  private final Projects projects;
  private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
  private volatile boolean shutDown;
  private ClientCapabilities abilities = new ClientCapabilities();
  private List<String> folders = List.of();

  private Server(Disk disk) {
    projects = new Projects(disk);
  }

  /** Serves until the client exits or hangs up, and returns the exit status that LSP asks for. */
  public static int serve(InputStream in, OutputStream out, Disk disk) {
    Server server = new Server(disk);
    ExecutorService threads = Executors.newCachedThreadPool(Session::thread);
    try {
      Launcher<LanguageClient> launcher =
          LSPLauncher.createServerLauncher(server, in, out, threads, null);
      server.projects.connect(launcher.getRemoteProxy());
      Future<Void> listening = launcher.startListening();
      threads.execute(
          () -> {
            try {
              Futures.getUnchecked(listening);
            } finally {
              server.exit();
            }
          });
      return server.ended.join() ? 0 : 1;
    } finally {
      server.projects.close();
      threads.shutdown();
    }
  }

  @Override
  @SuppressWarnings("deprecation") // Older clients name only a root.
  public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    abilities = Objects.requireNonNullElse(params.getCapabilities(), abilities);
    folders =
        params.getWorkspaceFolders() == null
            ? Stream.ofNullable(params.getRootUri()).toList()
            : params.getWorkspaceFolders().stream().map(WorkspaceFolder::getUri).toList();
    projects.setSnippets(
        Optional.ofNullable(abilities.getTextDocument())
            .map(it -> it.getCompletion())
            .map(it -> it.getCompletionItem())
            .map(it -> it.getSnippetSupport())
            .orElse(false));
    return CompletableFuture.completedFuture(
        new InitializeResult(capabilities(), new ServerInfo("Mapwright")));
  }

  private static ServerCapabilities capabilities() {
    TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
    sync.setOpenClose(true);
    sync.setChange(TextDocumentSyncKind.Incremental);
    sync.setSave(true);
    WorkspaceFoldersOptions several = new WorkspaceFoldersOptions();
    several.setSupported(true);
    several.setChangeNotifications(true);
    ServerCapabilities offer = new ServerCapabilities();
    offer.setTextDocumentSync(sync);
    offer.setWorkspace(new WorkspaceServerCapabilities(several));
    offer.setCompletionProvider(new CompletionOptions(false, List.of(".", "@")));
    offer.setSignatureHelpProvider(new SignatureHelpOptions(List.of("(", ",")));
    offer.setHoverProvider(true);
    offer.setDefinitionProvider(true);
    offer.setReferencesProvider(true);
    offer.setDocumentHighlightProvider(true);
    offer.setRenameProvider(new RenameOptions(true));
    offer.setDocumentSymbolProvider(true);
    offer.setWorkspaceSymbolProvider(true);
    offer.setFoldingRangeProvider(true);
    offer.setDocumentFormattingProvider(true);
    offer.setCodeActionProvider(new CodeActionOptions(List.of(CodeActionKind.QuickFix)));
    offer.setSemanticTokensProvider(
        new SemanticTokensWithRegistrationOptions(Colours.legend(), true, true));
    return offer;
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // If the client declines, saving still rereads.
  public void initialized(InitializedParams params) {
    folders.forEach(projects::add);
    if (Optional.ofNullable(abilities.getWorkspace())
        .map(it -> it.getDidChangeWatchedFiles())
        .map(it -> it.getDynamicRegistration())
        .orElse(false)) {
      DidChangeWatchedFilesRegistrationOptions files =
          new DidChangeWatchedFilesRegistrationOptions(
              List.of(new FileSystemWatcher(Either.forLeft("**/*.{mw,java}"))));
      projects
          .client()
          .registerCapability(
              new RegistrationParams(
                  List.of(new Registration("files", "workspace/didChangeWatchedFiles", files))));
    }
  }

  @Override
  public void setTrace(SetTraceParams params) {
    // Clients trace the messages themselves, and the server has nothing to add.
  }

  @Override
  public CompletableFuture<Object> shutdown() {
    shutDown = true;
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public void exit() {
    ended.complete(shutDown);
  }

  @Override
  public TextDocumentService getTextDocumentService() {
    return new DocumentRequests(projects);
  }

  @Override
  public WorkspaceService getWorkspaceService() {
    return new WorkspaceRequests(projects);
  }
}
