package org.mapwright.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mapwright.console.Terminal;
import org.mapwright.project.Project;
import org.mapwright.project.stores.MatchFormat;
import org.mapwright.project.stores.Proposals;
import org.mapwright.project.stores.Translations;
import org.mapwright.runtime.drift.MatchRules;
import org.mapwright.runtime.drift.Threshold;
import org.mapwright.runtime.drift.Tolerance;
import org.mapwright.runtime.value.Refusal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Propose which columns of a source fill which of a target.")
final class MatchCommand extends BaseCommand {
  @Parameters(
      index = "0",
      paramLabel = "SOURCE",
      description = "A data file, a folder, a schema or a JDBC URL.")
  private String source = "";

  @Parameters(index = "1", paramLabel = "TARGET", description = "The same, for the destination.")
  private String target = "";

  @Option(
      names = "--threshold",
      paramLabel = "LEVEL",
      description = "minimum, low, medium (the default), high or maximum.")
  private Threshold threshold = Threshold.MEDIUM;

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), csv or mw.")
  private MatchFormat format = MatchFormat.TEXT;

  @Option(
      names = "--refuse",
      split = ",",
      paramLabel = "TOLERANCE",
      description =
          "truncation, ambiguous-names, uncertain-conversion, unusual-conversion,"
              + " missing-source-columns or missing-destination-columns. All others are allowed.")
  private List<String> refused = new ArrayList<>();

  @Option(
      names = "--pin",
      paramLabel = "FROM=TO",
      description = "Fix a pair, and match the rest around it.")
  private List<String> pins = new ArrayList<>();

  @Option(names = "--never", paramLabel = "FROM=TO", description = "Rule out a pair.")
  private List<String> nevers = new ArrayList<>();

  @Option(
      names = "--without",
      paramLabel = "COLUMN",
      description = "Do not use this column of either side.")
  private List<String> unused = new ArrayList<>();

  @Option(
      names = "--source-table",
      paramLabel = "NAME",
      description = "Only this table of the source.")
  private List<String> sourceTables = new ArrayList<>();

  @Option(
      names = "--target-table",
      paramLabel = "NAME",
      description = "Only this table of the target.")
  private List<String> targetTables = new ArrayList<>();

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "Of the source's text files. Default: UTF-8.")
  private @Nullable String encoding;

  @Option(
      names = "--project",
      paramLabel = "DIR",
      description = "Learn from the mappings of this project.")
  private @Nullable Path project;

  @Option(
      names = "--codes",
      paramLabel = "FROM=TO",
      description = "Match the values of these two columns, for a translation value set.")
  private @Nullable String codes;

  @Option(
      names = "--translated",
      paramLabel = "FILE",
      description = "With --codes: the translations that exist.")
  private @Nullable Path translated;

  @Override
  public Integer call() {
    Proposals.Side from = new Proposals.Side(source, sourceTables, encoding);
    Proposals.Side to = new Proposals.Side(target, targetTables, null);
    if (codes != null) {
      MatchRules.Verdict columns = verdict(MatchRules.Sort.PIN, codes);
      out()
          .print(
              format.printCodes(
                  Translations.propose(
                      from, columns.source(), to, columns.target(), translated, threshold)));
      return Terminal.DONE;
    }
    MatchRules rules = rules();
    Proposals proposals =
        Proposals.of(from, to, rules, project == null ? null : Project.open(project));
    proposals.notices().forEach(err()::println);
    proposals.setAside().forEach(pin -> err().println("warning: " + pin));
    out().print(format.print(proposals));
    List<String> breaches = proposals.breaches(rules);
    breaches.forEach(breach -> err().println("not tolerated: " + breach));
    return breaches.isEmpty() ? Terminal.DONE : Terminal.FINDINGS;
  }

  private MatchRules rules() {
    Map<Tolerance, Boolean> switches = new EnumMap<>(Tolerance.class);
    for (String word : refused) {
      switches.put(
          Tolerance.of(word)
              .orElseThrow(
                  () ->
                      new Refusal(
                          "there is no tolerance "
                              + word
                              + "; `mapwright match --help` lists them")),
          false);
    }
    List<MatchRules.Verdict> verdicts = new ArrayList<>();
    pins.forEach(pair -> verdicts.add(verdict(MatchRules.Sort.PIN, pair)));
    nevers.forEach(pair -> verdicts.add(verdict(MatchRules.Sort.NEVER, pair)));
    unused.forEach(
        name -> verdicts.add(new MatchRules.Verdict(MatchRules.Sort.UNUSED, "", name, name)));
    return new MatchRules(threshold, switches, verdicts).forReview();
  }

  private static MatchRules.Verdict verdict(MatchRules.Sort sort, String pair) {
    String[] names = pair.split("=", 2);
    if (names.length < 2 || names[0].isBlank() || names[1].isBlank()) {
      throw new Refusal(pair + " is no pair of columns; write SOURCE_COLUMN=TARGET_COLUMN");
    }
    return new MatchRules.Verdict(sort, "", names[0].strip(), names[1].strip());
  }
}
