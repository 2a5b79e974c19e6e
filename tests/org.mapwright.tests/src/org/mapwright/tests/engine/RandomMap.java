package org.mapwright.tests.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A well-typed map of random expressions and rules. A kind is a letter: text, integer, decimal
 * number, calendar date, moment, boolean.
 */
final class RandomMap {
  private static final String KINDS = "tincmb";
  private static final List<String> TYPES =
      List.of("text", "integer", "decimal", "date", "timestamp", "boolean");
  private static final List<List<String>> CELLS =
      List.of(
          List.of("a", " ", "12", "2024-01-31", "ß😀"),
          List.of("0", "1", "-3", "12", "9223372036854775807"),
          List.of("0.00", "1.5", "-0.001", "99999999999999999999.5"),
          List.of("0001-01-01", "2024-02-29", "9999-12-31"),
          List.of("2024-03-31T02:30:00", "9999-12-31T23:59:59"),
          List.of("true", "false"));

  /**
   * A hole names a kind; x is the kind that is wanted and y any one other. With ! it takes no null,
   * with ? it does, and otherwise it does if the whole may be null. A form that starts with ? may
   * itself be null.
   */
  private static final Pattern HOLE = Pattern.compile("<([a-z])([!?]?)>");

  private static final List<String> FOR_ANY_KIND =
      List.of(
          "if <b!> then <x> else <x>",
          "<x?> otherwise <x>",
          "least(<x>, <x>)",
          "case <y?> when <y?>, null then <x> when <y!> then <x> else <x> end",
          "case when <b!>, <b!> then <x> else <x> end",
          "?case when <b!> then <x> end",
          "?if <b!> then null else <x>",
          "?if <b!> then <x!> else null",
          "?nullIf(<x>, <x>)",
          "?clamp(<x>, <x!>, <x>)");

  private static final List<List<String>> BY_KIND =
      List.of(
          List.of(
              "<t> + <t>",
              "upper(<t>)",
              "left(<t>, <i>)",
              "toText(<y>)",
              "combine(<t?>, <t>, <t?>)",
              "?nameOf(<i?>) on notFound warning",
              "nameOf(<i?>) on notFound SEEN(<t?>, <n?>) otherwise <t!>"),
          List.of(
              "<i> + <i>",
              "<i> - <i>",
              "<i> * <i>",
              "-<i>",
              "abs(<i>)",
              "mod(<i>, <i>)",
              "year(<c>)",
              "?toInteger(<t>) on invalid ignore",
              "count(Names where Names.name > <t?>)",
              "sum(Names.code + <i?>)"),
          List.of(
              "<n> + <i>",
              "<i> - <n>",
              "<n> * <n>",
              "<i> / <i>",
              "-<n>",
              "abs(<n>)",
              "round(<n> / <i>, 2)",
              "<i>",
              "greatest(<i>, <n>)",
              "if <b!> then <i> else <n>",
              "<i?> otherwise <n>",
              "?max(Names.code * <n>)"),
          List.of(
              "addDays(<c>, <i>)",
              "dateOf(<m>)",
              "makeDate(<i>, <i>, <i>) on invalid rejects root",
              "?toDate(<t>, \"yyyy-MM-dd\") on invalid SEEN(null, <i?>)"),
          List.of("addSeconds(<m>, <i>)", "<c>", "if <b!> then <c> else <m>", "greatest(<c>, <m>)"),
          List.of(
              "<b!> and <b!>",
              "<b!> or <b!>",
              "not <b!>",
              "<y?> = <y?>",
              "<y?> != null",
              "<y?> < <y?>",
              "<i?> >= <n?>",
              "<c?> <= <m?>",
              "<y?> is null",
              "<y?> is not null",
              "<y?> not in (<y?>, null, <y?>)",
              "isBlank(<t?>)",
              "contains(<t>, <t>)",
              "any(Names.code = <n?>)"));

  /** What only an expression of the child can name. */
  private static final List<String> IN_CHILD =
      List.of(
          "parent.$1",
          "?previous.$1",
          "?previous.$2",
          "?first(parent.Part.$2)",
          "?running last($2)",
          "?min(parent.Part.$1 where parent.Part.b1)",
          "if previous is null then $1 else previous.$1");

  private final Random random;
  private final StringBuilder rules = new StringBuilder();

  /** For each kind, the forms that call the rules made so far. */
  private final List<List<String>> calls =
      Stream.<List<String>>generate(ArrayList::new).limit(KINDS.length()).toList();

  private boolean inChild;

  RandomMap(long seed) {
    random = new Random(seed);
  }

