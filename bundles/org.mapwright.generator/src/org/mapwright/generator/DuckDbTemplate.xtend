package org.mapwright.generator

import org.mapwright.generator.sql.DuckDbPrinter
import org.mapwright.generator.sql.Links
import org.mapwright.generator.sql.MapPlan
import org.mapwright.generator.sql.Query
import org.mapwright.generator.sql.Relation
import org.mapwright.generator.sql.ViewPlan
import org.mapwright.language.analysis.WholeMap
import org.mapwright.model.Export
import org.mapwright.model.Table
import org.mapwright.runtime.source.Staging

import static extension org.mapwright.generator.JavaText.origin

/** The scripts for embedded DuckDB. */
class DuckDbTemplate {
  val Naming naming
  val WholeMap map
  val extension DuckDbPrinter printer

  new(Naming naming, WholeMap map) {
    this.naming = naming
    this.map = map
    this.printer = new DuckDbPrinter(map.name, naming.analysis.library)
  }

  def CharSequence tables() '''
    -- The source tables. The runtime provides staged(), which reads only the columns that a query needs.
    CREATE SCHEMA «schema»;
    «FOR table : map.all(Table)»

      -- «table.origin»
      CREATE VIEW «relation(table.name)» AS SELECT * FROM staged(«string(map.name)», «string(table.name)»);
    «ENDFOR»
  '''

  def CharSequence view(ViewPlan plan) '''
    -- The view of «plan.view.origin».
    «FOR table : plan.tables»
      «create('TABLE', table)»

    «ENDFOR»
    -- The rows that each row is made of.
    «create('VIEW', plan.lineage)»

    -- What the export engine reads.
    CREATE VIEW «relation(plan.view.name + Staging.TEXT)» AS
    SELECT
      «name(Relation.ROW)»,
      «FOR column : plan.columns.map[Query.Item it|it.name] + #[Relation.ORIGIN, Relation.FAULT] SEPARATOR ','»
        CAST(«name(column)» AS VARCHAR) AS «name(column)»
      «ENDFOR»
    FROM «relation(plan.view.name)»;
  '''

  def CharSequence links(Export export) '''
    -- For the export of «export.origin»: each row's parent and root. An orphan has none.
    «create('VIEW', Links.of(MapPlan.of(naming.analysis, map), export)[Export it|SqlScripts.links(naming, it)])»
  '''

  private def CharSequence create(String kind, Relation created) '''
    CREATE «kind» «relation(created.name)» AS
    «steps(created)»«query(created.query)»;
  '''
}
