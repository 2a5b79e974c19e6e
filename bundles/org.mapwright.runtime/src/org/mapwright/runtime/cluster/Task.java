package org.mapwright.runtime.cluster;

import java.util.Iterator;
import org.mapwright.runtime.source.ShardWriter;
import org.mapwright.runtime.source.Shards;
import org.mapwright.runtime.source.StagedRows;
import org.mapwright.runtime.source.Staging;
import org.mapwright.runtime.source.TableFiles;
import org.mapwright.runtime.store.Parcel;
import org.mapwright.runtime.store.PartFile;
import org.mapwright.runtime.store.Post;
import org.mapwright.runtime.store.Scratch;

/** One task of a cluster, while it runs. */
public final class Task implements AutoCloseable {
  final Worker worker;
  final int number;
  final Scratch scratch;
  final Staging staging;
  final Post post;

  public Task(Assignment assignment, int number, TableFiles tables) {
    this.worker = Worker.of(assignment, tables);
    this.number = number;
    this.scratch = Worker.newScratch();
    this.staging = Staging.inShards(worker.request.job().sources(), scratch);
    this.post = new Post(scratch, number);
  }

  /** The rows of the shard that has this task's number. */
  public StagedRows open(Shards shards) {
    return shards.open(number, staging);
  }

  /** What it has sent. */
  public Iterator<Parcel> parcels() {
    return post.parcels();
  }

  PartFile part(String name) {
    return new PartFile(worker.assignment.part(name, number));
  }

  ShardWriter writer(int source) {
    return new ShardWriter(
        staging, source, worker.assignment.work().toPath(), worker.assignment.shardBytes());
  }

  @Override
  public void close() {
    scratch.close();
  }
}
