package org.mapwright.generator

import org.mapwright.model.Assignment
import org.eclipse.emf.ecore.EObject
import org.mapwright.model.Column
import org.mapwright.model.Export
import org.mapwright.model.ExportMember
import org.mapwright.model.Reference
import org.mapwright.model.Value
import org.mapwright.model.ViewColumn
import org.mapwright.model.ExternalField
import org.mapwright.language.analysis.Joins
import org.mapwright.model.Let
import java.util.List
import org.mapwright.language.analysis.Models
import org.mapwright.model.Response
import org.mapwright.model.RowSource
import org.mapwright.language.analysis.Shape
import org.mapwright.language.types.DeclaredTypes
import org.mapwright.model.SystemResponse
import org.mapwright.model.Validation

import static org.mapwright.generator.Fragments.*
import static extension org.mapwright.generator.JavaText.*

/** The class of an export: a reader for each column, and a method for each expression. */
class ExportTemplate {
  val extension Naming naming
  val Export export
  val String own

  new(Naming naming, Export export) {
    this.naming = naming
    this.export = export
    this.own = naming.classOf(export)
  }

  def CharSequence definition() '''
    «val String rules = analysis.maps.of(export).rulesClass»
    «val List<ExternalField> externals = Models.externals(export.object)»
    «val List<String> steps = export.members.map[ExportMember it|'export.' + declare(it, externals) + ';' + (if (it instanceof Assignment && isCopy(it as Assignment)) remark else '')]»
    «val Shape shape = analysis.shapes.of(export)»
    «val RowSource source = Models.sourced(export).source»
    /** Makes a «export.object.name.comment» of each row of «source.name.comment», as «export.origin» says. */
    final class «own» extends SourceScope {
      static final Export EXPORT = describe();

      private final «rules» rules;

      private «own»(Rules rules) {
        super(EXPORT, rules);
        this.rules = («rules») rules;
      }

      private static Export describe() {
        Export.Builder<«own»> export =
            Export.builder(«classFrom(export, export.object)».TYPE, «source.classOf».SOURCE, «export.at», «own»::new);
        «IF export.source === null»
          export.sameRow();
        «ELSEIF export.join !== null»
          export.joined(«SqlScripts.links(naming, export).string», List.of(«FOR pair : Joins.pairs(export) SEPARATOR ', '»«shape.indexOf(pair.child)»«ENDFOR»), List.of(«FOR pair : Joins.pairs(export) SEPARATOR ', '»«analysis.shapes.of(export.eContainer).indexOf(pair.parent)»«ENDFOR»));
        «ENDIF»
        «IF Models.isShared(export)»
          export.shared();
        «ENDIF»
        «IF export.filter !== null»
          export.where(«own»::«computer(export.filter)», «Joins.readsParent(export.filter, export)»);
        «ENDIF»
        «IF export.orphans instanceof SystemResponse»
          export.orphans(«JavaResponses.severity((export.orphans as SystemResponse).severity)»);
        «ELSEIF export.orphans !== null»
          export.orphans(«own»::«computer(export.orphans)»);
        «ENDIF»
        «describeAll('export', steps)»
        return export.build();
      }
      «describers('''Export.Builder<«own»> export''', steps)»
      «columnReaders(naming, export)»
      «FOR let : Models.only(Let, export.members).indexed»

        «let.value.javaType» «naming.method(let.value)»() {
          return valueAt(«shape.outputs.size + let.key»);
        }
      «ENDFOR»
      «IF export.eContainer instanceof Export»

        «export.eContainer.classOf» parent() {
          return parentRow();
        }
      «ENDIF»
      «IF export.filter !== null»
        «method(export.filter, 'Boolean', computer(export.filter), code.of(export.filter))»
      «ENDIF»
      «IF export.orphans !== null && !(export.orphans instanceof SystemResponse)»
        «method(export.orphans, 'void', computer(export.orphans), code.response(export.orphans, '', 'orphan', #[]))»
      «ENDIF»
      «FOR member : export.members»
        «compute(member)»
      «ENDFOR»

      «placeMethod(export)»
    }
  '''

  private def CharSequence declare(ExportMember member, List<ExternalField> externals) {
    switch member {
      Let: '''let(«member.name.string», «member.dataType», «member.at», «own»::«computer(member)»)'''
      Validation: '''check(«ruleName(member).string», «member.at», «own»::«computer(member)»)'''
      Assignment case isCopy(member): '''copy(«externals.indexOf(member.target)», «member.at», «analysis.shapes.of(export).indexOf(Models.named(member.value))»)'''
      Assignment: '''field(«externals.indexOf(member.target)», «member.at», «own»::«computer(member)»)'''
      Export: '''child(«member.classOf».EXPORT)'''
    }
  }

  private def CharSequence compute(ExportMember member) {
    switch member {
      Let: method(member, member.javaType, computer(member), code.^as(member.value, member))
      Validation: method(member, 'void', computer(member), code.of(member.call))
      Assignment case !isCopy(member): method(member, member.target.javaType, computer(member), code.^as(member.value, member.target))
      default: ''
    }
  }

  /** Whether an assignment just copies a column of its kind, and so needs no method. */
  private def boolean isCopy(Assignment assignment) {
    val Value column = Models.named(assignment.value)
    assignment.value instanceof Reference && (column instanceof Column || column instanceof ViewColumn) && analysis.shapes.of(export).typeOf(column).is(DeclaredTypes.data(assignment.target).kind)
  }

  private def String computer(EObject part) {
    switch part {
      Let: computation(export, part, 'compute', part.name)
      Validation: computation(export, part, 'check', ruleName(part))
      Assignment: computation(export, part, 'export', part.target.name)
      Response: computation(export, part, 'on', 'orphan')
      default: computation(export, part, 'is', 'inScope')
    }
  }

  private def JavaExpressions code() {
    new JavaExpressions(naming)
  }
}
