package org.mapwright.generator

import java.util.List
import org.mapwright.language.analysis.Layouts
import org.mapwright.language.types.DeclaredTypes
import org.mapwright.language.analysis.Models
import org.mapwright.model.Tuple
import org.mapwright.model.ValueSet
import org.mapwright.language.checks.ValueSetChecks
import org.mapwright.model.ValueSetKind

import static org.mapwright.generator.Fragments.*
import static extension org.mapwright.generator.JavaText.*

/** The description of a value set, and the class of its rows. */
class ValueSetTemplate {
  val extension Naming naming
  val ValueSet set

  new(Naming naming, ValueSet set) {
    this.naming = naming
    this.set = set
  }

  def CharSequence definition() '''
    «val String rules = analysis.maps.of(set).rulesClass»
    «val JavaExpressions code = new JavaExpressions(naming)»
    «val String sheet = if (set.sheet === null) 'null' else code.of(set.sheet)»
    /** The «set.kind.literal» value set «set.name.comment», of «set.origin». */
    public final class «set.classOf» {
      public static final ValueSet SET = new ValueSet(«set.name.string», List.of(
          «FOR column : set.columns SEPARATOR ',\n'»«column(column, DeclaredTypes.data(column), Layouts.pattern(column), ValueSetChecks.role(column).name)»«ENDFOR»),
          «set.place», (rules, filler) -> fill((«rules») rules, filler));

      private «set.classOf»() {}

      private static void fill(«rules» rules, ValueSet.Filler filler) {
        «IF set.java»
          filler.fromJava(() -> rules.javaRules().«JavaRulesTemplate.methodName(naming, set)»(
              «FOR argument : set.arguments»«code.of(argument)», «ENDFOR»filler::provide));
        «ELSEIF set.database !== null»
          filler.fromDatabase(«DatabaseTemplate.database(set.database)», «code.of(set.file)»);
        «ELSEIF set.kind == ValueSetKind.DYNAMIC»
          filler.fromInput(«code.of(set.file)», «sheet», «set.encoding.string»);
        «ELSEIF set.kind == ValueSetKind.TRANSLATION»
          filler.fromProject(«IF set.file === null»«Models.translationFile(set).string»«ELSE»«code.of(set.file)»«ENDIF», «sheet», «set.encoding.string»);
        «ELSE»
          «describeAll('filler', rows)»
        «ENDIF»
      }
      «describers('ValueSet.Filler filler', rows)»
    }
  '''

  private def List<String> rows() {
    set.rows.map[Tuple row|'''filler.row(«Models.line(row)», «Fragments.cells(row)»);''']
  }

  def CharSequence row() '''
    /** A row of the value set «set.name.comment». */
    public final class «set.rowClass» {
      private final Object[] cells;

      «set.rowClass»(Object[] cells) {
        this.cells = cells;
      }
      «FOR column : set.columns.indexed»

        public «column.value.javaType» «naming.method(column.value)»() {
          return («column.value.javaType») cells[«column.key»];
        }
      «ENDFOR»
    }
  '''
}
