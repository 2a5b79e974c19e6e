package org.mapwright.connectors.jdbc;

import static java.util.Objects.requireNonNull;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.mapwright.runtime.delivery.Destination;
import org.mapwright.runtime.drift.Healing;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.engine.Target;
import org.mapwright.runtime.value.Refusal;

/** The tables and procedures that a target's structures go to, within one transaction. */
final class Schema {
  private final Dialect dialect;
  private final Target.InDatabase target;
  private final Destination.Site site;
  private final Map<Structure, Target.Route> routes = new LinkedHashMap<>();
  private final Map<Structure, Outlet> outlets = new LinkedHashMap<>();
  private final List<TableOutlet> created = new ArrayList<>();

  /** What has been run in the transaction before any row was written. */
  private final List<String> prelude = new ArrayList<>();

  Schema(Dialect dialect, Target.InDatabase target, Destination.Site site) {
    this.dialect = dialect;
    this.target = target;
    this.site = site;
    target.routes().forEach(route -> routes.put(site.structure(route), route));
  }

  /** Refuses, with a line for each, the routes that lead nowhere. Changes nothing. */
  void check() throws SQLException {
    Catalog catalog = new Catalog(dialect);
    List<String> problems = new ArrayList<>();
    for (Target.Route route : target.routes()) {
      try {
        TableName table = catalog.parse(route.name());
        requireUpdatable(site.structure(route), route);
        if (route.procedure()) {
          Signature.of(dialect, catalog, site.structure(route), route.name());
        } else if (!target.creating() || catalog.findTable(table).isPresent()) {
          table(catalog, site.structure(route), table, false).check(catalog);
        } else {
          catalog.schema(table);
        }
      } catch (Refusal e) {
        problems.add(target.place() + ": " + dialect.session().refusal(e).getMessage());
      }
    }
    if (!problems.isEmpty()) {
      throw new Refusal(String.join("\n", problems));
    }
  }

  private void requireUpdatable(Structure structure, Target.Route route) {
    if (route.procedure() || !structure.sharing().continued()) {
      return;
    }
    if (structure.sharing().updated() && structure.keyNames().isEmpty()) {
      throw new Refusal(
          structure.name()
              + " has no key by which a row could be updated; write `key` before those fields");
    }
    if (site.job().targets().stream()
            .filter(it -> JdbcDestination.fillsTable(it, structure))
            .count()
        > 1) {
      throw new Refusal(
          structure.name() + " builds on the rows of its table, so it can go to only one database");
    }
  }

  /** A structure's table, unless it is still to be created. */
  Optional<TableOutlet> existing(Structure structure) throws SQLException {
    Catalog catalog = new Catalog(dialect);
    TableName name = catalog.parse(requireNonNull(routes.get(structure)).name());
    return catalog.findTable(name).isEmpty()
        ? Optional.empty()
        : Optional.of(table(catalog, structure, name, false));
  }

  /** Begins the transaction, creates what is to be created, and orders the outlets for loading. */
  LoadOrder begin() throws SQLException {
    dialect.beginLoad();
    for (int name : lockNames()) {
      prelude.addAll(dialect.lock(name));
    }
    if (dialect.defers()) {
      prelude.add("SET CONSTRAINTS ALL DEFERRED");
    }
    runPrelude();
    Catalog catalog = new Catalog(dialect);
    for (Structure structure : LoadOrder.after(routes.keySet(), this::referenced)) {
      outlets.put(structure, outlet(catalog, structure, requireNonNull(routes.get(structure))));
    }
    return new LoadOrder(dialect, catalog, outlets.values(), this::referenced);
  }

  /** Sorted, so that no two runs wait for each other. */
  private int[] lockNames() {
    return target.routes().stream()
        .mapToInt(
            route -> TableName.parse(route.name(), "").name().toLowerCase(Locale.ROOT).hashCode())
        .sorted()
        .toArray();
  }

  private List<Structure> referenced(Structure structure) {
    return structure.constraints().stream()
        .filter(constraint -> constraint.demand() == Structure.Demand.REFERENCE)
        .map(constraint -> site.job().target().structures().get(constraint.referenced()))
        .filter(routes::containsKey)
        .toList();
  }

  private Outlet outlet(Catalog catalog, Structure structure, Target.Route route)
      throws SQLException {
    if (!route.procedure()) {
      return table(catalog, structure, catalog.parse(route.name()), target.creating());
    }
    Signature signature = Signature.of(dialect, catalog, structure, route.name());
    TableName calls = catalog.parse(ProcedureOutlet.CALLS.name());
    return new ProcedureOutlet(
        dialect, structure, signature, table(catalog, ProcedureOutlet.CALLS, calls, true));
  }

  private TableOutlet table(
      Catalog catalog, Structure structure, TableName wanted, boolean creating)
      throws SQLException {
    Healing healing = Healing.ofDestination(site.job().target(), structure, site.drift());
    if (!creating || catalog.findTable(wanted).isPresent()) {
      return new TableOutlet(dialect, catalog, structure, catalog.table(wanted), healing);
    }
    TableName name = catalog.add(wanted);
    List<String> columns = new ArrayList<>();
    for (String field : structure.fieldNames()) {
      columns.add(dialect.quote(catalog.folded(field)));
    }
    for (String statement :
        new Definition(dialect, structure, name, columns).create(this::tableOf)) {
      dialect.execute(statement);
      if (!dialect.connection().getMetaData().dataDefinitionCausesTransactionCommit()) {
        prelude.add(statement);
      }
    }
    created.add(new TableOutlet(dialect, catalog, structure, name, healing));
    return created.get(created.size() - 1);
  }

  private Optional<TableOutlet> tableOf(int structure) {
    return Optional.ofNullable(outlets.get(site.job().target().structures().get(structure)))
        .filter(TableOutlet.class::isInstance)
        .map(TableOutlet.class::cast);
  }

  /** Takes back all rows. */
  void startAgain() throws SQLException {
    dialect.restartLoad();
    runPrelude();
  }

  private void runPrelude() throws SQLException {
    for (String statement : prelude) {
      dialect.execute(statement);
    }
  }

  /** Gives new tables their foreign keys: one check of all rows is far quicker than one of each. */
  void link() throws SQLException {
    for (TableOutlet table : dialect.linksAfterLoading() ? created : List.<TableOutlet>of()) {
      List<String> columns = table.columns().stream().map(it -> dialect.quote(it.name())).toList();
      for (String statement :
          new Definition(dialect, table.structure(), table.name(), columns).link(this::tableOf)) {
        dialect.execute(statement);
      }
    }
  }
}
