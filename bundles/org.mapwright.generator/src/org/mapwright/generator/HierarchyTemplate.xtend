package org.mapwright.generator

import java.util.List
import org.mapwright.language.analysis.Analysis
import org.mapwright.language.analysis.Identification
import org.mapwright.language.analysis.Models
import org.mapwright.model.Job
import org.mapwright.model.Structure
import org.mapwright.model.TargetField
import org.mapwright.runtime.engine.Target

import static extension org.mapwright.generator.JavaText.*

/** How structures are within each other: for the run's elements, and for XML. */
class HierarchyTemplate {
  /** What follows the constructor of a structure. */
  def static String sharing(Structure it, List<Structure> all) {
    val Structure owner = Identification.owner(it).orElse(null)
    val int ownerKey = if (owner === null) -1 else owner.fields.indexOf(Models.keys(owner).head)
    if (Identification.isShared(it))
      '''.shared(new Structure.Sharing(«fields.indexOf(Identification.numbered(it).orElse(null))», «link», «all.indexOf(owner)», «ownerKey», «Identification.isUpdated(it)», «Identification.isContinued(it)»))'''
    else
      ''
  }

  def static String xml(Job job, List<Structure> all) '''
    new Target.InXml(List.of(
        «FOR it : all SEPARATOR ','»
          new Target.Element(«name.string», «fullPath.string», «(schema ?: '').string», «link», «all.indexOf(Identification.owner(it).orElse(null))»,
              «MigrationTemplate.lines(fields.map[TargetField field|pathOf(field)])», «place»)
        «ENDFOR»
        ), «job.place»)'''

  private def static int link(Structure it) {
    fields.indexOf(Identification.link(it).orElse(null))
  }

  private def static String fullPath(Structure it) {
    val Structure owner = Identification.owner(it).orElse(null)
    path ?: (if (owner === null) '/' + Analysis.of(it).maps.of(it).name else owner.fullPath) + '/' + name
  }

  private def static String pathOf(TargetField field) {
    field.path ?: if (field.numbered || field.nested) Target.Element.UNWRITTEN else field.name
  }
}
