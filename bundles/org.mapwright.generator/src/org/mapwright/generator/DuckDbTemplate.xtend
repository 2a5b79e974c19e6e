package org.mapwright.generator

import org.mapwright.language.analysis.Analysis
import org.mapwright.model.Column
import org.mapwright.model.ViewColumn
import org.mapwright.runtime.value.Kind
import org.mapwright.model.Export
import org.mapwright.model.JoinKind
import org.mapwright.model.Expression
import org.mapwright.language.analysis.Joins
import java.util.List
import java.util.Map
import org.mapwright.language.analysis.Models
import org.mapwright.runtime.engine.Origin
import org.mapwright.language.analysis.Shape
import org.mapwright.language.analysis.Shapes
import org.mapwright.runtime.source.Staging
import org.mapwright.model.Table
import java.util.TreeMap
import org.mapwright.model.Value
import org.mapwright.model.View
import org.mapwright.model.ViewSource
import org.mapwright.language.analysis.WholeMap

import static org.mapwright.generator.DuckDbExpressions.name
import static org.mapwright.generator.DuckDbExpressions.string
import static extension org.mapwright.generator.JavaText.origin

/**
 * The export database's scripts. Beside its columns, each table and view has $row, which numbers its
 * rows; $origin, the file row behind a row; and $fault, a cell behind it that did not convert.
 */
class DuckDbTemplate {
  val Naming naming
  val Analysis analysis
  val WholeMap map

  new(Naming naming, WholeMap map) {
    this.naming = naming
    this.analysis = naming.analysis
    this.map = map
  }

  def CharSequence tables() '''
    -- The source tables. The runtime provides staged(), which reads only the columns that a query needs.
    CREATE SCHEMA «name(map.name + '$')»;
    «FOR table : map.all(Table).indexed»

      -- «table.value.origin»
      CREATE VIEW «relation(table.value.name)» AS
      SELECT *, CAST(«Origin.of(table.key, 0)» AS BIGINT) + "$row" AS "$origin"
      FROM staged(«string(map.name)», «string(table.value.name)»);
    «ENDFOR»
  '''

  def CharSequence view(View view) '''
    -- The view of «view.origin».
    «IF view.distinct || Shapes.isGrouped(view)»
      «grouped(view)»
    «ELSE»
      «plain(view)»
    «ENDIF»

    -- What the export engine reads.
    CREATE VIEW «relation(view.name + Staging.TEXT)» AS
    SELECT "$row",
      «FOR output : analysis.shapes.of(view).outputs»
        CAST(«name(output.name)» AS VARCHAR) AS «name(output.name)»,
      «ENDFOR»
      CAST("$origin" AS VARCHAR) AS "$origin", CAST("$fault" AS VARCHAR) AS "$fault"
    FROM «relation(view.name)»;
  '''

  private def CharSequence plain(View view) '''
    CREATE TABLE «relation(view.name)» AS
    SELECT CAST(row_number() OVER (ORDER BY «each(view, '$row')») AS INTEGER) AS "$row",
      «FOR output : analysis.shapes.of(view).outputs»
        «qualified.of(output)» AS «name(output.name)»,
      «ENDFOR»
    «joined(view)»;

    -- The rows that each row is made of.
    CREATE VIEW «relation(view.name + Staging.LINEAGE)» AS
    SELECT "$row", «inputs(view)» FROM «relation(view.name)»;
  '''

  private def CharSequence grouped(View view) {
    val Map<String, String> used = new TreeMap
    val DuckDbExpressions sql = new DuckDbExpressions(analysis) [ ViewSource source, Value column |
      val String alias = name(Shapes.qualifier(source).name + '.' + column.name)
      used.put(alias, columnOf(source, column.name))
      alias
    ]
    val List<Shape.Output> outputs = analysis.shapes.of(view).outputs
    val List<String> values = outputs.map[Shape.Output it|sql.of(it)].immutableCopy
    val String keys = (if (view.distinct) values else view.groups.map[Expression it|sql.of(it)]).join(', ')
    val String order = if (keys.empty) '' else 'ORDER BY ' + keys
    val String having = if (view.having === null) 'true' else sql.of(view.having)
    '''
      CREATE TABLE «relation(view.name + '$input')» AS
      SELECT
        «FOR column : used.entrySet»
          «column.value» AS «column.key»,
        «ENDFOR»
      «joined(view)»;

      CREATE TABLE «relation(view.name)» AS
      SELECT * FROM (
        SELECT CAST(row_number() OVER («order») AS INTEGER) AS "$row",
          «FOR output : outputs.indexed»
            «values.get(output.key)» AS «name(output.value.name)»,
          «ENDFOR»
          min("$origin") AS "$origin", min("$fault") AS "$fault", «having» AS "$having"
        FROM (SELECT * FROM «relation(view.name + '$input')»)
        «IF !keys.empty»
          GROUP BY «keys»
        «ENDIF»
      ) WHERE "$having" OR "$fault" IS NOT NULL;

      -- The rows that each group is made of.
      CREATE VIEW «relation(view.name + Staging.LINEAGE)» AS
      SELECT * FROM (
        SELECT CAST(dense_rank() OVER («order») AS INTEGER) AS "$row", «inputs(view)»
        FROM «relation(view.name + '$input')»
      ) WHERE "$row" IN (SELECT "$row" FROM «relation(view.name)»);
    '''
  }

