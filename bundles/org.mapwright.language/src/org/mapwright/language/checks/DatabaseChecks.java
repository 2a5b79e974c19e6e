package org.mapwright.language.checks;

import java.util.Objects;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.validation.Check;
import org.mapwright.language.analysis.Models;
import org.mapwright.model.Database;
import org.mapwright.model.DatabaseOption;
import org.mapwright.model.DatabaseProperty;
import org.mapwright.model.Destination;
import org.mapwright.model.Job;
import org.mapwright.model.Route;
import org.mapwright.model.Supply;
import org.mapwright.model.ValueSet;
import org.mapwright.model.ValueSetKind;
import org.mapwright.runtime.value.Secrets;

/** A database can be reached, no password stands in a map, and a job's destinations are clear. */
public class DatabaseChecks extends Checks {
  private static final String ELSEWHERE =
      "write `password env \"VARIABLE\"` or `password file \"path\"`";

  @Check
  public void aDatabaseHasOneUrl(Database database) {
    Database first = Models.byName(analysis().maps().databases()).get(database.getName());
    if (first != null && first != database) {
      reportTwice(database.getName(), "declared", database, first);
    }
    requireDistinct(database.getOptions(), option -> option.getProperty().getLiteral(), "given");
    if (database.getOptions().stream().noneMatch(it -> it.getProperty() == DatabaseProperty.URL)) {
      refuse(database, database.getName() + " has no URL", "add `url \"jdbc:...\"`");
    }
  }

  @Check
  public void noPasswordStandsInAMap(DatabaseOption option) {
    String text = Objects.toString(option.getText(), "");
    boolean url = option.getProperty() == DatabaseProperty.URL;
    if (option.getSupply() != Supply.TEXT) {
      if (text.isBlank() || text.indexOf(0) >= 0) {
        refuse(option, "this names no variable or file", "name the one that holds the value");
      }
    } else if (option.getProperty() == DatabaseProperty.PASSWORD
        || (url && Secrets.holdsPassword(text))) {
      report(Code.PASSWORD_IN_MAP, "a map must not hold a password", ELSEWHERE, option);
    } else if (url && !text.startsWith("jdbc:")) {
      refuse(option, "this is no JDBC URL", "write one such as jdbc:postgresql://host/database");
    }
  }

  @Check
  public void onlyDynamicValueSetsComeFromADatabase(ValueSet set) {
    if (set.getDatabase() != null && set.getKind() == ValueSetKind.TRANSLATION) {
      report(
          Code.INVALID_VALUE_SET,
          "a translation value set has its rows in a file of the project",
          "write `dynamic value set`",
          set);
    }
  }

  @Check
  public void aJobDeliversToEachPlaceOnce(Job job) {
    requireDistinct(
        job.getDestinations(),
        it -> Models.resolved(it.getDatabase()) ? it.getDatabase().getName() : it.getJava(),
        "delivered to");
  }

  @Check
  public void routesAreDistinct(Destination destination) {
    requireDistinct(
        destination.getRoutes(),
        route -> Models.resolved(route.getStructure()) ? route.getStructure().getName() : null,
        "listed");
    String java = destination.getJava();
    if (java != null && !java.matches("[\\p{L}_$][\\p{L}\\d_$]*(\\.[\\p{L}_$][\\p{L}\\d_$]*)*")) {
      refuse(destination, "this is no name of a Java class", "write one such as \"bank.Letters\"");
    }
  }

  @Check
  public void onlyDatabasesHaveTablesAndProcedures(Route route) {
    if (route.getAlias() != null && ((Destination) route.eContainer()).getJava() != null) {
      refuse(route, "a delivery in Java has no tables or procedures", "remove `as` and the name");
    } else if (route.getAlias() != null && route.getAlias().isBlank()) {
      refuse(route, "the name is empty", "name a table or a procedure");
    }
  }

  private void refuse(EObject place, String message, String help) {
    report(Code.INVALID_DATABASE, message, help, place);
  }
}
