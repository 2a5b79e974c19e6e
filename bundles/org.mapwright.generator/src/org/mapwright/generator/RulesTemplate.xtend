package org.mapwright.generator

import org.mapwright.model.Assignment
import org.mapwright.model.Block
import org.mapwright.model.Constant
import org.mapwright.language.types.DeclaredTypes
import org.mapwright.model.GeneratedKey
import org.mapwright.model.IfStatement
import org.mapwright.model.Let
import org.mapwright.language.types.Literals
import org.mapwright.model.LookupRule
import org.mapwright.model.Loop
import org.mapwright.language.analysis.Models
import org.mapwright.model.Parameter
import org.mapwright.model.PassOn
import org.mapwright.model.Raise
import org.mapwright.model.Return
import org.mapwright.model.Routine
import org.mapwright.model.Rule
import org.mapwright.model.Statement
import org.mapwright.language.types.Type
import org.mapwright.model.Validation
import org.mapwright.model.Value
import org.mapwright.model.ValueSet
import org.mapwright.model.ValueSetKind
import org.mapwright.language.analysis.WholeMap

import static extension org.mapwright.generator.JavaText.*

/** The class with a map's constants, parameters, value sets and rules. Each thread has one instance. */
class RulesTemplate {
  val extension Naming naming
  val WholeMap map

  new(Naming naming, WholeMap map) {
    this.naming = naming
    this.map = map
  }

  def CharSequence rules() '''
    /** The values and rules of «map.name.comment». */
    final class «map.rulesClass» extends Rules implements «Naming.VALUES» {
      «FOR parameter : map.all(Parameter)»
        static final Parameter «parameter.constant» =
            new Parameter(«parameter.name.string», «parameter.dataType», «parameter.value.spelling», «parameter.place»);
      «ENDFOR»
      «FOR key : map.all(GeneratedKey)»
        static final GeneratedKey «key.constant» = new GeneratedKey(«key.name.string», List.of(
            «FOR part : key.parameters SEPARATOR ',\n'»«Fragments.column(part, DeclaredTypes.data(part), null, 'KEY')»«ENDFOR»),
            «if (key.start === null) '1L' else JavaText.value(Literals.value(key.start))», «key.place»);
      «ENDFOR»

      «map.rulesClass»(Context context) {
        super(context);
      }
      «IF !JavaStubs.handWritten(map).empty»

        private «Naming.ABSTRACT_JAVA_RULES» javaRules;

        «Naming.ABSTRACT_JAVA_RULES» javaRules() {
          if (javaRules == null) {
            javaRules = new «Naming.JAVA_RULES»().attachValues(this);
          }
          return javaRules;
        }
      «ENDIF»
      «FOR value : JavaRulesTemplate.valuesOf(map)»

        @Override
        public «JavaRulesTemplate.valueType(naming, value)» «naming.method(value)»() {
          return «valueOf(value)»;
        }
      «ENDFOR»
      «FOR routine : map.all(Routine)»

        «routine(routine)»
      «ENDFOR»
    }
  '''

  private def String valueOf(Value value) {
    switch value {
      Constant: JavaText.value(value.value, value)
      Parameter: '''valueOfParameter(«value.constant»)'''
      ValueSet: '''tableOf(«value.classOf».SET).rows(«value.rowClass»::new)'''
    }
  }

  private def CharSequence routine(Routine routine) '''
    «val JavaExpressions code = new JavaExpressions(naming)»
    «val RuleSignature signature = new RuleSignature(routine, code)»
    «val String body = computation(map, routine, 'run', routine.name)»
    «IF !signature.flags.empty && !(routine instanceof Rule && (routine as Rule).java)»
      enum «routine.flagClass» { «FOR flag : signature.flags SEPARATOR ', '»«flag(routine, flag)»«ENDFOR» }

    «ENDIF»
    «IF routine instanceof LookupRule»
      private final Lookup «lookup(routine)» = lookupIn(«routine.set.classOf».SET);

    «ENDIF»
    /** The rule «routine.name.comment», of «routine.origin». */
    «signature.result» «naming.method(routine)»(«signature.parameters») {
      return tracesCallOf(«routine.name.string»)
          ? traceCall(«routine.name.string», () -> «body»(«signature.fittedArguments»)«IF !signature.values.empty», «signature.values»«ENDIF»)
          : «body»(«signature.fittedArguments»);
    }

    private «signature.result» «body»(«signature.parameters») {
      «body(routine, signature, code)»
    }
  '''

