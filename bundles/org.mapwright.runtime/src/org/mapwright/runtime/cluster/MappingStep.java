package org.mapwright.runtime.cluster;

import java.util.Iterator;
import java.util.List;
import java.util.function.IntFunction;
import org.mapwright.runtime.delivery.Dispatch;
import org.mapwright.runtime.director.Bookkeeper;
import org.mapwright.runtime.director.Constraints;
import org.mapwright.runtime.director.Fingerprints;
import org.mapwright.runtime.director.Mapper;
import org.mapwright.runtime.director.Migration;
import org.mapwright.runtime.director.Outcome;
import org.mapwright.runtime.director.Watch;
import org.mapwright.runtime.engine.Context;
import org.mapwright.runtime.engine.Export;
import org.mapwright.runtime.engine.Job;
import org.mapwright.runtime.engine.ObjectType;
import org.mapwright.runtime.source.Feed;
import org.mapwright.runtime.source.Shards;
import org.mapwright.runtime.source.Spread;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Parcel;
import org.mapwright.runtime.store.PartFile;
import org.mapwright.runtime.store.Post;
import org.mapwright.runtime.store.Spool;

/**
 * Maps what one task of a cluster has been dealt. Rows and events go to its part, each source row's
 * fate to the shard that has the row, and each key to the task that examines its like.
 *
 * @param type the place of the roots' type among all
 * @param export the place of their export among those of the type
 * @param examiners how many tasks examine the keys
 */
record MappingStep(
    Round round, int type, int export, Spread spread, List<Shards> staged, int examiners)
    implements Cluster.Step<Iterator<Parcel>> {
  static List<Export> exportsOf(ObjectType type, Job job) {
    return job.sources().stream()
        .flatMap(map -> map.exports().stream())
        .filter(root -> root.type() == type)
        .toList();
  }

  Round.Parts results() {
    return new Round.Parts("mapped-" + round.attempt() + "-" + type + "-" + export, spread.tasks());
  }

  Round.Parts related() {
    return new Round.Parts(
        "related-" + round.attempt() + "-" + type + "-" + export, spread.tasks());
  }

  @Override
  public void run(Task task, Iterator<Parcel> entries) {
    Worker worker = task.worker;
    Job job = worker.request.job();
    ObjectType roots = job.target().roots().get(type);
    staged.forEach(shards -> shards.name(task.staging));
    Feed feed =
        spread.feed(
            exportsOf(roots, job).get(export),
            export,
            task.staging,
            task.number,
            entries,
            worker.request.limits().batchBytes());
    Worker.Knowledge known = worker.knowledge(round);
    Fingerprints keys = new Fingerprints(task.scratch);
    Context context = new Context(worker.environment);
    Migration.Plan plan =
        new Migration.Plan(
            worker.environment,
            job.maps(),
            task.staging,
            any -> List.of(feed),
            task.scratch,
            1,
            worker.assignment.language(),
            Watch.NOTHING,
            (phase, done) -> {},
            new Dispatch(),
            null);
    Mapper mapper =
        new Mapper(
            plan,
            new Bookkeeper(plan, roots, feed, context),
            context,
            new Constraints(job.target().structures(), known.findings(), keys),
            known.directory().keeps(roots) ? known.directory() : null);
    IntFunction<Feed.Batch> loader = feed.loader(context);
    try (PartFile results = task.part(results().name());
        PartFile related = task.part(related().name())) {
      for (int batch = 0; batch < feed.batches(); batch++) {
        Outcome outcome = mapper.map(loader.apply(batch));
        if (outcome.stop != null) {
          task.post.tellDriver(Migration.stoppedBy(outcome.stop));
          return;
        }
        Harvest.write(outcome, job.target(), results);
        related.add(0, outcome.related);
        sendFates(outcome.fates, task.post);
        outcome.release(task.scratch.spare());
      }
      results.commit();
      related.commit();
    }
    sendKeys(keys.all(), task.post);
  }

  private void sendFates(Bytes fates, Post post) {
    for (int at = 0; at < fates.size(); at += Long.BYTES) {
      long note = Bytes.longAt(fates.array(), at);
      LedgerStep.sendFate(
          staged.get((int) (note >>> 40)), (int) note, (int) (note >>> 32) & 0xFF, post);
    }
  }

  private void sendKeys(List<Spool> buckets, Post post) {
    Bytes buffer = new Bytes(0);
    for (int bucket = 0; bucket < buckets.size(); bucket++) {
      if (buckets.get(bucket).bytes() > 0) {
        post.rank(bucket);
        post.send(
            Parcel.NEXT,
            bucket % Fingerprints.BUCKETS % examiners,
            buckets.get(bucket).readAll(buffer));
      }
    }
  }
}
