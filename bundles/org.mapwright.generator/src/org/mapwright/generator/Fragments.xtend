package org.mapwright.generator

import org.mapwright.model.Call
import org.mapwright.runtime.value.DataType
import org.eclipse.emf.ecore.EObject
import java.util.List
import org.mapwright.model.Expression
import org.mapwright.model.Tuple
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

  /** The statements themselves or, as one method can hold only so much, calls of {@link #describers}. */
  def static CharSequence describeAll(String argument, List<? extends CharSequence> statements) '''
    «IF statements.chunks.size == 1»
      «lines(statements)»
    «ELSE»
      «FOR index : 0 ..< statements.chunks.size»
        describe«index»(«argument»);
      «ENDFOR»
    «ENDIF»
  '''

  /** Methods describe0, describe1 and so on, if the statements need more than one. */
  def static CharSequence describers(String parameter, List<? extends CharSequence> statements) '''
    «IF statements.chunks.size > 1»
      «FOR chunk : statements.chunks.indexed»

        private static void describe«chunk.key»(«parameter») {
          «lines(chunk.value)»
        }
      «ENDFOR»
    «ENDIF»
  '''

  private def static CharSequence lines(List<? extends CharSequence> statements) '''
    «FOR statement : statements»
      «statement»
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

  /** As variable arguments, where Java would take a null that stands alone for the whole array. */
  def static String cells(Tuple row) {
    val String cells = row.values.map[Expression it|spelling].join(', ')
    if (cells == 'null') '(String) null' else cells
  }

  def static String ruleName(Validation validation) {
    (validation.call as Call).routine.name
  }
}
