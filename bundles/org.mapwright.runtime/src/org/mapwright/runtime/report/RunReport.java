package org.mapwright.runtime.report;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.mapwright.runtime.delivery.Destination;
import org.mapwright.runtime.engine.Job;
import org.mapwright.runtime.engine.ObjectType;
import org.mapwright.runtime.proof.Reconciliation;
import org.mapwright.runtime.source.Fate;
import org.mapwright.runtime.trial.Trial;

/** What a run found. Its output was written only if the reconciliation holds. */
public record RunReport(
    Job job,
    Map<String, String> parameters,
    Tally tally,
    Reconciliation reconciliation,
    List<Destination.Receipt> receipts,
    List<String> drift,
    Trial trial) {
  private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

  /** In the order of the run, each root before its children. */
  public List<ObjectType> objectTypes() {
    return job.target().roots().stream().flatMap(ObjectType::hierarchy).toList();
  }

  /**
   * A sentence for each kind of object, and each table, with more rejections than the job
   * tolerates.
   */
  public List<String> excesses() {
    List<String> excesses = new ArrayList<>();
    for (ObjectType type : objectTypes()) {
      Tally.Counts counts = tally.objects(type);
      excess(type.name(), counts.faulty(), counts.inScope(), excesses);
    }
    for (Reconciliation.Line line : reconciliation.lines()) {
      // Nothing says which root such a row belongs to, so that root may have gone out incomplete.
      if (line.countsRows() && line.of(Fate.UNREADABLE).signum() > 0) {
        excesses.add(
            String.format(
                Locale.ROOT,
                "%s: %,d of %,d rows unreadable, which no job tolerates",
                line.table(),
                line.of(Fate.UNREADABLE).longValue(),
                line.read().longValue()));
      }
    }
    return excesses;
  }

  private void excess(String what, long bad, long all, List<String> out) {
    BigDecimal hundredfold = HUNDRED.multiply(BigDecimal.valueOf(bad));
    if (hundredfold.compareTo(job.tolerance().multiply(BigDecimal.valueOf(all))) > 0) {
      BigDecimal share = hundredfold.divide(BigDecimal.valueOf(all), 2, RoundingMode.UP);
      out.add(
          String.format(
              Locale.ROOT,
              "%s: %,d of %,d rejected (%s%%), and the job tolerates %s",
              what,
              bad,
              all,
              share,
              job.tolerance().signum() == 0 ? "none" : job.tolerance().toPlainString() + "%"));
    }
  }

  public boolean passed() {
    return reconciliation.holds() && excesses().isEmpty();
  }
}
