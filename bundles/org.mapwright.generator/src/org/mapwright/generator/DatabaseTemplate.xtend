package org.mapwright.generator

import java.util.List
import org.mapwright.language.analysis.Databases
import org.mapwright.model.Database
import org.mapwright.model.Destination
import org.mapwright.model.Structure
import org.mapwright.runtime.engine.Database.Setting
import org.mapwright.runtime.engine.Target

import static extension org.mapwright.generator.JavaText.*

/** Databases, and the targets of a job. The code says where a password is, and never what it is. */
class DatabaseTemplate {
  def static String database(Database declaration) {
    val org.mapwright.runtime.engine.Database it = Databases.of(declaration)
    '''new Database(«name.string», «setting(url)», «setting(user)», «setting(password)», «setting(schema)»)'''
  }

  private def static String setting(Setting setting) {
    if (setting === null) 'null' else '''new Database.Setting(Database.From.«setting.from», «setting.text.string»)'''
  }

  def static String target(Destination destination, List<Structure> structures) '''
    «IF destination.java === null»
      new Target.InDatabase(«database(destination.database)», «destination.creating», List.of(
    «ELSE»
      new Target.InJava(«destination.java.string», List.of(
    «ENDIF»
        «FOR Target.Route route : Databases.routes(destination, structures) SEPARATOR ','»
          new Target.Route(«route.structure.string», «route.name.string», «route.procedure»)
        «ENDFOR»
    ), «destination.place»)'''
}