  /** The end of a select list, and what follows it. A row whose filter a fault may have swayed stays, to be rejected. */
  private def CharSequence joined(View view) '''
      «FOR source : view.sources.indexed»
        «columnOf(source.value, '$row')» AS "$from«source.key + 1»",
      «ENDFOR»
      coalesce(«each(view, '$origin')») AS "$origin",
      coalesce(«each(view, '$fault')») AS "$fault"
    «FOR source : view.sources SEPARATOR '\n'»«IF source.condition === null»FROM«ELSEIF source.kind == JoinKind.LEFT»LEFT JOIN«ELSE»JOIN«ENDIF» «relation(source.source.name)» AS «name(Shapes.qualifier(source).name)»«IF source.condition !== null» ON «qualified.of(source.condition)»«ENDIF»«ENDFOR»«IF view.filter !== null»
    WHERE «filter(view)»«ENDIF»'''

  /** A table's text is never converted, so a filter on that alone can still say no to a row with a fault. */
  private def CharSequence filter(View view) {
    val String faulty = '''coalesce(«each(view, '$fault')») IS NOT NULL'''
    val boolean converts = Models.within(Expression, view.filter).exists [ Expression part |
      Models.named(part) instanceof ViewColumn || (Models.named(part) instanceof Column && !analysis.types.of(part).is(Kind.TEXT))
    ]
    if (converts) '''«qualified.of(view.filter)» OR «faulty»''' else '''coalesce(«qualified.of(view.filter)», «faulty»)'''
  }

  def CharSequence links(Export export) '''
    «val Export parent = Models.sourced(export.eContainer as Export)»
    «val List<Joins.Pair> pairs = Joins.pairs(export)»
    -- For the export of «export.origin»: each row's parent and root. An orphan has none.
    CREATE VIEW «relation(SqlScripts.links(naming, export))» AS
    SELECT child."$row", parent."$row" AS "$parent", parent.«IF parent.join === null»"$row"«ELSE»"$root"«ENDIF» AS "$root"
    FROM «relation(export.source.name)» AS child
    «IF parent.join === null»
      LEFT JOIN «relation(parent.source.name)» AS parent
    «ELSE»
      LEFT JOIN (
        SELECT DISTINCT source."$row", links."$root"«FOR column : pairs.map[Joins.Pair it|it.parent.name].toSet», source.«name(column)»«ENDFOR»
        FROM «relation(parent.source.name)» AS source
        JOIN «relation(SqlScripts.links(naming, parent))» AS links ON links."$row" = source."$row"
        WHERE links."$root" IS NOT NULL
      ) AS parent
    «ENDIF»
      ON «FOR pair : pairs SEPARATOR ' AND '»child.«name(pair.child.name)» = parent.«name(pair.parent.name)»«ENDFOR»;
  '''

  private def DuckDbExpressions qualified() {
    new DuckDbExpressions(analysis)[ViewSource source, Value column|columnOf(source, column.name)]
  }

  private def static String columnOf(ViewSource source, String column) {
    name(Shapes.qualifier(source).name) + '.' + name(column)
  }

  private def static String each(View view, String column) {
    view.sources.map[ViewSource it|columnOf(it, column)].join(', ')
  }

  private def static String inputs(View view) {
    (1 .. view.sources.size).map[Integer it|'"$from' + it + '"'].join(', ')
  }

  private def String relation(String name) {
    name(map.name + '$') + '.' + name(name)
  }
}
