package org.mapwright.generator

import org.mapwright.language.analysis.Matchings
import org.mapwright.language.analysis.WholeMap
import org.mapwright.runtime.drift.MatchRules

import static extension org.mapwright.generator.JavaText.*

/** The method with which an engine says how real columns may differ from the declared ones. */
class MatchingTemplate {
  def static CharSequence matching(WholeMap map) '''
    «val MatchRules rules = Matchings.of(map)»
    «IF rules != MatchRules.NONE»

      @Override
      public MatchRules matching() {
        return new MatchRules(
            «IF rules.threshold === null»null«ELSE»Threshold.«rules.threshold.name»«ENDIF»,
            Map.of(«FOR each : rules.switches.entrySet SEPARATOR ', '»Tolerance.«each.key.name», «each.value»«ENDFOR»),
            List.<MatchRules.Verdict>of(«FOR each : rules.verdicts BEFORE '\n    ' SEPARATOR ',\n    '»«verdict(each)»«ENDFOR»));
      }
    «ENDIF»
  '''

  private def static String verdict(MatchRules.Verdict it) {
    '''new MatchRules.Verdict(MatchRules.Sort.«sort.name», «table.string», «source.string», «target.string»)'''
  }
}
