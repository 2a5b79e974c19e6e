package org.mapwright.language.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.mapwright.language.Workspace;
import org.mapwright.model.Builtin;
import org.mapwright.model.Flag;
import org.mapwright.model.Library;
import org.mapwright.model.LibraryFunction;
import org.mapwright.model.LookupRule;
import org.mapwright.model.MapFile;
import org.mapwright.model.Named;
import org.mapwright.model.Primitive;
import org.mapwright.model.Relationship;
import org.mapwright.model.Routine;
import org.mapwright.model.Section;

/** The types, functions and context values that every map can use. */
public final class StandardLibrary {
  private static final String SCHEME = "library";

  private final List<Section> sections = new ArrayList<>();
  private final Map<String, Primitive> types;
  private final Map<String, Builtin> builtins;
  private final Map<String, Flag> flags;
  private final Map<String, LibraryFunction> functions;

  private final Map<String, LibraryFunction> anyCase =
      new TreeMap<>(
          Comparator.comparing(name -> name.replace("_", ""), String.CASE_INSENSITIVE_ORDER));

  StandardLibrary(ResourceSet resources) {
    for (String file : List.of("core.mw", "functions.mw")) {
      URI uri = URI.createURI(SCHEME + ":/" + file);
      Resource resource = resources.getResource(uri, false);
      MapFile content =
          (MapFile)
              (resource == null ? Workspace.parse(resources, uri, text(file)) : resource)
                  .getContents()
                  .get(0);
      sections.addAll(((Library) content.getElements().get(0)).getSections());
    }
    List<Named> entries =
        sections.stream().flatMap(section -> section.getEntries().stream()).toList();
    types = Models.byName(Models.only(Primitive.class, entries));
    builtins = Models.byName(Models.only(Builtin.class, entries));
    flags = Models.byName(Models.only(Flag.class, entries));
    functions = Models.byName(Models.only(LibraryFunction.class, entries));
    anyCase.putAll(functions);
  }

  private static String text(String file) {
    try (InputStream in = requireNonNull(Workspace.class.getResourceAsStream(file), file)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static boolean holds(EObject element) {
    return SCHEME.equals(element.eResource().getURI().scheme());
  }

  public List<Section> sections() {
    return sections;
  }

  public Map<String, Primitive> types() {
    return types;
  }

  public Map<String, Builtin> builtins() {
    return builtins;
  }

  public Map<String, LibraryFunction> functions() {
    return functions;
  }

  /** The same, also found as SQL spells them: {@code SUM}, {@code ROW_NUMBER}. */
  public Map<String, LibraryFunction> functionsInAnyCase() {
    return anyCase;
  }

  /** The flags that a call or a relationship must react to. */
  public List<Flag> flagsOf(EObject raiser) {
    if (raiser instanceof Relationship) {
      return List.of(requireNonNull(flags.get("missing")));
    }
    if (raiser instanceof LookupRule lookup) {
      return lookup.getFallback() == null
          ? List.of(requireNonNull(flags.get("notFound")))
          : List.of();
    }
    return ((Routine) raiser).getFlags();
  }
}
