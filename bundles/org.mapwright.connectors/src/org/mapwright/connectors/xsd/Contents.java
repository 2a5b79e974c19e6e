package org.mapwright.connectors.xsd;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What an element can hold, with its base types, groups and references resolved. */
public final class Contents {
  private static final int DEEPEST = 100;

  /** An attribute or a child element. */
  public record Part(Definition declaration, String comment, boolean isOptional, boolean repeats) {
    /** An element that is declared twice comes twice, unless the two can be alternatives. */
    Part andAgain(Part second) {
      boolean alternatives = isOptional && second.isOptional;
      return new Part(
          declaration, comment, alternatives, repeats || second.repeats || !alternatives);
    }

    public boolean isAttribute() {
      return declaration.is("attribute");
    }
  }

  /**
   * @param hasText whether it has a value of its own
   */
  public record Content(List<Part> parts, boolean hasText) {}

  private record Visit(Definition holder, boolean optional, boolean repeats) {}

  private final Schemas schemas;
  private final Consumer<String> missing;
  private final Map<Definition, Content> known = new HashMap<>();

  /**
   * @param missing is told each name that no file defines
   */
  public Contents(Schemas schemas, Consumer<String> missing) {
    this.schemas = schemas;
    this.missing = missing;
  }

  /** The complex type of an element, if it has one. */
  public Optional<Definition> typeOf(Definition element) {
    if (element.is("complexType")) {
      return Optional.of(element);
    }
    if (!element.get("type").isEmpty()) {
      return element.namesBuiltIn("type")
          ? Optional.empty()
          : schemas.find("complexType", element, "type");
    }
    return element.child("complexType");
  }

  public Content of(Definition element) {
    return typeOf(element)
        .map(type -> known.computeIfAbsent(type, this::resolve))
        .orElse(new Content(List.of(), true));
  }

  private Content resolve(Definition type) {
    Map<String, Part> parts = new LinkedHashMap<>();
    gather(type, false, false, new ArrayDeque<>(), new HashMap<>(), parts);
    boolean text = type.child("simpleContent").isPresent() || type.get("mixed").equals("true");
    return new Content(List.copyOf(parts.values()), text);
  }

  private void gather(
      Definition holder,
      boolean optional,
      boolean repeats,
      Deque<Definition> above,
      Map<Visit, Integer> visits,
      Map<String, Part> parts) {
    if (above.contains(holder) || above.size() > DEEPEST) {
      return;
    }
    // A second visit shows that its elements repeat. More add nothing, and nested groups multiply
    // them.
    if (visits.merge(new Visit(holder, optional, repeats), 1, Integer::sum) > 2) {
      return;
    }
    above.push(holder);
    boolean chooses =
        holder.is("choice")
            && holder.children().stream().filter(child -> !child.is("annotation")).count() > 1;
    for (Definition child : holder.children()) {
      boolean childOptional = optional || chooses || child.isOptional();
      boolean childRepeats = repeats || child.repeats();
      if (child.is("element") || child.is("attribute")) {
        add(child, childOptional, childRepeats, parts);
      } else if (!child.get("maxOccurs").equals("0")) {
        inner(child)
            .forEach(inner -> gather(inner, childOptional, childRepeats, above, visits, parts));
      }
    }
    above.pop();
  }

  /** The definitions whose children count as those of this one's parent. */
  private List<Definition> inner(Definition child) {
    return switch (child.kind()) {
      case "sequence", "choice", "all", "complexContent", "simpleContent" -> List.of(child);
      case "group", "attributeGroup" -> required(child.kind(), child, "ref").stream().toList();
      case "extension", "restriction" ->
          Stream.concat(base(child).stream(), Stream.of(child)).toList();
      default -> List.of();
    };
  }

  /** A restriction of complex content spells out its elements again. */
  private Optional<Definition> base(Definition derivation) {
    boolean simple = "simpleContent".equals(derivation.element().getParentNode().getLocalName());
    if (derivation.namesBuiltIn("base") || (derivation.is("restriction") && !simple)) {
      return Optional.empty();
    }
    return simple
        ? schemas.find("complexType", derivation, "base")
        : required("complexType", derivation, "base");
  }

  private Optional<Definition> required(String kind, Definition user, String attribute) {
    Optional<Definition> found = schemas.find(kind, user, attribute);
    if (found.isEmpty()) {
      missing.accept(user.get(attribute));
    }
    return found;
  }

  private void add(Definition use, boolean optional, boolean repeats, Map<String, Part> parts) {
    if (use.get("use").equals("prohibited") || use.get("maxOccurs").equals("0")) {
      return;
    }
    Definition declared = declaration(use);
    if (use.is("attribute")) {
      parts.put(
          "@" + use.name(),
          new Part(declared, comment(use, declared), !use.get("use").equals("required"), false));
      return;
    }
    Set<Definition> choices = new LinkedHashSet<>();
    addChoices(declared, !use.equals(declared), choices);
    for (Definition choice : choices) {
      if (!choice.get("abstract").equals("true")) {
        boolean mayLack = optional || choices.size() > 1 || choice.get("nillable").equals("true");

        parts.merge(
            choice.name(),
            new Part(choice, comment(use, choice), mayLack, repeats),
            Part::andAgain);
      }
    }
  }

  /** An attribute that is not found, such as xml:lang, is a text at any rate. */
  private Definition declaration(Definition use) {
    if (use.get("ref").isEmpty()) {
      return use;
    }
    return (use.is("element")
            ? required("element", use, "ref")
            : schemas.find("attribute", use, "ref"))
        .orElse(use);
  }

  private void addChoices(Definition element, boolean isGlobal, Set<Definition> choices) {
    if (choices.add(element) && isGlobal) {
      schemas.substitutes(element).forEach(substitute -> addChoices(substitute, true, choices));
    }
  }

  private static String comment(Definition use, Definition declared) {
    return use.documentation().isEmpty() ? declared.documentation() : use.documentation();
  }
}
