package org.mapwright.generator
import org.mapwright.language.analysis.Outputs

import org.mapwright.model.Job
import org.mapwright.model.Structure
import com.google.common.base.Splitter
import java.util.List
import java.util.Map
import org.mapwright.runtime.engine.JobFacts
import org.mapwright.runtime.engine.JobTable
import org.mapwright.runtime.engine.OutputFormat
import org.mapwright.language.analysis.WholeMap

import static extension org.mapwright.generator.JavaText.*

/** The class through which the runtime finds a project's jobs and tests. */
class MigrationTemplate {
  val extension Naming naming

  new(Naming naming) {
    this.naming = naming
  }

  def CharSequence migration(List<Job> jobs, Map<String, String> obstacles, List<WholeMap> maps) '''
    /** The jobs and tests of this project. */
    public final class Migration implements Engine {
      @Override
      public List<Job> jobs() {
        List<Job> jobs = new ArrayList<>();
        «FOR job : jobs.indexed»
          jobs.add(Job«job.key + 1».create());
        «ENDFOR»
        return jobs;
      }

      @Override
      public Map<String, String> obstacles() {
        return Map.ofEntries(«FOR obstacle : obstacles.entrySet SEPARATOR ', '»Map.<String, String>entry(«obstacle.key.string», «obstacle.value.string»)«ENDFOR»);
      }

      @Override
      public List<MapTest> tests() {
        List<MapTest> tests = new ArrayList<>();
        «FOR map : maps»
          «map.packageOf».«Naming.TESTS».addTo(tests);
        «ENDFOR»
        return tests;
      }
      «FOR job : jobs.indexed»

        «definition(job.value, job.key + 1)»
      «ENDFOR»
    }
  '''

  /** A class of its own, as a job may have more tables than one method can describe. */
  private def CharSequence definition(Job job, int number) '''
    «val JobPlan plan = new JobPlan(analysis, job)»
    «val List<WholeMap> sources = plan.sources»
    «val JobFacts facts = plan.facts»
    «val List<String> tables = facts.tables.map[JobTable it|'tables.add(' + table(it) + ');']»
    /** The job «job.name.comment», of «job.origin». */
    private static final class Job«number» {
      static Job create() {
        List<JobTable> tables = new ArrayList<>();
        «Fragments.describeAll('tables', tables)»
        return new Job(
            «job.name.string»,
            «plan.target.engine»,
            List.of(«FOR source : sources SEPARATOR ', '»«source.engine»«ENDFOR»),
            «(job.input ?: 'in').string», «(job.output ?: 'out').string», «(job.keys ?: 'keys').string», «(job.language ?: 'en').string»,
            new BigDecimal(«(job.tolerance?.text ?: '0').string»),
            Map.of«IF !job.settings.empty»Entries«ENDIF»(«FOR setting : job.settings SEPARATOR ', '»Map.<String, String>entry(«setting.parameter.name.string», «TestsTemplate.value(setting)»)«ENDFOR»),
            «IF job.exportDatabase === null»null«ELSE»«DatabaseTemplate.database(job.exportDatabase)»«ENDIF»,
            «facts(facts)»,
            List.of(«FOR String target : targets(job, plan) BEFORE '\n' SEPARATOR ',\n'»«target»«ENDFOR»));
      }
      «Fragments.describers('List<JobTable> tables', tables)»
    }
  '''

  /** The files come first, as they are the quickest to refuse a row. */
  private def static List<String> targets(Job job, JobPlan plan) {
    val List<String> targets = newArrayList
    if (!Outputs.format(job).plain) {
      targets += files(job, plan)
    }
    if (Outputs.format(job).form == OutputFormat.Form.XML) {
      targets += HierarchyTemplate.xml(job, plan.target.all(Structure))
    }
    targets += job.destinations.map[DatabaseTemplate.target(it, plan.target.all(Structure))]
    targets
  }

  private def static String files(Job job, JobPlan plan) '''
    new Target.InFiles(
      new OutputFormat(Map.of(«FOR option : Outputs.format(job).options.entrySet SEPARATOR ', '»«option.key.string», «option.value.string»«ENDFOR»)),
      Map.ofEntries(«FOR width : plan.widths.entrySet SEPARATOR ', '»Map.<String, Integer>entry(«width.key.string», «width.value»)«ENDFOR»))'''

  private def static CharSequence facts(JobFacts it) '''
    new JobFacts(«description.string», «list(tags)», «digest.string»,
        «list(after)», «usesDatabase», «keep», «staysInRun», «list(translations)»,
        List.of(«FOR file : files SEPARATOR ', '»new JobFile(«file.map.string», «file.table.string», «file.path.string»)«ENDFOR»), tables)'''

  private def static CharSequence table(JobTable it) '''
    new JobTable(«name.string», «lines(fields)», «list(objects)», «list(sources)»,
        «lines(steps)», List.of(«FOR join : joins SEPARATOR ', '»new JobTable.Join(«join.table.string», «join.view.string», «join.input»)«ENDFOR»))'''

  private def static String list(List<String> texts) {
    '''List.of(«FOR text : texts SEPARATOR ', '»«text.string»«ENDFOR»)'''
  }

  /** A few long texts take less of a method than thousands of short ones. */
  package def static String lines(List<String> texts) {
    val List<String> pieces = Splitter.fixedLength(10000).splitToList(texts.join('\n'))
    '''JobTable.lines(«FOR piece : pieces SEPARATOR ', '»«piece.string»«ENDFOR»)'''
  }
}
