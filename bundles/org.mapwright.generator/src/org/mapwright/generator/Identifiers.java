package org.mapwright.generator;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mapwright.runtime.engine.Item;
import org.mapwright.runtime.engine.RowScope;
import org.mapwright.runtime.engine.Rules;
import org.mapwright.runtime.engine.Scope;
import org.mapwright.runtime.engine.SourceScope;

/** Gives things distinct Java names within one class or package, as near to their own as can be. */
public final class Identifiers {
  private static final Set<String> KEYWORDS =
      Set.of(
          ("abstract assert boolean break byte case catch char class const continue default do double else enum extends"
                  + " false final finally float for goto if implements import instanceof int interface long native new null"
                  + " package private protected public return short static strictfp super switch synchronized this throw"
                  + " throws transient true try var void volatile while yield record sealed permits _")
              .split(" "));

  /** What generated classes inherit, and what the templates call things. */
  private static final Set<String> MEMBERS =
      Stream.concat(
              Stream.of(
                      Object.class,
                      Scope.class,
                      Item.class,
                      SourceScope.class,
                      RowScope.class,
                      Rules.class,
                      org.mapwright.runtime.engine.Total.Measure.class)
                  .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                  .filter(
                      method ->
                          Modifier.isPublic(method.getModifiers())
                              || Modifier.isProtected(method.getModifiers()))
                  .map(Method::getName),
              Stream.of("at", "describe", "parent", "previous", "javaRules", "attachValues"))
          .collect(Collectors.toSet());

  private static final Set<String> LOCALS =
      Set.of(
          "rules",
          "flags",
          "probe",
          "filler",
          "steps",
          "rows",
          "ended",
          "mapRules",
          "found",
          "migration",
          "java",
          "org");

  private static final Set<String> CLASSES =
      Set.of(
          "String",
          "Long",
          "Boolean",
          "Integer",
          "Object",
          "Override",
          "Iterable",
          "Void",
          "Migration",
          "Ended",
          "UnsupportedOperationException",
          "TYPE",
          "SET",
          "SOURCE",
          "EXPORT",
          "TOTAL",
          "ENGINE",
          "STRUCTURE",
          "CON",
          "PRN",
          "AUX",
          "NUL",
          Naming.EVENTS,
          Naming.VALUES,
          Naming.TESTS,
          Naming.JAVA_RULES,
          Naming.ABSTRACT_JAVA_RULES);

  private static final Pattern HUMP = Pattern.compile("_([a-zA-Z])");

  private final Predicate<String> reserved;
  private final UnaryOperator<String> style;
  private final boolean files;
  private final Map<Object, String> names = new HashMap<>();
  private final Set<String> taken = new HashSet<>();
  private final Map<String, Integer> counts = new HashMap<>();

  private Identifiers(Predicate<String> reserved, UnaryOperator<String> style, boolean files) {
    this.reserved = reserved;
    this.style = style;
    this.files = files;
  }

  static Identifiers forMembers() {
    return new Identifiers(
        name -> MEMBERS.contains(name) || name.matches("describe\\d+"), name -> name, false);
  }

  /** A local that starts in lower case hides no class. */
  static Identifiers forLocals() {
    return new Identifiers(
        LOCALS::contains,
        name -> {
          String word = camelCase(name);
          return Character.toLowerCase(word.charAt(0)) + word.substring(1);
        },
        false);
  }

  static Identifiers forConstants() {
    return new Identifiers(
        name -> JavaText.IMPORTS.containsKey(name) || name.equals("migration"),
        name -> name,
        false);
  }

  static Identifiers forClasses() {
    return new Identifiers(
        name -> CLASSES.contains(name) || JavaText.IMPORTS.containsKey(name),
        Identifiers::capitalized,
        true);
  }

  static Identifiers forPackages() {
    return new Identifiers(name -> false, name -> name.toLowerCase(Locale.ROOT), true);
  }

  /** As Java names things: CUST_NO and cust_no become custNo. */
  static String camelCase(String name) {
    String word = name.equals(name.toUpperCase(Locale.ROOT)) ? name.toLowerCase(Locale.ROOT) : name;
    return HUMP.matcher(word).replaceAll(hump -> hump.group(1).toUpperCase(Locale.ROOT));
  }

  static String capitalized(String name) {
    return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
  }

  /** The thing's name; the first call for it decides. */
  public String of(Object thing, String wanted) {
    return names.computeIfAbsent(thing, key -> fresh(wanted));
  }

  public String fresh(String wanted) {
    String base = style.apply(ascii(wanted));
    String name = KEYWORDS.contains(base) || reserved.test(base) ? base + "_" : base;
    // File systems may not tell letter cases apart.
    while (!taken.add(files ? name.toLowerCase(Locale.ROOT) : name)) {
      name = base + "_" + (counts.merge(base, 1, Integer::sum) + 1);
    }
    return name;
  }

  private static String ascii(String name) {
    boolean plain =
        name.chars().allMatch(c -> c < 128 && (c == '_' || Character.isLetterOrDigit(c)));
    String word =
        plain
            ? name
            : Normalizer.normalize(name.replace("ß", "ss"), Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .replaceAll("[^A-Za-z0-9_]", "_");
    return word.isEmpty() || !Character.isLetter(word.charAt(0)) ? "n" + word : word;
  }
}
