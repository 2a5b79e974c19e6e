package org.mapwright.generator

import org.mapwright.model.Job
import java.util.List
import org.mapwright.language.analysis.WholeMap

import static extension org.mapwright.generator.JavaText.*

/** The class through which the runtime finds a project's jobs and tests. */
class MigrationTemplate {
  val extension Naming naming

  new(Naming naming) {
    this.naming = naming
  }

  def CharSequence migration(List<Job> jobs, List<WholeMap> maps) '''
    /** The jobs and tests of this project. */
    public final class Migration implements Engine {
      @Override
      public List<Job> jobs() {
        List<Job> jobs = new ArrayList<>();
        «FOR job : jobs»
          «val List<WholeMap> sources = analysis.maps.sourcesOf(job)»
          jobs.add(new Job(
              «job.name.string»,
              «analysis.maps.targetOf(sources.head).engine»,
              List.of(«FOR source : sources SEPARATOR ', '»«source.engine»«ENDFOR»),
              «(job.input ?: 'in').string», «(job.output ?: 'out').string», «(job.keys ?: 'keys').string», «(job.language ?: 'en').string»,
              new BigDecimal(«(job.tolerance?.text ?: '0').string»),
              Map.of«IF !job.settings.empty»Entries«ENDIF»(«FOR setting : job.settings SEPARATOR ', '»Map.entry(«setting.parameter.name.string», «TestsTemplate.value(setting)»)«ENDFOR»)));
        «ENDFOR»
        return jobs;
      }

      @Override
      public List<MapTest> tests() {
        List<MapTest> tests = new ArrayList<>();
        «FOR map : maps»
          «map.packageOf».«Naming.TESTS».addTo(tests);
        «ENDFOR»
        return tests;
      }
    }
  '''
}
