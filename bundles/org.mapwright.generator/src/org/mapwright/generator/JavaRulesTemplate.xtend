package org.mapwright.generator

import java.util.List
import org.mapwright.language.analysis.Models
import org.mapwright.model.Named
import org.mapwright.model.Rule
import org.mapwright.model.TypedValue
import org.mapwright.model.Value
import org.mapwright.model.ValueSet
import org.mapwright.language.analysis.WholeMap

import static extension org.mapwright.generator.JavaText.*

/** What hand-written Java extends and can read. */
class JavaRulesTemplate {
  val extension Naming naming
  val WholeMap map

  new(Naming naming, WholeMap map) {
    this.naming = naming
    this.map = map
  }

  def static List<Value> valuesOf(WholeMap map) {
    map.all(Value).filter[Value value|value instanceof TypedValue || value instanceof ValueSet].toList
  }

  def static String valueType(Naming naming, Value value) {
    if (value instanceof ValueSet) '''Iterable<«naming.rowClass(value)»>''' else naming.javaType(value as TypedValue)
  }

  def static String methodName(Naming naming, Named element) {
    if (element instanceof Rule) naming.method(element) else naming.computation(naming.analysis.maps.of(element), element, 'provide', element.name)
  }

  def CharSequence values() '''
    /** The constants, parameters and value sets of «map.name.comment». */
    public interface «Naming.VALUES» {
      «FOR value : valuesOf(map) SEPARATOR '\n'»
        «valueType(naming, value)» «naming.method(value)»();
      «ENDFOR»
    }
  '''

  def CharSequence base() '''
    /** The parts of «map.name.comment» that are written in Java, in the class «Naming.JAVA_RULES». Each thread has one instance. */
    public abstract class «Naming.ABSTRACT_JAVA_RULES» {
      /** The map's constants, parameters and value sets. Not set yet in a constructor. */
      protected «Naming.VALUES» map;

      final «Naming.ABSTRACT_JAVA_RULES» attachValues(«Naming.VALUES» values) {
        map = values;
        return this;
      }
      «FOR element : JavaStubs.handWritten(map)»

        «IF element instanceof ValueSet»
          «val JavaExpressions code = new JavaExpressions(naming)»
          /** Takes the rows of «element.name.comment». */
          public interface «element.sinkClass» {
            void add(«FOR column : element.columns SEPARATOR ', '»«column.javaType» «code.local(column)»«ENDFOR»);
          }

        «ELSEIF element instanceof Rule»
          «IF !element.flags.empty»
            public enum «element.flagClass» { «FOR flag : element.flags SEPARATOR ', '»«flag(element, flag)»«ENDFOR» }

          «ENDIF»
        «ENDIF»
        «element.quote»
        public abstract «signature(element)»;
      «ENDFOR»
    }
  '''

  def String signature(Named element) {
    val JavaExpressions code = new JavaExpressions(naming)
    switch element {
      Rule: {
        val RuleSignature rule = new RuleSignature(element, code)
        '''«if (element.resultType === null) 'void' else rule.result» «methodName(naming, element)»(«rule.parameters(element.flagClass)»)'''
      }
      ValueSet: '''void «methodName(naming, element)»(«FOR argument : element.arguments»«javaType(analysis.types.of(argument))» «code.locals.fresh(Models.named(argument)?.name ?: 'value')», «ENDFOR»«element.sinkClass» rows)'''
    }
  }

  def CharSequence stub() '''
    /** The parts of «map.name.comment» that are written in Java. */
    public class «Naming.JAVA_RULES» extends «Naming.ABSTRACT_JAVA_RULES» {
      «FOR element : JavaStubs.handWritten(map) SEPARATOR '\n'»
        «methodStub(element)»
      «ENDFOR»
    }
  '''

  def CharSequence methodStub(Named element) '''
    @Override
    public «signature(element)» {
      throw new UnsupportedOperationException(«(element.name + ' is not written yet').string»);
    }
  '''
}
