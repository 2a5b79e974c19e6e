package org.mapwright.generator

import org.mapwright.model.Assignment
import org.mapwright.model.Call
import org.mapwright.model.Expectation
import org.mapwright.model.ExpectedEvent
import org.mapwright.model.ExpectedRows
import org.mapwright.model.GivenObject
import org.mapwright.model.GivenRows
import org.mapwright.runtime.value.Kind
import java.util.List
import org.mapwright.language.analysis.Models
import org.mapwright.model.NullLiteral
import org.mapwright.model.RowsStep
import org.mapwright.model.Setting
import org.mapwright.model.Test
import org.mapwright.model.TestStep
import org.mapwright.language.types.Type
import org.mapwright.model.ValueSet
import org.mapwright.language.analysis.WholeMap

import static org.mapwright.generator.Fragments.*
import static extension org.mapwright.generator.JavaText.*

/**
 * The class with a map's tests. Calls in long lists name their type arguments: to infer them, the
 * compiler takes minutes for a thousand.
 */
class TestsTemplate {
  val extension Naming naming
  val WholeMap map

  new(Naming naming, WholeMap map) {
    this.naming = naming
    this.map = map
  }

  /** A parameter is given null as empty text. */
  def static String value(Setting setting) {
    if (setting.value instanceof NullLiteral) '""' else setting.value.spelling
  }

  def CharSequence tests() '''
    «val List<Pair<Integer, Test>> tests = map.all(Test).indexed.toList»
    «val List<CharSequence> additions = tests.map[Pair<Integer, Test> it|addition(key, value)]»
    /** The tests of «map.name.comment». */
    public final class «Naming.TESTS» {
      private «Naming.TESTS»() {}

      public static void addTo(List<MapTest> tests) {
        «describeAll('tests', additions)»
      }
      «describers('List<MapTest> tests', additions)»
      «FOR test : tests»

        private static void test«test.key»(MapTest.Steps steps) {
          «FOR step : test.value.steps»
            steps.«step(step)»;
          «ENDFOR»
        }
      «ENDFOR»
    }
  '''

  private def CharSequence addition(int number, Test test) '''
    tests.add(new MapTest(«test.title.string»,
        «test.place», «analysis.maps.targetOf(map).engine», «IF map.target»null«ELSE»«map.engine»«ENDIF», «Naming.TESTS»::test«number»));
  '''

  private def CharSequence step(TestStep step) {
    switch step {
      Setting: '''set(«step.parameter.name.string», «value(step)»)'''
      GivenRows case step.source instanceof ValueSet: '''givenValueSet(«classFrom(step, step.source)».SET, «rows(step)»)'''
      GivenRows: '''givenTable(«rows(step)»)'''
      GivenObject: '''given(«given(step)»)'''
      ExpectedRows: '''delivers(«rows(step)»)'''
      ExpectedEvent: '''fires(«step.place», «(step.event?.name ?: step.code).string», «step.key.string»)'''
      Expectation: expectation(step)
    }
  }

  private def CharSequence expectation(Expectation step) '''
    «val JavaExpressions code = new JavaExpressions(naming)»
    «val Type type = analysis.types.of(step.value)»
    expect(«step.place», List.of(«FOR flag : step.flags SEPARATOR ', '»«flag.name.string»«ENDFOR»), (mapRules, probe) -> {
      «map.rulesClass» rules = («map.rulesClass») mapRules;
      «IF type.is(Kind.BOOLEAN) && (step.flags.empty || !(step.value instanceof Call))»
        return «code.of(step.value)»;
      «ELSE»
        probe.actual(«code.of(step.value)»);
        return true;
      «ENDIF»
    })'''

  private def CharSequence rows(RowsStep step) '''
    new MapTest.Rows(«step.source.name.string», List.of(«FOR column : step.columns SEPARATOR ', '»«column.name.string»«ENDFOR»),
        List.of(«FOR row : step.rows BEFORE '\n    ' SEPARATOR ',\n    '»Arrays.<String>asList(«cells(row)»)«ENDFOR»),
        «step.place»)'''

  private def CharSequence given(GivenObject step) '''
    new MapTest.Given(«classFrom(step, step.object)».TYPE, Map.ofEntries(«FOR field : step.assignments.reject[Assignment it|value instanceof NullLiteral] BEFORE '\n    ' SEPARATOR ',\n    '»Map.<Integer, String>entry(«Models.externals(step.object).indexOf(field.target)», «field.value.spelling»)«ENDFOR»),
        List.of(«FOR child : step.children SEPARATOR ', '»«given(child)»«ENDFOR»))'''
}
