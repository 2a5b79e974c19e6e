package org.mapwright.portal.operations;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.mapwright.portal.maps.Boundary;
import org.mapwright.portal.maps.CurrentMaps;
import org.mapwright.portal.maps.JobCard;
import org.mapwright.portal.store.Audit;
import org.mapwright.portal.store.Store;
import org.mapwright.portal.translations.TranslationFiles;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.wording.Figures;

/** Starts jobs, with the parameters that were set for them in the Portal. */
public record Launcher(
    CurrentMaps maps, Store store, Audit audit, TranslationFiles translations, RunQueue queue) {
  private static final int LONGEST = 2000;

  /** Those that the job still has. */
  public Map<String, String> saved(JobCard job) {
    Map<String, String> values = new TreeMap<>();
    for (JobCard.Input parameter : job.parameters()) {
      store
          .setting(key(job, parameter))
          .filter(value -> !value.isEmpty())
          .ifPresent(value -> values.put(parameter.name(), value));
    }
    return values;
  }

  private static String key(JobCard job, JobCard.Input parameter) {
    return "parameter `" + job.name() + "` " + parameter.name();
  }

  /**
   * For each of the values that is wrong, the reason. An empty value leaves the choice to the job.
   */
  public Map<String, String> mistakes(JobCard job, Map<String, String> values) {
    Map<String, String> mistakes = new TreeMap<>();
    values.forEach(
        (name, value) -> {
          try {
            check(job, name, value);
          } catch (Refusal refusal) {
            mistakes.put(name, String.valueOf(refusal.getMessage()));
          }
        });
    return mistakes;
  }

  private void check(JobCard job, String name, String value) {
    JobCard.Input parameter =
        job.parameters().stream()
            .filter(it -> it.name().equals(name))
            .findFirst()
            .orElseThrow(() -> new Refusal(job.name() + " has no parameter " + name));
    if (value.length() > LONGEST) {
      throw new Refusal(name + ": a value has at most " + Figures.count(LONGEST, "character"));
    }
    if (!value.isEmpty()) {
      new Boundary(maps.get()).parameter(parameter, value);
    }
  }

  /** Takes values that have no mistakes. */
  public void save(String who, JobCard job, Map<String, String> values) {
    Map<String, String> before = saved(job);
    for (JobCard.Input parameter : job.parameters()) {
      String was = before.getOrDefault(parameter.name(), "");
      String now = values.getOrDefault(parameter.name(), was);
      if (!now.equals(was)) {
        audit.change(
            who,
            "set a parameter",
            "job " + job.name(),
            parameter.name() + ": “" + was + "” → “" + now + "”",
            () -> store.set(key(job, parameter), now));
      }
    }
  }

  /** {@code values} count for this run only, and come before the saved ones. */
  public Order start(String who, String name, boolean chain, Map<String, String> values) {
    JobCard job = maps.refresh().job(name);
    Map<String, String> settings = saved(job);
    settings.putAll(values);
    List<String> problems =
        Stream.concat(job.problems().stream(), mistakes(job, settings).values().stream()).toList();
    if (!problems.isEmpty()) {
      throw new Refusal(name + " cannot run. " + String.join("\n", problems));
    }
    settings.values().removeIf(String::isEmpty);
    translations.begin(who, job);
    return queue.add(new Order(name, chain, who, settings));
  }
}
