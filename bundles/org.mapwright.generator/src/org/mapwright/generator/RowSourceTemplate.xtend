package org.mapwright.generator

import org.mapwright.language.analysis.Layouts
import org.mapwright.model.Column
import org.mapwright.model.Constraint
import org.mapwright.runtime.value.DataType
import org.eclipse.emf.ecore.EObject
import java.util.List
import org.mapwright.language.analysis.Models
import org.mapwright.model.RowSource
import org.mapwright.language.analysis.Shapes
import org.mapwright.language.analysis.Shape
import org.mapwright.model.Structure
import org.mapwright.model.Table
import org.mapwright.model.TargetField
import org.mapwright.language.types.Type
import org.mapwright.model.Value
import org.mapwright.model.View
import org.mapwright.model.ViewColumn

import static org.mapwright.generator.Fragments.*
import static extension org.mapwright.generator.JavaText.*

/** The description of a target structure, a source table or a view. */
class RowSourceTemplate {
  val extension Naming naming

  new(Naming naming) {
    this.naming = naming
  }

  def CharSequence definition(RowSource source) '''
    «val List<String> columns = analysis.shapes.of(source).outputs.map[Shape.Output it|'columns.add(' + describe(source, it) + ');']»
    «val String element = if (source instanceof Structure) 'Structure.Field' else 'Column'»
    /** The «source.eClass.name.toFirstLower» «source.name.comment», of «source.origin». */
    final class «source.classOf» {
      «constantFor(source)»

      private «source.classOf»() {}

      private static List<«element»> describe() {
        List<«element»> columns = new ArrayList<>();
        «describeAll('columns', columns)»
        return List.copyOf(columns);
      }
      «describers('''List<«element»> columns''', columns)»
    }
  '''

  private def CharSequence constantFor(RowSource source) {
    switch source {
      Table: '''
        static final Source SOURCE = new Source.Table(
            «source.name.string», «Layouts.label(source).string», «if (source.database === null) 'null' else DatabaseTemplate.database(source.database)», «source.sheet.string», «source.encoding.string», describe(), «source.place»«JavaSupplies.argument(source)»);
      '''
      View: '''
        static final Source SOURCE = new Source.View(
            «source.name.string», List.of(«FOR input : Shapes.inputs(source) SEPARATOR ', '»«input.source.name.string»«ENDFOR»), describe(), «source.place»,
            «PlainJoins.of(analysis, source)»);
      '''
      Structure: '''
        static final Structure STRUCTURE = new Structure(«number(source)», «source.name.string», describe(), List.of(
            «constraints(source).join(',\n')»))«HierarchyTemplate.sharing(source, analysis.maps.of(source).all(Structure))»;
      '''
    }
  }

  private def String describe(RowSource source, Shape.Output output) {
    val Value value = output.value
    val DataType type = (output.type as Type.Scalar).data
    switch source {
      Structure: '''new Structure.Field(«value.name.string», «type.dataType»«FOR allowed : (value as TargetField).allowed», «JavaText.value(allowed, value as TargetField)»«ENDFOR»)'''
      Table: column(value, type, Layouts.pattern(value as Column), if (analysis.usage.isJoined(value)) 'JOINED' else 'PLAIN') + JavaSupplies.at(value as Column)
      // The size of a computed column is only an estimate; the field that takes the value checks it.
      default: column(value, if (isComputed(value)) type.sized(DataType.ANY, DataType.ANY) else type, null, 'PLAIN')
    }
  }

  private def boolean isComputed(Value value) {
    if (value instanceof ViewColumn) Models.named(value.value) === null || isComputed(Models.named(value.value)) else false
  }

  private def List<String> constraints(Structure structure) {
    val List<String> all = newArrayList
    if (!Models.keys(structure).empty) {
      all += constraint('KEY', Models.keys(structure), null, structure)
    }
    for (TargetField field : structure.fields) {
      if (field.unique) {
        all += constraint('UNIQUE', #[field], null, field)
      }
      if (field.referenced !== null) {
        all += constraint('REFERENCE', #[field], field.referenced, field)
      }
    }
    for (Constraint declared : structure.constraints) {
      all += constraint(if (declared.referenced === null) 'UNIQUE' else 'REFERENCE', declared.fields, declared.referenced, declared)
    }
    all
  }

  private def String constraint(String demand, List<TargetField> fields, Structure referenced, EObject declaration) {
    '''new Structure.Constraint(Structure.Demand.«demand», List.of(«FOR field : fields SEPARATOR ', '»«analysis.shapes.of(field.eContainer).indexOf(field)»«ENDFOR»), «if (referenced === null) -1 else number(referenced)», «declaration.place»)'''
  }

  private def int number(Structure structure) {
    analysis.maps.of(structure).all(Structure).indexOf(structure)
  }
}
