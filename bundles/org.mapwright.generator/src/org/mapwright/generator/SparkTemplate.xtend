package org.mapwright.generator

import org.mapwright.generator.sql.Links
import org.mapwright.generator.sql.MapPlan
import org.mapwright.generator.sql.Query
import org.mapwright.generator.sql.Relation
import org.mapwright.generator.sql.SparkPrinter
import org.mapwright.generator.sql.ViewPlan
import org.mapwright.language.analysis.WholeMap
import org.mapwright.model.Export
import org.mapwright.runtime.source.Staging

import static extension org.mapwright.generator.JavaText.origin

/** The script that makes the views and links of one Source Map in Spark SQL. */
class SparkTemplate {
  val Naming naming
  val WholeMap map
  val MapPlan plan
  val extension SparkPrinter printer

  new(Naming naming, WholeMap map) {
    this.naming = naming
    this.map = map
    this.plan = MapPlan.of(naming.analysis, map)
    this.printer = new SparkPrinter(map.name, naming.analysis.library)
  }

  /** A statement ends where a line ends in a semicolon. */
  def CharSequence script() '''
    -- The runtime provides a view of each table, a variable for each parameter, and the functions mw_*.
    «FOR ViewPlan view : plan.views»

      «tables(view)»
    «ENDFOR»
    «FOR Export export : map.exports.filter[Export it|join !== null]»

      -- For the export of «export.origin»: each row's parent and root. An orphan has none.
      «create('CREATE TEMPORARY VIEW', Links.of(plan, export)[Export it|SqlScripts.links(naming, it)])»
    «ENDFOR»
  '''

  private def CharSequence tables(ViewPlan view) '''
    -- The view of «view.view.origin».
    «FOR Relation table : view.tables»
      «create('CACHE LAZY TABLE', table)»
    «ENDFOR»
    -- The rows that each row is made of.
    «create('CREATE TEMPORARY VIEW', view.lineage)»
    -- What the export engine reads.
    CREATE TEMPORARY VIEW «relation(view.view.name + Staging.TEXT)» AS
    SELECT «name(Relation.ROW)»«FOR String column : view.columns.map[Query.Item it|it.name] + #[Relation.ORIGIN, Relation.FAULT]», CAST(«name(column)» AS STRING) AS «name(column)»«ENDFOR»
    FROM «relation(view.view.name)»;
  '''

  private def CharSequence create(String command, Relation created) '''
    «command» «relation(created.name)» AS
    «steps(created)»«query(created.query)»;
  '''
}
