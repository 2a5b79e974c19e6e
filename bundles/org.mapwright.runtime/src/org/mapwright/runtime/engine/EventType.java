package org.mapwright.runtime.engine;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Unseen;

/**
 * A user event or a system event.
 *
 * @param impact critical, advisory or information
 * @param messages templates by language; the first is for languages that it lacks
 */
public record EventType(
    String code, Severity severity, String impact, Map<String, String> messages) {
  /** The code of the event that a flag fires, where a map names only a severity. */
  public static String flagCode(String rule, String flag) {
    return rule + "." + flag;
  }

  /**
   * An event as a map declares it.
   *
   * @param impact empty for the one that follows from the severity
   * @param messages a language, its template, the next language, and so on
   */
  public static EventType of(String code, Severity severity, String impact, String... messages) {
    Map<String, String> byLanguage = new LinkedHashMap<>();
    for (int i = 0; i < messages.length; i += 2) {
      byLanguage.put(messages[i], messages[i + 1]);
    }
    String implied =
        severity == Severity.INFO ? "information" : severity.rejects() ? "critical" : "advisory";
    return new EventType(code, severity, impact.isEmpty() ? implied : impact, byLanguage);
  }

  public static EventType of(Fault fault, Severity severity) {
    Map<String, String> messages = fault.messages();
    return of(
        fault.name(),
        severity,
        "",
        "en",
        requireNonNull(messages.get("en")),
        "de",
        requireNonNull(messages.get("de")));
  }

  public static EventType ofFlag(String rule, String flag, Severity severity) {
    return of(
        flagCode(rule, flag), severity, "", "en", "{0}{1} raised {2}", "de", "{0}{1} meldete {2}");
  }

  public String message(String language, List<?> arguments) {
    String spoken = messages.containsKey(language) ? language : messages.keySet().iterator().next();
    // The text of a whole row may well end in blanks.
    boolean ofValues = !code.equals(Fault.UNREADABLE_ROW.name());
    return Fault.fill(requireNonNull(messages.get(spoken)), arguments)
        + (ofValues ? Unseen.in(arguments, spoken) : "");
  }
}
