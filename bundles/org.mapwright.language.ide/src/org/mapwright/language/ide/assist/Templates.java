package org.mapwright.language.ide.assist;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.mapwright.language.ide.navigation.Role;
import org.mapwright.language.ide.syntax.Terminal;

/** Skeletons of the language's constructs, offered where the grammar allows their first word. */
final class Templates {
  private static final Pattern FIELD = Pattern.compile("«([^»]*)»");
  private static final Set<String> TARGET_ONLY = Set.of("Structure", "RootObject");
  private static final Set<String> SOURCE_ONLY = Set.of("Table", "View", "Export");

  private record Template(String rule, String label, String text) {}

  private static final List<Template> ALL =
      List.of(
          new Template("TargetMap", "target map", "target map «Name» {\n  «»\n}"),
          new Template("SourceMap", "source map", "source map «Name» for «Target» {\n  «»\n}"),
          new Template(
              "Job",
              "job",
              "job «Name» {\n  run «Source»\n  input \"«in»\"\n  output csv to \"«out»\"\n}"),
          new Template(
              "Database",
              "database",
              "database «Name» {\n  url \"«jdbc:postgresql://host/database»\"\n  user \"«user»\"\n  password env \"«VARIABLE»\"\n}"),
          new Template(
              "Destination", "deliver to a database", "deliver to «Database» creating tables"),
          new Template("Store", "store", "store «Name» at \"«folder»\" {\n  «»\n}"),
          new Template("Copy", "copy", "copy «From».«table» to «To».«into» { threshold «medium» }"),
          new Template("Matching", "matching", "matching {\n  threshold «high»\n}"),
          new Template(
              "TableMapping",
              "deliver from a join",
              "deliver «table» from «rows» join «more» on «condition» {\n  «»\n}"),
          new Template("Constant", "constant", "constant «name»: «text» = «value»"),
          new Template("Parameter", "parameter", "parameter «name»: «date»"),
          new Template(
              "ValueSet",
              "value set with rows",
              "value set «Name» (key «old»: «text», «new»: «text») {\n  («\"a\"», «\"b\"»)\n}"),
          new Template(
              "ValueSetKind",
              "dynamic value set from a file",
              "dynamic value set «Name» (key «old»: «text», «new»: «text») from \"«file.csv»\""),
          new Template(
              "ValueSetKind",
              "translation value set",
              "translation value set «Name» (key «old»: «text», «new»: «text»)"),
          new Template("LookupRule", "lookup rule", "lookup rule «name» = «Set».«column»"),
          new Template(
              "Rule", "rule with a result", "rule «name»(«given»: «text»): «text» = «result»"),
          new Template(
              "Rule",
              "rule that validates",
              "rule «name»(«given»: «text») raises «invalid» {\n  if «condition» then raise «invalid»\n}"),
          new Template("Rule", "rule in Java", "rule «name»(«given»: «text»): «text» in java"),
          new Template(
              "GeneratedKey", "generated key", "generated key «name»(«old»: «text») from «1»"),
          new Template(
              "Event",
              "event",
              "event «CODE»(value: «text») «rejects root» {\n  en \"«What is wrong with» {value}\"\n}"),
          new Template("Total", "total", "total «name» = sum(«amount») from «rows»"),
          new Template("Structure", "structure", "structure «name» {\n  key «id»: «text»\n  «»\n}"),
          new Template(
              "RootObject", "object", "object «Name» {\n  key external «id»: «text»\n  «»\n}"),
          new Template(
              "ChildObject", "child", "child «Name» {\n  external «name»: «text»\n  «»\n}"),
          new Template("ExternalField", "external field", "external «name»: «text»"),
          new Template("Let", "let", "let «name» = «value»"),
          new Template(
              "Relationship",
              "relationship",
              "relationship «name» -> «Object»(«key») on missing «rejects root»"),
          new Template("Delivery", "merge", "merge «structure» {\n  «field»* = «value»\n  «»\n}"),
          new Template("Delivery", "update", "update «structure» {\n  «field»* = «value»\n  «»\n}"),
          new Template("Mode", "mode", "mode «name» = if «condition» then \"«Id»\" else \"«New»\""),
          new Template("Delivery", "deliver", "deliver «structure» {\n  «»\n}"),
          new Template(
              "Table", "table", "table «name» from \"«file.csv»\" {\n  «COLUMN»: «text»\n}"),
          new Template("View", "view", "view «name» = select «*» from «rows» where «condition»"),
          new Template("Export", "export", "export «Object» from «rows» {\n  «»\n}"),
          new Template("Test", "test", "test \"«what holds»\" {\n  expect «condition»\n}"),
          new Template("Statement", "for each", "for «item» in «list» {\n  «»\n}"),
          new Template("Expression", "if then else", "if «condition» then «value» else «other»"),
          new Template(
              "Primary",
              "case when",
              "case «subject»\n  when «option» then «value»\n  else «other»\nend"));

  private Templates() {}

  static List<Candidate> startingWith(Terminal keyword) {
    return ALL.stream()
        .filter(
            it -> it.rule().equals(keyword.rule()) && it.text().startsWith(keyword.example() + " "))
        .map(Templates::candidate)
        .toList();
  }

  private static Candidate candidate(Template template) {
    String marked = FIELD.matcher(template.text()).replaceAll(Snippet.field("$1"));
    return new Candidate(
        Candidate.Rank.TEMPLATE,
        template.label(),
        Role.TEMPLATE,
        "",
        Snippet.of(marked).text(),
        marked);
  }

  /** The grammar reads more than a map may hold, so as to explain what is misplaced. */
  static boolean belongs(Terminal keyword, boolean inSource) {
    return !(inSource ? TARGET_ONLY : SOURCE_ONLY).contains(keyword.rule())
        && !keyword.rule().equals("Library")
        && !keyword.example().equals("published");
  }
}
