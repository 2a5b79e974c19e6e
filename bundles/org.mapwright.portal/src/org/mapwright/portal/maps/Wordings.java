package org.mapwright.portal.maps;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.generator.Placeholders;
import org.mapwright.model.Event;
import org.mapwright.model.Message;
import org.mapwright.runtime.engine.EventType;
import org.mapwright.runtime.engine.Severity;
import org.mapwright.runtime.value.Fault;

/** The messages of events, in each language that the maps and the runtime have. */
public record Wordings(Map<String, Wording> byCode) {
  /** {@code templates} are by language, and number their placeholders as {@code names} has them. */
  record Wording(List<String> names, Map<String, String> templates) {}

  static Wordings of(List<Event> events) {
    Map<String, Wording> byCode = new HashMap<>();
    for (Fault fault : Fault.values()) {
      byCode.put(
          fault.name(), new Wording(List.of(), EventType.of(fault, Severity.INFO).messages()));
    }
    for (Event event : events) {
      Map<String, String> templates = new LinkedHashMap<>();
      for (Message message : event.getMessages()) {
        if (message.getText() != null && message.getLanguage() != null) {
          templates.put(message.getLanguage(), Placeholders.numbered(message));
        }
      }
      byCode.putIfAbsent(
          event.getName(), new Wording(Catalogue.names(event.getParameters()), templates));
    }
    return new Wordings(byCode);
  }

  public Set<String> languages() {
    return byCode.values().stream()
        .flatMap(wording -> wording.templates.keySet().stream())
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** What all events of a code say, with no value in it. Empty if the maps do not have the code. */
  public String pattern(String code, String language) {
    Wording wording = wording(code);
    List<String> blanks =
        wording.names.isEmpty()
            ? Collections.nCopies(3, "…")
            : wording.names.stream().map(name -> "‹" + name + "›").toList();
    return Stream.concat(
            Stream.ofNullable(wording.templates.get(language)), wording.templates.values().stream())
        .findFirst()
        .flatMap(template -> fill(template, blanks))
        .orElse("");
  }

  /**
   * An event's message in another language. It stays as the run wrote it unless the present maps
   * give those very words for it, as a changed map could put its values in the wrong places.
   */
  public String message(
      String code, String written, List<@Nullable String> values, String language) {
    Map<String, String> templates = wording(code).templates;
    boolean known =
        templates.values().stream().anyMatch(it -> fill(it, values).equals(Optional.of(written)));
    return Optional.ofNullable(known ? templates.get(language) : null)
        .flatMap(template -> fill(template, values))
        .orElse(written);
  }

  private Wording wording(String code) {
    Wording wording = byCode.get(code);
    if (wording != null) {
      return wording;
    }
    // The code of a flag is its rule and its name.
    String[] flag = code.split("\\.", -1);
    return new Wording(
        List.of(),
        flag.length == 2 ? EventType.ofFlag(flag[0], flag[1], Severity.INFO).messages() : Map.of());
  }

  private static Optional<String> fill(String template, List<?> values) {
    try {
      return Optional.of(Fault.fill(template, values));
    } catch (IndexOutOfBoundsException | NumberFormatException e) {
      return Optional
          .empty(); // The map has an error in this message, or has changed since the run.
    }
  }
}
