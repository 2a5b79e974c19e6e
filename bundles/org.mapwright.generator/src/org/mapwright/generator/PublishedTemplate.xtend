package org.mapwright.generator

import org.mapwright.language.analysis.Analysis
import org.mapwright.model.BusinessObject
import org.mapwright.language.types.DeclaredTypes
import org.eclipse.emf.ecore.EObject
import org.mapwright.language.analysis.Models
import org.mapwright.language.checks.PlacementChecks
import org.mapwright.model.Parameter
import org.mapwright.model.Total
import org.mapwright.language.checks.TotalChecks
import org.mapwright.language.analysis.WholeMap

import static extension org.mapwright.language.Words.spell

/** A Target Map's requirements: all that a Source Map may know of it. */
class PublishedTemplate {
  def static CharSequence published(WholeMap map, Analysis analysis) '''
    // Written by `mapwright publish`. Copy it into the project of a Source Map.
    published format «PlacementChecks.PUBLISHED_FORMAT» target map «map.name.spell» {
      «FOR parameter : map.all(Parameter) AFTER '\n'»
        «documentation(parameter)»
        parameter «parameter.name.spell»: «DeclaredTypes.of(parameter.type)»«IF parameter.value !== null» = «Models.text(parameter.value)»«ENDIF»
      «ENDFOR»
      «FOR root : map.all(BusinessObject) SEPARATOR '\n'»
        «object(root)»
      «ENDFOR»
      «FOR total : map.all(Total)»

        «documentation(total)»
        total «total.name.spell»«FOR group : TotalChecks.groups(total, analysis) BEFORE ' by ' SEPARATOR ', '»«group»«ENDFOR»
      «ENDFOR»
    }
  '''

  private def static CharSequence object(BusinessObject object) '''
    «documentation(object)»
    «IF Models.isRoot(object)»object«ELSE»child«ENDIF» «object.name.spell» {
      «FOR field : Models.externals(object)»
        «documentation(field)»
        «IF field.key»key «ENDIF»external «field.name.spell»: «DeclaredTypes.of(field.type)»
      «ENDFOR»
      «FOR child : Models.children(object)»

        «object(child)»
      «ENDFOR»
    }
  '''

  private def static CharSequence documentation(EObject element) '''
    «IF !Models.documentation(element).empty»
      /** «Models.documentation(element)» */
    «ENDIF»
  '''
}
