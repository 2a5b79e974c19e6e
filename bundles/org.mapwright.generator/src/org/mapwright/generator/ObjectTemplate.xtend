package org.mapwright.generator

import org.mapwright.model.Assignment
import org.mapwright.model.BusinessObject
import org.mapwright.model.Call
import org.mapwright.model.Delivery
import org.eclipse.emf.ecore.EObject
import org.mapwright.model.Expression
import org.mapwright.model.ExternalField
import org.mapwright.model.HiddenKey
import org.mapwright.model.Let
import java.util.List
import org.mapwright.model.Match
import org.mapwright.language.analysis.Identification
import org.mapwright.language.analysis.Models
import org.mapwright.model.Named
import org.mapwright.model.Reaction
import org.mapwright.model.Relationship
import org.mapwright.model.TargetField
import org.mapwright.model.Validation
import org.mapwright.model.Value

import static org.mapwright.generator.Fragments.*
import static extension org.mapwright.generator.JavaText.*

/** The class of a business object: its steps, a reader for each value, a method for each expression. */
class ObjectTemplate {
  static val int FIELDS_OF_A_METHOD = 40

  val extension Naming naming
  val BusinessObject object
  val ObjectPlan plan
  val String own

  new(Naming naming, BusinessObject object) {
    this.naming = naming
    this.object = object
    this.plan = new ObjectPlan(naming, object)
    this.own = naming.classOf(object)
  }

  def CharSequence definition() '''
    «val String rules = analysis.maps.of(object).rulesClass»
    «val List<EObject> steps = plan.steps»
    «val List<String> statements = steps.map[EObject it|describe(it).toString].immutableCopy»
    /** The business object «object.name.comment», of «object.origin». */
    public final class «own» extends Item {
      public static final ObjectType TYPE = describe();

      private final «rules» rules;

      private «own»(Rules rules) {
        super(TYPE, rules);
        this.rules = («rules») rules;
      }

      private static ObjectType describe() {
        ObjectType.Builder<«own»> type = ObjectType.builder(«object.name.string», «object.at», «own»::new);
        «IF object.condition !== null»
          type.when(«own»::«conditionOf(object)»);
        «ENDIF»
        «IF Models.within(Call, object).exists[Call it|Identification.isSeenBefore(it)]»
          type.remembers();
        «ENDIF»
        «FOR ordering : object.ordering»
          type.orderedBy(«plan.slot(ordering.value)», «ordering.descending»);
        «ENDFOR»
        «describeAll('type', statements)»
        return type.build();
      }
      «describers('''ObjectType.Builder<«own»> type''', statements)»
      «FOR slot : plan.slots»

        «IF slot instanceof Value»public«ELSE»private«ENDIF» «plan.javaType(slot)» «plan.accessor(slot)»() {
          return valueAt(«plan.slot(slot)»);
        }
      «ENDFOR»
      «IF !Models.isRoot(object)»

        «object.eContainer.classOf» parent() {
          return parentItem();
        }

        private «own» previous() {
          return previousItem();
        }
      «ENDIF»
      «IF object.condition !== null»
        «method(object.condition, 'Boolean', conditionOf(object), code.of(object.condition))»
      «ENDIF»
      «FOR step : steps»
        «compute(step)»
      «ENDFOR»

      «placeMethod(object)»
    }
  '''

  private def CharSequence describe(EObject step) '''
    type.«declare(step)»;«IF step instanceof Assignment» // «step.target.name.comment»«ENDIF»
    «IF step instanceof Delivery»
      «IF Identification.isShared(step.structure)»
        «merge(step)»
      «ENDIF»
    «ENDIF»
    «IF plan.isLate(step)»
      type.late();
    «ENDIF»
    «IF plan.isShared(step)»
      type.shared();
    «ENDIF»
  '''

  private def CharSequence declare(EObject step) {
    switch step {
      ExternalField: '''«IF step.key»key«ELSE»external«ENDIF»(«step.name.string», «step.dataType», «step.at»)'''
      Let: '''let(«step.name.string», «step.dataType», «step.at», «own»::«computer(step)»)'''
      Call: '''let(«Models.text(step).string», null, «step.at», «own»::«computer(step)»)'''
      BusinessObject: '''child(«step.classOf».TYPE)'''
      Validation: '''check(«ruleName(step).string», «step.at», «own»::«computer(step)»)'''
      Delivery: '''deliver(«step.structure.classOf».STRUCTURE, «step.at», «IF step.condition === null»null«ELSE»«own»::«conditionOf(step)»«ENDIF», «fillers(step, Phase.MAPPED)»)'''
      Assignment case plan.isCopy(step): '''copy(«fieldOf(step)», «step.at», «plan.slot(Models.named(step.value))»)'''
      Assignment: '''field(«fieldOf(step)», «step.at»)'''
      Relationship: '''
        relationship(
            new Relationship(«step.name.string», «step.target.name.string», «step.many», List.of(«ObjectPlan.matchedSlots(step).join(', ')»)),
            «step.at», «own»::«computer(step)», «own»::«onMissing(step)»)'''
    }
  }

