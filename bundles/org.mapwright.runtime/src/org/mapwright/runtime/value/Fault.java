package org.mapwright.runtime.value;

import java.util.List;
import java.util.Map;

/**
 * What the runtime itself finds wrong with an object or a row. Each is a system event with this
 * name as its code; {@code {0}} is the field or table concerned.
 */
public enum Fault {
  INVALID_VALUE(
      "{0}: \"{1}\" cannot be read as {2}", "{0}: \"{1}\" lässt sich nicht als {2} lesen"),
  MISSING_VALUE("{0}: a required value is missing", "{0}: Ein Pflichtwert fehlt"),
  TOO_LONG("{0}: \"{1}\" is too long for {2}", "{0}: \"{1}\" ist zu lang für {2}"),
  OVERFLOW("{0}: {1} is outside the range of {2}", "{0}: {1} liegt außerhalb von {2}"),
  WOULD_ROUND(
      "{0}: {1} would have to be rounded to fit {2}", "{0}: {1} müsste für {2} gerundet werden"),
  DIVISION_BY_ZERO("{0}: {1} is divided by zero", "{0}: {1} wird durch null geteilt"),
  BAD_ARGUMENT("{0}: {1} cannot work with \"{2}\"", "{0}: {1} kann \"{2}\" nicht verarbeiten"),
  NOT_ALLOWED("{0}: \"{1}\" is not an allowed value", "{0}: \"{1}\" ist kein erlaubter Wert"),
  DUPLICATE_KEY("{0}: {1} occurs more than once", "{0}: {1} kommt mehrfach vor"),
  BROKEN_REFERENCE("{0}: {1} is not delivered to {2}", "{0}: {1} wird nicht nach {2} geliefert"),
  AMBIGUOUS_RELATIONSHIP(
      "{0}: more than one object matches {1}", "{0}: Mehrere Objekte passen zu {1}"),
  NO_ELEMENT("{0}: there is no element with {1}", "{0}: Es gibt kein Element mit {1}"),
  SEVERAL_ELEMENTS("{0}: more than one element has {1}", "{0}: Mehrere Elemente haben {1}"),
  NOT_ENCLOSED(
      "{0}: no element has been delivered that it could be within",
      "{0}: Es wurde kein umgebendes Element geliefert"),
  CYCLE("{0}: depends on itself", "{0}: hängt von sich selbst ab"),
  JAVA_EXCEPTION("{0}: the Java rule {1} threw {2}", "{0}: Die Java-Regel {1} warf {2}"),
  SEVERAL_PARENTS(
      "{0}: the row matches more than one {1}", "{0}: Die Zeile passt zu mehr als einem {1}"),
  ORPHAN("{0}: no {1} matches {2}", "{0}: Kein {1} passt zu {2}"),
  JOIN_MULTIPLIES(
      "{0}: the join repeats this row of {1}; if that is meant, write `deliver many`",
      "{0}: Der Join vervielfacht diese Zeile von {1}; ist das gewollt, schreiben Sie `deliver many`"),
  TARGET_REFUSED("{0}: refused by {1}: {2}", "{0}: von {1} abgewiesen: {2}"),
  TARGET_CONFLICT(
      "{0}: {1} already holds this with other values: {2}",
      "{0}: {1} enthält dies schon mit anderen Werten: {2}"),
  TARGET_CHANGED(
      "{0}: {1} does not keep the row as it is delivered: {2}",
      "{0}: {1} speichert die Zeile nicht so, wie sie geliefert wird: {2}"),
  NOT_ENCODABLE(
      "{0}.{1}: \"{2}\" has the character {3}, which {4} lacks",
      "{0}.{1}: \"{2}\" enthält das Zeichen {3}, das in {4} fehlt"),
  TOO_WIDE(
      "{0}.{1}: \"{2}\" takes {3} places, and the file has {4}",
      "{0}.{1}: \"{2}\" braucht {3} Stellen, die Datei hat {4}"),
  UNWRITABLE(
      "{0}.{1}: \"{2}\" cannot be written unchanged with {3}",
      "{0}.{1}: \"{2}\" lässt sich mit {3} nicht unverändert schreiben"),
  TOO_MANY_ROWS("{0}: the sheet is full, with {1} rows", "{0}: Das Blatt ist mit {1} Zeilen voll"),
  INCOMPLETE(
      "a row of {1} that belongs to it cannot be read",
      "Eine zugehörige Zeile von {1} ist nicht lesbar"),
  UNREADABLE_ROW("{0}: {1}: {2}", "{0}: Zeile nicht lesbar ({1}): {2}");

  private final String english;
  private final String german;

  Fault(String english, String german) {
    this.english = english;
    this.german = german;
  }

  public Map<String, String> messages() {
    return Map.of("en", english, "de", german);
  }

  /** Fills {@code {0}}, {@code {1}} and so on. Doubled braces stand for themselves. */
  public static String fill(String template, List<?> arguments) {
    StringBuilder message = new StringBuilder();
    for (int at = 0; at < template.length(); at++) {
      char c = template.charAt(at);
      if (template.startsWith("{{", at) || template.startsWith("}}", at)) {
        message.append(c);
        at++;
      } else if (c == '{') {
        int end = template.indexOf('}', at);
        message.append(Values.brief(arguments.get(Integer.parseInt(template, at + 1, end, 10))));
        at = end;
      } else {
        message.append(c);
      }
    }
    return message.toString();
  }
}
