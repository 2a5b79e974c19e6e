package org.mapwright.language.ide.lsp;

import com.google.common.base.Throwables;
import com.google.common.collect.Sets;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.services.LanguageClient;
import org.mapwright.language.ide.BackgroundCheck;
import org.mapwright.language.ide.EditorServices;
import org.mapwright.language.ide.live.Marker;
import org.mapwright.runtime.value.Refusal;

/** A project whose texts are the client's where it has a file open, and the disk's elsewhere. */
final class OpenProject implements AutoCloseable {
  private final Path folder;
  private final boolean deep;
  private final Disk disk;
  private final LanguageClient client;
  private final EditorServices services;
  private final BackgroundCheck check;

  /** The URI of each open file, as the client spells it. */
  private final Map<String, String> opened = new ConcurrentHashMap<>();

  private final Map<String, List<Marker>> published = new HashMap<>();
  private final Set<String> logged = ConcurrentHashMap.newKeySet();

  /** Reads the maps in the folder and, if {@code deep}, in those below it. */
  OpenProject(Path folder, boolean deep, Disk disk, LanguageClient client) {
    this.folder = folder;
    this.deep = deep;
    this.disk = disk;
    this.client = client;
    services =
        new EditorServices(
            disk.java(folder), defect -> log(Throwables.getStackTraceAsString(defect)));
    check = new BackgroundCheck(services, this::publish);
    reread();
  }

  Path folder() {
    return folder;
  }

  EditorServices services() {
    return services;
  }

  boolean holds(Path file) {
    return deep
        ? file.startsWith(folder) && !disk.isKept(name(file))
        : folder.equals(file.getParent());
  }

  Document document(Path file) {
    return new Document(this, name(file));
  }

  private String name(Path file) {
    return folder.relativize(file).toString().replace(File.separatorChar, '/');
  }

  String uri(String file) {
    return opened.getOrDefault(file, folder.resolve(file).toUri().toString());
  }

  /** Of a map, or of any other file; empty if there is none. */
  Optional<String> text(String file) {
    return Optional.ofNullable(services.texts().get(file))
        .or(
            () ->
                Files.exists(folder.resolve(file)) ? read(folder.resolve(file)) : Optional.empty());
  }

  void edit(String file, String uri, String text) {
    opened.put(file, uri);
    services.setText(file, text);
    check.request();
  }

  void closeFile(String file) {
    opened.remove(file);
    reread();
  }

  void reread() {
    Set<String> gone = new HashSet<>(services.texts().keySet());
    gone.removeAll(opened.keySet());
    for (Path file : maps()) {
      if (!opened.containsKey(name(file))) {
        read(file)
            .ifPresent(
                text -> {
                  services.setText(name(file), text);
                  gone.remove(name(file));
                });
      }
    }
    gone.forEach(services::remove);
    check.request();
  }

  private List<Path> maps() {
    try {
      return deep
          ? disk.maps(folder)
          : Stream.ofNullable(
                  folder.toFile().listFiles((parent, name) -> name.matches("[^.].*\\.mw")))
              .flatMap(Stream::of)
              .map(File::toPath)
              .toList();
    } catch (Refusal refusal) {
      log(String.valueOf(refusal.getMessage()));
      return List.of();
    }
  }

  private Optional<String> read(Path file) {
    try {
      return Optional.of(disk.text(file));
    } catch (Refusal refusal) {
      log(String.valueOf(refusal.getMessage()));
      return Optional.empty();
    }
  }

  /** Says each thing once. */
  private void log(String message) {
    if (logged.add(message)) {
      client.logMessage(new MessageParams(MessageType.Error, message));
    }
  }

  private synchronized void publish(Map<String, List<Marker>> findings) {
    for (String file : Sets.union(published.keySet(), findings.keySet())) {
      List<Marker> markers = findings.getOrDefault(file, List.of());
      if (!markers.equals(published.get(file))) {
        List<Diagnostic> diagnostics =
            markers.stream().map(marker -> Protocol.diagnostic(marker.finding())).toList();
        client.publishDiagnostics(new PublishDiagnosticsParams(uri(file), diagnostics));
      }
    }
    published.clear();
    published.putAll(findings);
  }

  @Override
  public void close() {
    check.close();
    publish(Map.of());
  }
}
