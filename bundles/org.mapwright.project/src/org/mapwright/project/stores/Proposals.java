package org.mapwright.project.stores;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.discovery.Discovery;
import org.mapwright.discovery.inventory.Inventory;
import org.mapwright.language.ide.matching.Suggestions;
import org.mapwright.matching.ColumnMatcher;
import org.mapwright.matching.Fields;
import org.mapwright.matching.Matches;
import org.mapwright.matching.TableMatcher;
import org.mapwright.project.Project;
import org.mapwright.runtime.drift.MatchRules;

/**
 * What the tables of one file, folder or database have in common with those of another.
 *
 * @param lonely the names of the tables of either side that have no partner
 * @param notices what the user should know of how they were read
 */
public record Proposals(
    List<TableMatcher.TablePair> tables,
    boolean isOnePair,
    List<String> lonely,
    List<String> notices) {

  /**
   * One side.
   *
   * @param place a path or a JDBC URL
   * @param tables the names of those that are wanted; none for all
   */
  public record Side(String place, List<String> tables, @Nullable String encoding) {
    Discovery discovery() {
      return new Discovery(List.of(place), encoding, tables);
    }
  }

  /**
   * Matches the columns of two tables; if a side has several, it pairs the tables first.
   *
   * @param project null, or one whose mappings serve as examples
   */
  public static Proposals of(
      Side source, Side target, MatchRules rules, @Nullable Project project) {
    // The sides have nothing to do with each other, and reading is most of the work.
    CompletableFuture<Inventory> reading =
        CompletableFuture.supplyAsync(() -> target.discovery().columns(Discovered.SAMPLED_ROWS));
    Inventory from = source.discovery().columns(Discovered.SAMPLED_ROWS);
    Inventory to = await(reading);
    List<Map.Entry<String, String>> accepted =
        project == null
            ? List.of()
            : Suggestions.accepted(project.compilation().workspace().analysis());
    List<Fields> sources = from.tables().stream().map(Discovered::asItIs).toList();
    List<Fields> targets = to.tables().stream().map(Discovered::fields).toList();
    List<String> notices =
        Stream.concat(from.notices().stream(), to.notices().stream())
            .map(Object::toString)
            .toList();
    if (sources.size() == 1 && targets.size() == 1) {
      Matches columns =
          ColumnMatcher.match(
              sources.get(0), targets.get(0), rules.on(sources.get(0).table()), accepted);
      return new Proposals(
          List.of(new TableMatcher.TablePair(sources.get(0), targets.get(0), 1, "", columns)),
          true,
          List.of(),
          notices);
    }
    List<TableMatcher.TablePair> pairs = TableMatcher.match(sources, targets, rules, accepted);
    List<String> lonely =
        Stream.concat(sources.stream(), targets.stream())
            .filter(
                it ->
                    pairs.stream()
                        .noneMatch(pair -> pair.source().equals(it) || pair.target().equals(it)))
            .map(Fields::table)
            .toList();
    return new Proposals(pairs, false, lonely, notices);
  }

  private static Inventory await(CompletableFuture<Inventory> reading) {
    try {
      return reading.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /** A sentence for each pin that could not be kept. */
  public List<String> setAside() {
    return tables.stream().flatMap(pair -> pair.columns().setAside().stream()).distinct().toList();
  }

  /** A sentence for each column that is missing where the rules refuse that. */
  public List<String> breaches(MatchRules rules) {
    return tables.stream()
        .flatMap(
            pair ->
                pair.columns().breaches(rules).stream()
                    .map(it -> pair.target().table() + ": " + it))
        .toList();
  }
}