  private def String lookup(LookupRule rule) {
    computation(map, rule, 'rowsOf', rule.name)
  }

  private def CharSequence body(Routine routine, RuleSignature signature, JavaExpressions code) {
    switch routine {
      GeneratedKey: '''return generateKey(«routine.constant», «signature.values»);'''
      LookupRule: '''
        Object[] found = this.«lookup(routine)».find(«signature.values»);
        if (found == null) {
          «IF routine.set.kind === ValueSetKind.TRANSLATION»
            countMiss(«routine.set.classOf».SET, «signature.values»);
          «ENDIF»
          «IF routine.fallback === null»
            noteMiss(«routine.set.classOf».SET, «signature.values»);
            flags.raise(«routine.flagClass».notFound);
            return null;
          «ELSE»
            return «JavaText.value(routine.fallback, routine.column)»;
          «ENDIF»
        }
        return («signature.result») found[«routine.set.columns.indexOf(routine.column)»];
      '''
      Rule case routine.java: '''
        «val String call = '''javaRules().«naming.method(routine)»(«signature.arguments('found')»)'''»
        return this.<«IF routine.flags.empty»Void«ELSE»«routine.flagType»«ENDIF», «signature.result»>callJava(
            «routine.name.string», «IF routine.flags.empty»ended -> {}«ELSE»flags«ENDIF», «signature.resultDataType»,
            found -> «IF routine.resultType === null»{ «call»; return null; }«ELSE»«call»«ENDIF»);
      '''
      Rule case Models.within(PassOn, routine).empty: statements(routine, signature, code)
      Rule: '''
        try {
          «statements(routine, signature, code)»
        } catch (Rules.Ended ended) {
          ended.stopAt(flags);
          return null;
        }
      '''
    }
  }

  private def CharSequence statements(Rule rule, RuleSignature signature, JavaExpressions code) '''
    «IF rule.value !== null»
      return «signature.result(rule.value)»;
    «ELSE»
      «statement(rule.body, rule, signature, code)»
      «IF rule.resultType === null»
        return null;
      «ENDIF»
    «ENDIF»
  '''

  private def CharSequence statement(Statement it, Rule rule, RuleSignature signature, JavaExpressions code) {
    switch it {
      Block: '''
        «FOR inner : statements»
          «statement(inner, rule, signature, code)»
        «ENDFOR»
      '''
      Let case mutable: '''Cell<«javaType»> «code.local(it)» = new Cell<>(«signature.fitted(value, it)»);'''
      Let: '''«javaType» «code.local(it)» = «signature.fitted(value, it)»;'''
      Assignment: '''«code.local(target)».set(«signature.fitted(value, target)»);'''
      Validation: '''«code.of(call)»;'''
      Return: '''return «signature.result(value)»;'''
      Raise: '''
        flags.raise(«rule.flagClass».«flag(rule, flag)»);
        «IF rule.resultType !== null»
          return «IF value === null»null«ELSE»«signature.result(value)»«ENDIF»;
        «ENDIF»
      '''
      IfStatement: '''
        if («code.of(condition)») {
          «statement(then, rule, signature, code)»
        «IF ^else !== null»
          } else {
            «statement(^else, rule, signature, code)»
        «ENDIF»
        }
      '''
      Loop: '''
        for («javaType((analysis.types.of(collection) as Type.Many).element)» «code.local(variable)» : «code.of(collection)») {
          «statement(body, rule, signature, code)»
        }
      '''
    }
  }
}
