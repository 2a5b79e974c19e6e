package org.mapwright.tests.jobs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Reruns after rows have moved to other lines, with what refers to a row by its number: children of
 * children, objects that are read by way of others, and a table that a view reads too.
 */
class MovedRowsTest {
  private static final int AGENTS = 10;
  private static final int CLIENTS = 30;
  private static final int POLICIES = 60;
  private static final int ROOTS = AGENTS + 2 * CLIENTS + POLICIES;
  private static final List<String> TABLES =
      List.of("agents.csv", "clients.csv", "policies.csv", "covers.csv", "claims.csv");

  private static final String MAPS =
      """
      target map T {
        structure agent { key id: integer  name: text }
        structure client { key id: integer  agent: integer references agent }
        structure letter { id: integer }
        structure policy { key id: integer  agent: text  premium: decimal }
        structure claim { key id: integer  cover: integer  amount: decimal(15, 2) }
        object Agent {
          key external id: integer
          external name: text
          deliver agent { id = id  name = name }
        }
        object Client {
          key external id: integer
          external agentId: integer
          relationship seller -> Agent(agentId) on missing rejects root
          deliver client { id = id  agent = seller.id }
        }
        object Letter {
          key external id: integer
          deliver letter { id = id }
        }
        object Policy {
          key external id: integer
          external clientId: integer
          external premium: decimal
          relationship holder -> Client(clientId) on missing rejects root
          deliver policy { id = id  agent = holder.seller.name  premium = premium }
          child Cover {
            external id: integer
            child Claim {
              external id: integer
              external amount: decimal(15, 2)
              deliver claim { id = id  cover = parent.id  amount = amount }
            }
          }
        }
        total premiums = sum(premium) from policy
        total claimed = sum(amount) from claim
      }
      source map S for T {
        table agents from "agents.csv" { id: integer  ref: integer  value: text }
        table clients from "clients.csv" { id: integer  ref: integer  value: text }
        table policies from "policies.csv" { id: integer  ref: integer  value: decimal }
        table covers from "covers.csv" { id: integer  ref: integer  value: text }
        table claims from "claims.csv" { id: integer  ref: integer  value: decimal(15, 2) }
        view known = select id from clients where id >= 0
        export Agent from agents { id = id  name = value }
        export Client from clients { id = id  agentId = ref }
        export Letter from known { id = id }
        export Policy from policies {
          id = id  clientId = ref  premium = value
          export Cover from covers on covers.ref = policies.id {
            id = id
            export Claim from claims on claims.ref = covers.id { id = id  amount = value }
          }
        }
        total premiums = sum(value) from policies
        total claimed = sum(value) from claims
      }
      job J { run S  tolerate 100% rejected }
      """;

  private final Random random = new Random(Long.getLong("mapwright.seed", 3));
  private Path project;

  @BeforeEach
  void runOnce(@TempDir Path folder) throws IOException {
    project = folder.resolve("project");
    Files.createDirectories(project.resolve("in"));
    Files.writeString(project.resolve("maps.mw"), MAPS);
    int[] sizes = {1, AGENTS, CLIENTS, POLICIES, 2 * POLICIES, 4 * POLICIES};
    for (int table = 0; table < TABLES.size(); table++) {
      StringBuilder rows = new StringBuilder("id,ref,value\n");
      for (int id = 0; id < sizes[table + 1]; id++) {
        BigDecimal value = BigDecimal.valueOf(random.nextInt(), random.nextInt(3));
        rows.append(id + "," + id % sizes[table] + "," + value + "\n");
      }
      Files.writeString(project.resolve("in").resolve(TABLES.get(table)), rows);
    }
    Reruns.run(project).exits(0);
  }

  @Test
  void aChildThatMovesItsSiblingsLinesLeavesTheirChildrenWhereTheyAre() throws IOException {
    Reruns.edit(project, "covers.csv", rows -> rows.add(0, "999,7,new"));
    assertEquals(ROOTS - 1, Reruns.equalAFullRun(project));
  }

  @Test
  void siblingsThatChangePlacesAreNoticed() throws IOException {
    Reruns.edit(project, "covers.csv", rows -> Collections.swap(rows, 5, 5 + POLICIES));
    assertEquals(ROOTS - 1, Reruns.equalAFullRun(project));
  }

  @Test
  void randomEditsLeaveNoDifference() throws IOException {
    int spared = 0;
    for (int step = 0; step < Integer.getInteger("mapwright.steps", 12); step++) {
      Reruns.edit(project, TABLES.get(random.nextInt(TABLES.size())), this::editAtRandom);
      spared += Reruns.equalAFullRun(project);
    }
    assertTrue(spared > 6 * ROOTS, spared + " spared");
  }

  private void editAtRandom(List<String> rows) {
    int one = random.nextInt(rows.size());
    int other = random.nextInt(rows.size());
    switch (random.nextInt(7)) {
      case 0 -> rows.remove(one);
      case 1 -> rows.add(one, rows.get(other));
      case 2 -> rows.add(one, random.nextInt(1000) + "," + random.nextInt(AGENTS) + ",1.50");
      case 3 -> Collections.swap(rows, one, other);
      case 4 ->
          rows.set(one, rows.get(one).replaceFirst(",\\d+,", "," + random.nextInt(AGENTS) + ","));
      case 5 -> rows.set(one, rows.get(one) + (random.nextBoolean() ? ",too many" : "0"));
      default -> rows.add(one, "");
    }
  }
}
