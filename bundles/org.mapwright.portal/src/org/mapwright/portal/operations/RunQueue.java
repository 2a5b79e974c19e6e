package org.mapwright.portal.operations;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import org.mapwright.console.Terminal;
import org.mapwright.language.Finding;
import org.mapwright.portal.maps.CurrentMaps;
import org.mapwright.portal.store.Audit;
import org.mapwright.portal.web.Background;
import org.mapwright.portal.web.Denial;
import org.mapwright.portal.web.Words;
import org.mapwright.project.ModelErrors;
import org.mapwright.project.Project;
import org.mapwright.project.runs.ArchivedRun;
import org.mapwright.project.runs.Chain;
import org.mapwright.project.runs.JobRun;
import org.mapwright.runtime.director.Budget;
import org.mapwright.runtime.director.Progress;
import org.mapwright.runtime.director.RunRequest;
import org.mapwright.runtime.engine.Job;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.wording.Figures;

/** Carries out orders one at a time, so that runs never compete for memory or for a folder. */
public final class RunQueue implements AutoCloseable {
  private static final int MOST_OPEN = 20;
  private static final int REMEMBERED = 1000;

  private final CurrentMaps maps;
  private final Budget budget;
  private final Audit audit;
  private final Consumer<Throwable> faults;
  private final ExecutorService worker = Background.thread("portal-run");
  private final Deque<Order> orders = new ArrayDeque<>();

  public RunQueue(CurrentMaps maps, Budget budget, Audit audit, Consumer<Throwable> faults) {
    this.maps = maps;
    this.budget = budget;
    this.audit = audit;
    this.faults = faults;
  }

  synchronized Order add(Order order) {
    if (open().size() >= MOST_OPEN) {
      throw new Denial(429, MOST_OPEN + " runs are waiting already, which is the limit.");
    }
    audit.note(
        order.who(),
        order.chain() ? "started a chain" : "started a run",
        "job " + order.job(),
        order.settings().isEmpty() ? "" : order.settings().toString());
    orders.add(order);
    if (orders.size() > REMEMBERED) {
      orders.removeFirst();
    }
    worker.execute(() -> carryOut(order));
    return order;
  }

  public synchronized List<Order> open() {
    return orders.stream().filter(Order::isOpen).toList();
  }

  public synchronized Order get(String id) {
    return orders.stream()
        .filter(order -> order.id().equals(id))
        .findFirst()
        .orElseThrow(() -> Denial.notFound("such order since the Portal was started"));
  }

  public void cancel(String who, Order order) {
    audit.note(who, "cancelled", "job " + order.job(), "");
    order.cancel();
  }

  private void carryOut(Order order) {
    if (!order.begin()) {
      return;
    }
    Listener listener = new Listener(order);
    try {
      order.end(run(order, listener) ? Order.State.PASSED : Order.State.FAILED, "");
    } catch (CancellationException e) {
      order.end(Order.State.CANCELLED, "");
    } catch (ModelErrors e) {
      Finding first = e.errors().get(0);
      order.end(
          Order.State.FAILED,
          "The maps have "
              + Figures.count(e.errors().size(), "error")
              + ". "
              + first.file()
              + ":"
              + first.line()
              + ": "
              + first.message());
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
      if (!(e instanceof Refusal)) {
        faults.accept(e);
      }
      order.end(Order.State.FAILED, listener.started ? "" : Terminal.message(e));
    }
  }

  private boolean run(Order order, Listener listener) {
    Project project = maps.open();
    Job job = project.job(order.job());
    RunRequest request =
        new RunRequest(job, project.files().folders(), null, null, null, order.settings(), budget);
    return order.chain()
        ? new Chain(project, order.job()).run(request, false, order.startedBy(), listener)
        : JobRun.run(project, request, order.startedBy(), listener.starts(job)).report().passed();
  }

  private static final class Listener implements Chain.Listener {
    private final Order order;
    private boolean started;

    Listener(Order order) {
      this.order = order;
    }

    @Override
    public Progress starts(Job job) {
      order.stopIfCancelled();
      started = true;
      return (phase, done) -> order.stopIfCancelled();
    }

    @Override
    public void skipped(Job job, ArchivedRun current) {
      order
          .notes()
          .add(
              job.name()
                  + " was skipped, as its run of "
                  + Words.of(current.started())
                  + " is up to date.");
    }

    @Override
    public void abandoned(List<Job> rest) {
      rest.forEach(
          job -> order.notes().add(job.name() + " was not run, as a job before it did not pass."));
    }
  }

  /** An interrupt would close the run's files under it, so it is asked to stop instead. */
  @Override
  public void close() {
    open().forEach(Order::cancel);
    worker.shutdown();
    Background.await(worker);
  }
}
