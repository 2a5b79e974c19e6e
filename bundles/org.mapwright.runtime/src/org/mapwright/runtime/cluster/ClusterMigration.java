package org.mapwright.runtime.cluster;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.mapwright.runtime.director.Fingerprints;
import org.mapwright.runtime.director.Migration;
import org.mapwright.runtime.engine.Export;
import org.mapwright.runtime.engine.Job;
import org.mapwright.runtime.engine.ObjectType;
import org.mapwright.runtime.source.Shards;
import org.mapwright.runtime.source.Spread;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Parcel;
import org.mapwright.runtime.store.PartFile;
import org.mapwright.runtime.store.Spool;
import org.mapwright.runtime.value.Refusal;

/**
 * Maps all roots on a cluster, type after type, and again as long as their keys show something new:
 * as {@link Migration} does.
 */
final class ClusterMigration {
  private final Cluster cluster;
  private final Job job;
  private final ClusterStaging staging;

  private final int examiners;

  /** What the tasks of one export have written and sent. */
  record Mapped(Round.Parts results, Spread spread, Cluster.Flow sent) {}

  ClusterMigration(Cluster cluster, Job job, ClusterStaging staging) {
    this.cluster = cluster;
    this.job = job;
    this.staging = staging;

    this.examiners =
        Math.min(
            Fingerprints.BUCKETS, staging.all().stream().mapToInt(Shards::count).max().orElse(1));
  }

  /** Returns what the last attempt gave, in the order of the run. */
  List<Mapped> run() {
    Round round = Round.FIRST;
    while (true) {
      List<Mapped> mapped = attempt(round);
      Round examined = round;
      Round.Parts found = new Round.Parts("keys-" + round.attempt(), examiners);
      List<Serializable> news =
          cluster
              .deliver(mapped.stream().map(Mapped::sent).toList(), Parcel.NEXT, examiners)
              .each((task, keys) -> examine(task, keys, examined, found))
              .run();
      if (news.isEmpty()) {
        return mapped;
      }
      // Rejecting the duplicates changes what is delivered, and so which references are broken.
      round =
          news.contains(Worker.DUPLICATES)
              ? round.afterDuplicates(found)
              : round.afterBroken(found);
    }
  }

  private List<Mapped> attempt(Round start) {
    List<ObjectType> types = job.target().roots();
    List<Mapped> mapped = new ArrayList<>();
    Round round = start;
    for (ObjectType type : types) {

      List<Round.Parts> related = new ArrayList<>();
      for (Export export : MappingStep.exportsOf(type, job)) {
        ClusterStaging.Dealt dealt = staging.dealt(export);
        MappingStep step =
            new MappingStep(
                round,
                types.indexOf(type),
                related.size(),
                dealt.spread(),
                staging.all(),
                examiners);
        Cluster.Flow sent = dealt.entries().each(step);
        List<Serializable> stops = sent.run();
        if (!stops.isEmpty()) {
          throw new Refusal((String) stops.get(0));
        }
        mapped.add(new Mapped(step.results(), dealt.spread(), sent));
        related.add(step.related());
      }
      if (types.stream()
          .flatMap(ObjectType::allRelationships)
          .anyMatch(link -> link.target().equals(type.name()))) {
        round = round.with(type, related);
      }
    }
    return mapped;
  }

  /** Writes the keys that are wrong, and tells the driver each kind of which some are new. */
  private static void examine(Task task, Iterator<Parcel> parcels, Round round, Round.Parts name) {
    Fingerprints.Findings known = task.worker.knowledge(round).findings();
    Fingerprints keys = new Fingerprints(task.scratch);
    List<Spool> buckets = keys.all();
    parcels.forEachRemaining(parcel -> buckets.get(parcel.rank()).add(parcel.bytes()));
    Set<Integer> news = new TreeSet<>();
    Bytes buffer = new Bytes(0);
    try (PartFile part = task.part(name.name())) {
      for (int bucket = task.number; bucket < Fingerprints.BUCKETS; bucket += name.tasks()) {
        Fingerprints.Found found = keys.examine(bucket, buffer);
        part.add(Worker.DUPLICATES, found.duplicates());
        part.add(Worker.BROKEN, found.broken());
        if (Fingerprints.anyIsNew(found.duplicates(), known.duplicates())) {
          news.add(Worker.DUPLICATES);
        }
        if (Fingerprints.anyIsNew(found.broken(), known.broken())) {
          news.add(Worker.BROKEN);
        }
      }
      part.commit();
    }
    news.forEach(task.post::tellDriver);
  }
}
