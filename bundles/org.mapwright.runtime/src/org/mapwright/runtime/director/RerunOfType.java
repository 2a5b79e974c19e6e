package org.mapwright.runtime.director;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mapwright.runtime.engine.Directory;
import org.mapwright.runtime.engine.ObjectType;
import org.mapwright.runtime.engine.SelfRelated;
import org.mapwright.runtime.engine.Uses;
import org.mapwright.runtime.source.Feed;
import org.mapwright.runtime.source.StagedRows;
import org.mapwright.runtime.store.Bytes;

/** A rerun's work on the roots of one type, in one attempt. */
final class RerunOfType {
  final Rerun rerun;
  final ObjectType type;
  final Directory directory;
  final Fingerprints.Findings findings;
  private final List<Feed> feeds;

  /** What the roots of this type change for later types. Only the committing thread adds to it. */
  private final Bytes changes = new Bytes(0);

  RerunOfType(
      Rerun rerun,
      ObjectType type,
      List<Feed> feeds,
      Directory directory,
      Fingerprints.Findings findings) {
    this.rerun = rerun;
    this.type = type;
    this.feeds = feeds;
    this.directory = directory;
    this.findings = findings;
  }

  /** Tells a feed from others, and from one whose receipts would be written otherwise. */
  String name(Feed feed) {
    return List.of(
            type.name(),
            feeds.indexOf(feed),
            feeds.size(),
            feed.repeatsRows(),
            feed.ownTables().stream().map(StagedRows::index).toList(),
            directory.layout(type))
        .toString();
  }

  /** One root of a type that is related to itself can change any other, so all are mapped. */
  Function<Integer, Outcome> worker(Feed feed, Mapper mapper, IntFunction<Feed.Batch> loader) {
    return number -> {
      Feed.Batch batch = loader.apply(number);
      int id = feed.id(number);
      if (id >= 0 && !SelfRelated.applies(type)) {
        return new RerunOfBatch(this, feed, id, batch, mapper).map();
      }
      Outcome outcome = mapper.map(batch);
      outcome.onCommit = () -> rerun.place(outcome);
      return outcome;
    };
  }

  void change(Bytes uses) {
    changes.put(uses.array(), 0, uses.size());
  }

  /** Once all roots are mapped. */
  void end() {
    for (int at = 0; at < changes.size(); at += Integer.BYTES) {
      rerun.change(Bytes.intAt(changes.array(), at));
    }
    boolean compared =
        !SelfRelated.applies(type) && !feeds.isEmpty() && feeds.stream().allMatch(this::isCompared);
    if (!compared) {
      rerun.change(Uses.related(type.name()));
    }
    if (!compared || changes.size() > 0) {
      rerun.change(Uses.linked(type.name()));
    }
  }

  /** Whether each root of the last run has been seen again, or missed. */
  private boolean isCompared(Feed feed) {
    Set<Integer> earlier = rerun.earlier(name(feed)).keySet();
    return !earlier.isEmpty()
        && IntStream.range(0, feed.batches())
            .map(feed::id)
            .boxed()
            .collect(Collectors.toSet())
            .containsAll(earlier);
  }
}
