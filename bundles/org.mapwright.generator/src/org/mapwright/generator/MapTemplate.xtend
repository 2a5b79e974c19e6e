package org.mapwright.generator

import org.mapwright.model.BusinessObject
import org.mapwright.model.Event
import org.mapwright.generator.sql.MapPlan
import org.mapwright.model.Table
import org.mapwright.runtime.engine.Hazard
import org.mapwright.model.Export
import org.mapwright.model.GeneratedKey
import org.mapwright.model.Impact
import java.util.List
import org.mapwright.model.Parameter
import org.mapwright.model.RowSource
import org.mapwright.model.Structure
import org.mapwright.model.Total
import org.mapwright.model.ValueSet
import org.mapwright.language.analysis.WholeMap

import static extension org.mapwright.generator.JavaText.*

/** The class that lists all parts of one map, and the class with its events. */
class MapTemplate {
  val extension Naming naming
  val WholeMap map

  new(Naming naming, WholeMap map) {
    this.naming = naming
    this.map = map
  }

  def CharSequence engine() '''
    /** The «IF map.target»target«ELSE»export«ENDIF» engine of «map.name.comment». */
    public final class «map.engineClass» implements «IF map.target»TargetEngine«ELSE»ExportEngine«ENDIF» {
      public static final «map.engineClass» ENGINE = new «map.engineClass»();

      private «map.engineClass»() {}

      @Override
      public String name() {
        return «map.name.string»;
      }

      @Override
      public Function<Context, Rules> rules() {
        return «map.rulesClass»::new;
      }
      «list('Parameter', 'parameters', map.all(Parameter).map[Parameter it|map.rulesClass + '.' + constant])»
      «list('ValueSet', 'valueSets', map.all(ValueSet).map[ValueSet it|classOf + '.SET'])»
      «list('GeneratedKey', 'generatedKeys', map.all(GeneratedKey).map[GeneratedKey it|map.rulesClass + '.' + constant])»
      «list('EventType', 'events', map.all(Event).map[Event it|Naming.EVENTS + '.' + constant])»
      «list('Total', 'totals', map.all(Total).map[Total it|classOf + '.TOTAL'])»
      «MatchingTemplate.matching(map)»
      «IF map.target»
        «list('Structure', 'structures', map.all(Structure).map[Structure it|classOf + '.STRUCTURE'])»
        «list('ObjectType', 'roots', map.rootOrder.sorted.map[BusinessObject it|classOf + '.TYPE'])»
      «ELSE»
        «list('Source', 'sources', SqlScripts.sources(map).map[RowSource it|classOf + '.SOURCE'])»
        «list('Export', 'exports', map.all(Export).map[Export it|classOf + '.EXPORT'])»
        «list('String', 'scripts', new SqlScripts(naming, map).needed.keySet.map[String it|string].toList)»
        «list('Reading', 'readings', readings)»
        «list('Hazard', 'hazards', MapPlan.of(analysis, map).hazards.map[Hazard it|hazard(it)])»
      «ENDIF»
    }
  '''

  private def List<String> readings() {
    val List<String> all = newArrayList
    MapPlan.of(analysis, map).readings.forEach [ Table table, List<List<Integer>> sets |
      sets.forEach[List<Integer> columns|all += '''new Reading(«table.name.string», List.of(«columns.join(', ')»))'''.toString]
    ]
    all
  }

  private def static String hazard(Hazard hazard) {
    '''new Hazard(Fault.«hazard.fault.name», new Place(«hazard.place.file.string», «hazard.place.line»), List.of(«hazard.arguments.join(', ')[String it|string]»))'''
  }

  private def CharSequence list(String type, String name, List<String> elements) '''

    @Override
    public List<«type»> «name»() {
      return List.«IF elements.size > 10»<«type»>«ENDIF»of(«FOR element : elements BEFORE '\n        ' SEPARATOR ',\n        '»«element»«ENDFOR»);
    }
  '''

  def CharSequence events() '''
    /** The user events of «map.name.comment». */
    final class «Naming.EVENTS» {
      «FOR event : map.all(Event)»
        static final EventType «event.constant» = EventType.of(
            «event.name.string», «JavaResponses.severity(event.severity)», «(if (event.impact == Impact.UNSPECIFIED) '' else event.impact.literal).string»,
            «FOR message : event.messages SEPARATOR ',\n'»«message.language.string», «Placeholders.numbered(message).string»«ENDFOR»);

      «ENDFOR»
      private «Naming.EVENTS»() {}
    }
  '''
}