  /** The files of a project with a job, and its input. */
  Map<String, String> files(int ruleCount, int valueCount) {
    IntStream.range(0, ruleCount).forEach(this::rule);
    String rootValues = values(valueCount);
    inChild = true;
    String externals = fields("external %1$s: %2$s", "\n");
    String assignments = fields("%1$s = %1$s", "\n");
    String map =
        """
        target map Chance {
          value set Names (key code: integer, name: text) { (1, "one") (12, "twelve") }
          lookup rule nameOf = Names.name
          event SEEN(a: text, b: decimal) warning { en "{a} {b}" }
          %s
          object Whole { key external id: integer %s %s child Part { %2$s %s } }
        }
        source map Old for Chance {
          table rows from "rows.csv" { id: integer  owner: integer %s }
          export Whole from rows { id = id %s export Part from rows on owner = parent.id { %6$s } }
        }
        job Trial { run Old  tolerate 100%% rejected }
        """
            .formatted(
                rules,
                externals,
                rootValues,
                values(valueCount),
                fields("%1$s: %2$s", "\n"),
                assignments);
    return Map.of("map.mw", map, "in/rows.csv", rows());
  }

  /** Each kind has a required field, such as t1, and an optional one, t2. */
  private static String fields(String form, String separator) {
    return IntStream.range(0, 2 * KINDS.length())
        .mapToObj(
            i ->
                form.formatted(
                    KINDS.charAt(i / 2) + String.valueOf(i % 2 + 1),
                    TYPES.get(i / 2) + (i % 2 == 0 ? "" : "?")))
        .collect(Collectors.joining(separator));
  }

  private String rows() {
    StringBuilder text = new StringBuilder("id,owner," + fields("%1$s", ",") + "\n");
    for (int row = 0; row < 40; row++) {
      text.append(row).append(',').append(row / 3);
      CELLS.forEach(
          cells ->
              text.append(',')
                  .append(pick(cells))
                  .append(',')
                  .append(random.nextBoolean() ? "" : pick(cells)));
      text.append('\n');
    }
    return text.toString();
  }

  private void rule(int number) {
    int kind = random.nextInt(KINDS.length());
    boolean optional = random.nextBoolean();
    String body =
        """
        var v: %1$s = <x>
        for row in Names {
          if row.code = <i?> then v = <x> else if <b!> then raise odd with v
        }
        if <b!> and <b!> { let found = nameOf(<i?>) on notFound raise lost }
        return if <b!> then v else <x>
        """
            .formatted(TYPES.get(kind) + (optional ? "?" : ""));
    rules.append(
        "rule r%d(%s): %s raises odd, lost {\n%s}\n"
            .formatted(
                number,
                fields("%1$s: %2$s", ", "),
                TYPES.get(kind) + (optional ? "?" : ""),
                fill(body, kind, optional, 2)));
    String call =
        "r"
            + number
            + "("
            + fields("%1$s", ", ").replace("i1", "<i!>").replace("n2", "<n?>")
            + ") on odd info on lost ";
    calls
        .get(kind)
        .addAll(List.of((optional ? "?" : "") + call + "rejects root", "?" + call + "ignore"));
  }

  private String values(int count) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < count; i++) {
      int kind = random.nextInt(KINDS.length());
      boolean optional = random.nextBoolean();
      text.append(
          "let v%d: %s%s = %s\n"
              .formatted(
                  i,
                  TYPES.get(kind),
                  optional ? "?" : "",
                  form(kind, optional, random.nextInt(4))));
    }
    return text.toString();
  }

  private String form(int kind, boolean optional, int depth) {
    List<String> forms = new ArrayList<>(BY_KIND.get(kind));
    forms.addAll(BY_KIND.get(kind));
    forms.addAll(FOR_ANY_KIND);
    forms.addAll(calls.get(kind));
    return fill(fitting(forms, optional), kind, optional, depth);
  }

  private String fitting(List<String> forms, boolean optional) {
    return pick(forms.stream().filter(form -> optional || !form.startsWith("?")).toList())
        .replaceFirst("^\\?", "");
  }

  private String fill(String form, int kind, boolean optional, int depth) {
    int other = random.nextInt(KINDS.length());
    return HOLE.matcher(form)
        .replaceAll(
            hole -> {
              int inner =
                  switch (hole.group(1)) {
                    case "x" -> kind;
                    case "y" -> other;
                    default -> KINDS.indexOf(hole.group(1));
                  };
              boolean nullable = hole.group(2).isEmpty() ? optional : hole.group(2).equals("?");
              // A running total or a second list is not allowed inside an aggregate.
              boolean aggregate = form.contains("Names.");
              return Matcher.quoteReplacement(
                  depth == 0 || aggregate || random.nextInt(4) == 0
                      ? leaf(inner, nullable, inChild && !aggregate)
                      : "(" + form(inner, nullable, depth - 1) + ")");
            });
  }

  private String leaf(int kind, boolean optional, boolean withContext) {
    String cell = pick(CELLS.get(kind));
    String literal =
        switch (KINDS.charAt(kind)) {
          case 't' -> '"' + cell + '"';
          case 'c', 'm' -> "#" + cell;
          default -> cell;
        };
    List<String> forms =
        withContext && random.nextBoolean() ? IN_CHILD : List.of(literal, "$1", "?$2", "?$2");
    String leaf = fitting(forms, optional).replace("$", String.valueOf(KINDS.charAt(kind)));
    return leaf.startsWith("if") ? "(" + leaf + ")" : leaf;
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
