package org.mapwright.generator

import org.mapwright.model.Call
import org.mapwright.runtime.value.DataType
import org.eclipse.emf.ecore.EObject
import java.util.List
import org.mapwright.model.Validation
import org.mapwright.model.Value
import org.mapwright.language.Workspace

import static extension org.mapwright.generator.JavaText.*

/** Pieces of Java that several templates write. */
class Fragments {
  def static CharSequence placeMethod(EObject element) '''
    private static Place at(int line) {
      return new Place(«Workspace.fileOf(element).string», line);
    }
  '''

  def static CharSequence method(EObject quoted, String result, String name, String expression) '''

    «quoted.quote»
    private «result» «name»() {
      «IF result != 'void'»return «ENDIF»«expression»;
    }
  '''

  /** Methods describe0, describe1 and so on, as one method can hold only so much. */
  def static <T> CharSequence describers(String parameter, List<T> parts, (T)=>CharSequence line) '''
    «FOR chunk : parts.chunks.indexed»

      private static void describe«chunk.key»(«parameter») {
        «FOR part : chunk.value»
          «line.apply(part)»
        «ENDFOR»
      }
    «ENDFOR»
  '''

  def static CharSequence describeAll(String argument, List<?> parts) '''
    «FOR index : 0 ..< parts.chunks.size»
      describe«index»(«argument»);
    «ENDFOR»
  '''

  def static CharSequence columnReaders(Naming naming, EObject reader) '''
    «FOR column : naming.analysis.shapes.of(reader).outputs.indexed»

      «naming.javaType(column.value.type)» «naming.column(reader, column.value.value)»() {
        return valueAt(«column.key»);
      }
    «ENDFOR»
  '''

  def static String column(Value column, DataType type, String format, String role) {
    '''new Column(«column.name.string», «type.dataType», «(format ?: '').string», Column.Role.«role», «column.place»)'''
  }

  def static String ruleName(Validation validation) {
    (validation.call as Call).routine.name
  }
}