  private def CharSequence compute(EObject step) {
    switch step {
      Let: method(step, step.javaType, computer(step), code.^as(step.value, step))
      Call: method(step, plan.javaType(step), computer(step), code.running(step))
      Validation: method(step, 'void', computer(step), code.of(step.call))
      Delivery: delivery(step)
      Assignment case !plan.isCopy(step): method(step, step.target.javaType, computer(step), code.^as(step.value, step.target))
      Relationship: relationship(step)
      default: ''
    }
  }

  private def CharSequence delivery(Delivery step) '''
    «IF step.condition !== null»
      «method(step.condition, 'Boolean', conditionOf(step), code.of(step.condition))»
    «ENDIF»
    «FOR key : step.hiddenKeys»
      «val JavaExpressions values = code»
      «method(key, 'List<?>', hiddenKey(step), '''Arrays.<Object>asList(«FOR value : key.values SEPARATOR ', '»«values.of(value)»«ENDFOR»)''')»
    «ENDFOR»
    «IF step.fallback !== null»
      «val List<Expression> shown = (step.assignments.filter[Assignment it|Identification.identifies(it)].map[Assignment it|value] + step.hiddenKeys.flatMap[HiddenKey it|values]).toList»
      «method(step.fallback, 'void', onMissing(step), code.response(step.fallback, step.structure.name, 'missing', shown))»
    «ENDIF»
    «FOR part : Phase.values.flatMap[Phase phase|parts(step, phase)]»

      private void «filler(step, part)»(Row row) {
        «FOR assignment : part»
          try { row.set(«fieldOf(assignment)», «IF plan.isCopy(assignment)»«plan.accessor(Models.named(assignment.value))»«ELSE»«computer(assignment)»«ENDIF»()); } catch (Failure e) { row.fail(«fieldOf(assignment)», e); }
        «ENDFOR»
      }
    «ENDFOR»
  '''

  private def CharSequence merge(Delivery step) '''
    type.merge(
        Merge.Verb.«IF step.merging»FIND_OR_CREATE«ELSEIF step.updating»FIND«ELSE»CREATE«ENDIF», List.of(«Identification.identifying(step).map[TargetField it|step.structure.fields.indexOf(it)].join(', ')»),
        new Merge.Code<«own»>(«fillers(step, Phase.PLACED)», «IF step.hiddenKeys.empty»null«ELSE»«own»::«hiddenKey(step)»«ENDIF», «fillers(step, Phase.FOUND)», «IF step.fallback === null»null«ELSE»«own»::«onMissing(step)»«ENDIF»));
  '''

  private def String fillers(Delivery step, Phase phase) {
    '''List.of(«FOR part : parts(step, phase) SEPARATOR ', '»«own»::«filler(step, part)»«ENDFOR»)'''
  }

  private def String hiddenKey(Delivery step) {
    computation(object, step, 'idOf', step.structure.name)
  }

  private def List<List<Assignment>> parts(Delivery step, Phase phase) {
    val List<Assignment> all = phase.assignments(step);
    (0 ..< (all.size + FIELDS_OF_A_METHOD - 1) / FIELDS_OF_A_METHOD).map[Integer part|
      all.subList(part * FIELDS_OF_A_METHOD, Math.min(all.size, (part + 1) * FIELDS_OF_A_METHOD))
    ].toList
  }

  private def String filler(Delivery step, List<Assignment> part) {
    computation(object, part.head, 'deliver', step.structure.name)
  }

  private def int fieldOf(Assignment assignment) {
    analysis.shapes.of(assignment.target.eContainer).indexOf(assignment.target)
  }

  private def CharSequence relationship(Relationship step) '''
    «val List<ExternalField> fields = Models.matchedFields(step)»
    «val JavaExpressions values = code»
    «val Reaction reaction = step.reactions.head»
    «method(step, 'List<?>', computer(step), '''Arrays.asList(«FOR match : step.matches.indexed SEPARATOR ', '»«values.^as(match.value.value, fields.get(match.key))»«ENDFOR»)''')»
    «method(reaction, 'void', onMissing(step), code.response(reaction.response, step.name, 'missing', step.matches.map[Match match|match.value]))»
  '''

  private def String computer(EObject step) {
    switch step {
      Named: computation(object, step, 'compute', step.name)
      Call: computation(object, step, 'computeRunning', step.routine.name)
      Validation: computation(object, step, 'check', ruleName(step))
      Assignment: computation(object, step, (step.target.eContainer as Named).name, step.target.name)
    }
  }

  private def String conditionOf(EObject part) {
    computation(object, part, 'when', if (part instanceof Delivery) part.structure.name else 'inScope')
  }

  private def String onMissing(EObject step) {
    computation(object, step, 'onMissing', if (step instanceof Delivery) step.structure.name else (step as Relationship).name)
  }

  private def JavaExpressions code() {
    new JavaExpressions(naming)
  }
}
