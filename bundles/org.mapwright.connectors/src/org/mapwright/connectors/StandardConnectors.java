package org.mapwright.connectors;

import org.mapwright.connectors.duckdb.DuckDb;
import org.mapwright.connectors.jdbc.JdbcDestination;
import org.mapwright.connectors.jdbc.JdbcTables;
import org.mapwright.connectors.sqlserver.SqlServer;
import org.mapwright.connectors.write.FileDestination;
import org.mapwright.connectors.xml.XmlDestination;
import org.mapwright.runtime.delivery.Destination;
import org.mapwright.runtime.delivery.JavaDestination;
import org.mapwright.runtime.director.Connectors;
import org.mapwright.runtime.engine.Target;

/** What a run uses unless told otherwise: files on disk, and embedded DuckDB. */
public final class StandardConnectors {
  private StandardConnectors() {}

  public static Connectors create() {
    return new Connectors(
        new FileTables(),
        DuckDb::new,
        SqlServer::new,
        JdbcTables::new,
        StandardConnectors::destination);
  }

  private static Destination destination(Target target, Destination.Site site) {
    if (target instanceof Target.InFiles) {
      return new FileDestination(site);
    }
    if (target instanceof Target.InXml xml) {
      return new XmlDestination(xml, site);
    }
    if (target instanceof Target.InJava java) {
      return new JavaDestination(java, site);
    }
    return new JdbcDestination((Target.InDatabase) target, site);
  }
}
