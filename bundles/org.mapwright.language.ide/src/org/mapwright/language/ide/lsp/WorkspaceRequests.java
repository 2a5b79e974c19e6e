package org.mapwright.language.ide.lsp;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.WorkspaceService;

/** The messages about all projects. */
final class WorkspaceRequests implements WorkspaceService {
  private final Projects projects;

  WorkspaceRequests(Projects projects) {
    this.projects = projects;
  }

  @Override
  public void didChangeConfiguration(DidChangeConfigurationParams params) {
    // The server has no settings.
  }

  @Override
  public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
    projects.all().forEach(OpenProject::reread);
  }

  @Override
  public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {
    params.getEvent().getRemoved().forEach(folder -> projects.remove(folder.getUri()));
    params.getEvent().getAdded().forEach(folder -> projects.add(folder.getUri()));
  }

  @Override
  public CompletableFuture<
          Either<List<? extends SymbolInformation>, List<? extends WorkspaceSymbol>>>
      symbol(WorkspaceSymbolParams params) {
    return projects.answer(
        () ->
            Either.forRight(
                projects.all().stream()
                    .flatMap(project -> search(project, params.getQuery()))
                    .toList()));
  }

  private static Stream<WorkspaceSymbol> search(OpenProject project, String query) {
    Places places = new Places(project);
    return project.services().search(query).stream()
        .map(
            found ->
                new WorkspaceSymbol(
                    found.name(),
                    Protocol.symbolKind(found.role()),
                    Either.forLeft(places.location(found.selection())),
                    found.detail()));
  }
}
