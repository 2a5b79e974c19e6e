package org.mapwright.generator

import com.google.common.collect.Lists
import java.util.List
import org.mapwright.language.analysis.Matchings
import org.mapwright.language.analysis.WholeMap
import org.mapwright.runtime.drift.MatchRules

import static extension org.mapwright.generator.JavaText.*

/** The method with which an engine says how real columns may differ from the declared ones. */
class MatchingTemplate {
  static val int NAMES_IN_A_TEXT = 100

  def static CharSequence matching(WholeMap map) '''
    «val MatchRules rules = Matchings.of(map)»
    «IF rules != MatchRules.NONE»

      @Override
      public MatchRules matching() {
        return new MatchRules(
            «IF rules.threshold === null»null«ELSE»Threshold.«rules.threshold.name»«ENDIF»,
            Map.of(«FOR each : rules.switches.entrySet SEPARATOR ', '»Tolerance.«each.key.name», «each.value»«ENDFOR»),
            List.<MatchRules.Verdict>of(«FOR each : rules.verdicts.filter[MatchRules.Verdict it|sort != MatchRules.Sort.UNUSED] BEFORE '\n    ' SEPARATOR ',\n    '»«verdict(each)»«ENDFOR»))«FOR each : exclusions(rules)»«'\n'»    «each»«ENDFOR»;
      }
    «ENDIF»
  '''

  private def static List<String> exclusions(MatchRules rules) {
    val List<String> calls = newArrayList
    for (List<MatchRules.Verdict> ofTable : rules.verdicts(MatchRules.Sort.UNUSED).groupBy[MatchRules.Verdict it|table].values) {
      for (List<MatchRules.Verdict> part : Lists.partition(ofTable, NAMES_IN_A_TEXT)) {
        calls.add('.without(' + part.head.table.string + ', ' + part.map[MatchRules.Verdict it|source].join('\n').string + ')')
      }
    }
    calls
  }

  private def static String verdict(MatchRules.Verdict it) {
    '''new MatchRules.Verdict(MatchRules.Sort.«sort.name», «table.string», «source.string», «target.string»)'''
  }
}
