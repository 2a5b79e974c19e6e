package org.mapwright.generator

import org.mapwright.model.Call
import org.mapwright.runtime.value.Kind
import org.mapwright.language.analysis.Models
import org.mapwright.language.analysis.Shape
import org.mapwright.model.Reference
import org.mapwright.model.Total
import org.mapwright.language.types.Type
import org.mapwright.language.analysis.WholeMap

import static org.mapwright.generator.Fragments.*
import static extension org.mapwright.generator.JavaText.*

/** The class that says what one delivered row adds to a control total. */
class TotalTemplate {
  val extension Naming naming
  val Total total

  new(Naming naming, Total total) {
    this.naming = naming
    this.total = total
  }

  def CharSequence definition() '''
    «val WholeMap map = analysis.maps.of(total)»
    «val Call measure = total.measure as Call»
    «val JavaExpressions code = new JavaExpressions(naming)»
    /** One side of the control total «total.name.comment», of «total.origin». */
    final class «total.classOf» extends «IF map.target»RowScope«ELSE»SourceScope«ENDIF» implements Total.Measure {
      static final Total TOTAL = new Total(«total.name.string», «total.source.name.string», «summedColumn(measure)», «total.place», «total.classOf»::new);

      private final «map.rulesClass» rules;

      private «total.classOf»(Rules rules) {
        «IF !map.target»
          super(«total.source.classOf».SOURCE, rules);
        «ENDIF»
        this.rules = («map.rulesClass») rules;
      }

      «measure.quote»
      @Override
      public BigDecimal measuredAmount() {
        «FOR filter : #[total.filter, measure.filter].filterNull»
          if (!«code.operand(filter)») {
            return null;
          }
        «ENDFOR»
        «IF measure.star»
          return BigDecimal.ONE;
        «ELSEIF measure.routine.name == 'count'»
          return «code.nullTest(measure.arguments.head, false)» ? null : BigDecimal.ONE;
        «ELSE»
          return «code.^as(measure.arguments.head, Type.of(Kind.DECIMAL))»;
        «ENDIF»
      }

      @Override
      public List<Object> measuredGroup() {
        return «IF total.groups.empty»List.of()«ELSE»Arrays.asList(«FOR group : total.groups SEPARATOR ', '»«code.of(group)»«ENDFOR»)«ENDIF»;
      }
      «columnReaders(naming, total)»
    }
  '''

  private def int summedColumn(Call measure) {
    val boolean whole = total.filter === null && measure.filter === null && total.groups.empty
    if (whole && measure.routine.name == 'sum' && measure.arguments.head instanceof Reference)
      analysis.shapes.of(total).outputs.map[Shape.Output output|output.value].indexOf(Models.named(measure.arguments.head))
    else
      -1
  }
}
