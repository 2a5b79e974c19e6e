package org.mapwright.portal.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.io.ByteStreams;
import com.google.common.primitives.Ints;
import com.google.gson.JsonParseException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.MultiPart;
import org.eclipse.jetty.http.MultiPartConfig;
import org.eclipse.jetty.http.MultiPartFormData;
import org.eclipse.jetty.server.FormFields;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.Fields;
import org.eclipse.jetty.util.URIUtil;
import org.jspecify.annotations.Nullable;
import org.mapwright.portal.access.Person;
import org.mapwright.runtime.source.FileNames;
import org.mapwright.runtime.value.Refusal;

/** One request, as a route sees it. */
public final class Exchange implements AutoCloseable {
  private static final int MOST_FIELDS = 5000;
  private static final int IN_MEMORY = 64 << 10;

  private final Request request;
  private final Visitor visitor;
  private final Map<String, String> variables;
  private final long largest;
  private final Path scratch;
  private final Fields fields;
  private MultiPartFormData.@Nullable Parts parts;

  /** A file that came with a form. Its name is the sender's, and not to be trusted. */
  public record Upload(String name, MultiPart.Part part, Path scratch) {
    /** Keeps it under a name of the Portal's choosing, with the ending that tells its kind. */
    public Path keep() {
      if (!FileNames.isData(name)) {
        throw new Refusal("That is no data file. Upload Excel (.xlsx), CSV, XML, JSON or Parquet.");
      }
      Path file =
          scratch.resolve(UUID.randomUUID() + name.substring(FileNames.stem(name).length()));
      saveAs(file);
      return file;
    }

    /** Reads it as a file, and names it in a refusal as its sender does. */
    public <T> T read(Function<Path, T> reader) {
      Path file = keep();
      try {
        return reader.apply(file);
      } catch (Refusal refusal) {
        throw new Refusal(
            String.valueOf(refusal.getMessage()).replace(file.toString(), name), refusal);
      } finally {
        file.toFile().delete();
      }
    }

    public void saveAs(Path file) {
      try {
        part.writeTo(file);
      } catch (IOException e) {
        throw Refusal.of("cannot keep " + name, e);
      }
    }
  }

  Exchange(Request request, Visitor visitor, Route route, Path scratch) {
    this.request = request;
    this.visitor = visitor;
    this.variables = route.path().getPathParams(Request.getPathInContext(request));
    this.largest = route.largest();
    this.scratch = scratch;
    this.fields = new Fields(true);
    fields.addAll(Request.extractQueryParameters(request));
  }

  /** Is called only once the caller has been admitted. */
  void readForm() {
    if (request.getLength() > largest) {
      throw tooLarge();
    }
    String type = Objects.toString(request.getHeaders().get(HttpHeader.CONTENT_TYPE), "");
    try {
      if (type.startsWith("multipart/form-data")) {
        readParts(type);
      } else if (type.startsWith("application/x-www-form-urlencoded")) {
        fields.addAll(FormFields.getFields(request, MOST_FIELDS, Ints.saturatedCast(largest)));
      }
    } catch (RuntimeException e) {
      throw new Denial(400, "The form is incomplete, or larger than " + Words.size(largest) + ".");
    }
  }

  private void readParts(String type) {
    MultiPartConfig limits =
        new MultiPartConfig.Builder()
            .location(scratch)
            .maxParts(200)
            .maxSize(largest)
            .maxPartSize(largest)
            .maxMemoryPartSize(IN_MEMORY)
            .build();
    parts = MultiPartFormData.getParts(request, request, type, limits);
    for (MultiPart.Part part : parts) {
      if (part.getFileName() == null) {
        fields.add(part.getName(), part.getContentAsString(UTF_8));
      }
    }
  }

  private Denial tooLarge() {
    return new Denial(413, "That is larger than " + Words.size(largest) + ", which is the limit.");
  }

  public Visitor visitor() {
    return visitor;
  }

  /** The caller of a route that needs a role. */
  public Person person() {
    return requireNonNull(visitor.person());
  }

  public String who() {
    return person().name();
  }

  /** The language in which the caller reads events. */
  public String language() {
    return person().language().isEmpty()
        ? Request.getLocales(request).get(0).getLanguage()
        : person().language();
  }

  /** Whether a page that is open asks for itself again, to stay up to date. */
  public boolean isRefresh() {
    return request.getHeaders().contains("X-Refresh");
  }

  /** A part of the route's path. */
  public String variable(String name) {
    return URIUtil.decodePath(requireNonNull(variables.get(name)));
  }

  /** A field of the query or the form; empty if it is absent. */
  public String field(String name) {
    return Objects.toString(fields.getValue(name), "");
  }

  public List<String> fields(String name) {
    return fields.getValuesOrEmpty(name);
  }

  public boolean has(String name) {
    return fields.get(name) != null;
  }

  public int number(String name, int otherwise) {
    Integer value = Ints.tryParse(field(name));
    return value == null || value < 0 ? otherwise : value;
  }

  /** The files that were chosen in a form; at least one. */
  public List<Upload> uploads() {
    List<Upload> files =
        (parts == null ? List.<MultiPart.Part>of() : parts.getAll("file"))
            .stream()
                .filter(part -> part.getFileName() != null && !part.getFileName().isEmpty())
                .map(part -> new Upload(part.getFileName(), part, scratch))
                .toList();
    if (files.isEmpty()) {
      throw new Refusal("Choose a file first.");
    }
    return files;
  }

  /** Writes the whole body of the request to a new file. */
  public void saveBody(Path file) {
    try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.CREATE_NEW)) {
      copyBody(out);
    } catch (IOException e) {
      throw Refusal.of("cannot keep the file", e);
    }
  }

  private void copyBody(OutputStream out) {
    if (request.getLength() > largest) {
      throw tooLarge();
    }
    try (InputStream in = Request.asInputStream(request)) {
      if (ByteStreams.limit(in, largest + 1).transferTo(out) > largest) {
        throw tooLarge();
      }
    } catch (IOException e) {
      throw Refusal.of("the request did not arrive whole", e);
    }
  }

  /** The body, of which an empty one stands for an empty object. */
  public <T> T json(Class<T> type) {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    copyBody(body);
    String text = body.toString(UTF_8);
    try {
      return Optional.ofNullable(Replies.GSON.fromJson(text.isBlank() ? "{}" : text, type))
          .orElseThrow(() -> new JsonParseException("it is null"));
    } catch (JsonParseException e) {
      throw new Denial(
          400,
          "The body is not the JSON that this takes: "
              + String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
    }
  }

  @Override
  public void close() {
    if (parts != null) {
      parts.close();
    }
  }
}
