package org.mapwright.language.ide.lsp;

import static java.util.Objects.requireNonNull;

import java.net.URI;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.lsp4j.jsonrpc.CompletableFutures;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.ide.live.Session;
import org.mapwright.runtime.value.Refusal;

/** The projects of a session. Each workspace folder is one; so are the maps beside a stray file. */
final class Projects implements AutoCloseable {
  private final Disk disk;
  private final Map<Path, OpenProject> byFolder = new ConcurrentHashMap<>();
  private final ExecutorService answering = Executors.newSingleThreadExecutor(Session::thread);
  private volatile @Nullable LanguageClient client;
  private volatile boolean snippets;

  Projects(Disk disk) {
    this.disk = disk;
  }

  void connect(LanguageClient client) {
    this.client = client;
  }

  LanguageClient client() {
    return requireNonNull(client);
  }

  void setSnippets(boolean snippets) {
    this.snippets = snippets;
  }

  /** Whether the client can step through the fields of a snippet. */
  boolean takesSnippets() {
    return snippets;
  }

  Collection<OpenProject> all() {
    return byFolder.values();
  }

  void add(String uri) {
    path(uri).ifPresent(folder -> open(folder, true));
  }

  void remove(String uri) {
    path(uri).map(byFolder::remove).ifPresent(OpenProject::close);
  }

  private OpenProject open(Path folder, boolean deep) {
    return byFolder.computeIfAbsent(folder, key -> new OpenProject(folder, deep, disk, client()));
  }

  /** Empty for what is no map on a disk, such as a buffer with no name. */
  Optional<Document> document(String uri) {
    return path(uri)
        .filter(file -> file.toString().endsWith(".mw"))
        .map(
            file ->
                all().stream()
                    .filter(project -> project.holds(file))
                    .max(Comparator.comparingInt(project -> project.folder().getNameCount()))
                    .orElseGet(() -> open(requireNonNull(file.getParent()), false))
                    .document(file));
  }

  private static Optional<Path> path(String uri) {
    try {
      return uri.startsWith("file:")
          ? Optional.of(Path.of(URI.create(uri)).normalize())
          : Optional.empty();
    } catch (IllegalArgumentException malformed) {
      return Optional.empty();
    }
  }

  /** Answers about a document as it was when the request came, or else says that it has changed. */
  <T> CompletableFuture<T> answer(String uri, Function<Document, @Nullable T> question) {
    Document document = document(uri).orElse(null);
    if (document == null) {
      return CompletableFuture.completedFuture(null);
    }
    long version = document.services().version();
    return answer(
        () -> {
          requireUnchanged(document, version);
          try {
            return question.apply(document);
          } finally {
            requireUnchanged(document, version);
          }
        });
  }

  <T> CompletableFuture<T> answer(Supplier<@Nullable T> question) {
    return CompletableFutures.computeAsync(
        answering,
        cancellation -> {
          cancellation.checkCanceled();
          try {
            return question.get();
          } catch (Refusal refusal) {
            throw failure(ResponseErrorCode.RequestFailed, String.valueOf(refusal.getMessage()));
          }
        });
  }

  private static void requireUnchanged(Document document, long version) {
    if (document.services().version() != version) {
      throw failure(ResponseErrorCode.ContentModified, "the text has changed");
    }
  }

  private static ResponseErrorException failure(ResponseErrorCode code, String message) {
    return new ResponseErrorException(new ResponseError(code, message, null));
  }

  @Override
  public void close() {
    answering.shutdownNow();
    all().forEach(OpenProject::close);
  }
}
