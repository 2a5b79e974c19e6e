package org.mapwright.portal;

import java.util.List;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.mapwright.portal.access.Attempts;
import org.mapwright.portal.access.Passes;
import org.mapwright.portal.access.People;
import org.mapwright.portal.api.Api;
import org.mapwright.portal.dashboard.DashboardPage;
import org.mapwright.portal.feedback.FeedbackPages;
import org.mapwright.portal.jobs.JobFormPages;
import org.mapwright.portal.jobs.JobPages;
import org.mapwright.portal.jobs.JobTexts;
import org.mapwright.portal.maps.CurrentMaps;
import org.mapwright.portal.operations.ComparePage;
import org.mapwright.portal.operations.InputFolder;
import org.mapwright.portal.operations.Launcher;
import org.mapwright.portal.operations.RunPages;
import org.mapwright.portal.operations.RunQueue;
import org.mapwright.portal.operations.SignOffs;
import org.mapwright.portal.people.AccountPages;
import org.mapwright.portal.people.AuditPages;
import org.mapwright.portal.people.PeoplePages;
import org.mapwright.portal.people.SignInPages;
import org.mapwright.portal.runs.History;
import org.mapwright.portal.store.Audit;
import org.mapwright.portal.store.Database;
import org.mapwright.portal.store.Store;
import org.mapwright.portal.stores.StorePages;
import org.mapwright.portal.tracking.Feedback;
import org.mapwright.portal.tracking.Indexes;
import org.mapwright.portal.tracking.ObjectPages;
import org.mapwright.portal.tracking.Replays;
import org.mapwright.portal.tracking.Tracker;
import org.mapwright.portal.tracking.TrackingPages;
import org.mapwright.portal.tracking.Triage;
import org.mapwright.portal.translations.RoundTrip;
import org.mapwright.portal.translations.TranslationFiles;
import org.mapwright.portal.translations.TranslationPages;
import org.mapwright.portal.web.Assets;
import org.mapwright.portal.web.Background;
import org.mapwright.portal.web.Gate;
import org.mapwright.portal.web.Route;
import org.mapwright.portal.web.Site;
import org.mapwright.runtime.value.Refusal;

/** The parts of a Portal, put together. */
final class Assembly implements AutoCloseable {
  private final Store store;
  private final People people;
  private final Tracker tracker;
  private final RunQueue queue;
  private final Replays replays;
  private final ComparePage compare;
  private final FeedbackPages feedback;
  private final StorePages stores;
  private final List<Route> routes;
  private final Gate gate;
  private final ScheduledExecutorService watcher = Background.thread("portal-watcher");

  Assembly(Settings settings, Consumer<Throwable> faults) {
    CurrentMaps maps = new CurrentMaps(settings.project(), settings.borrowed());
    store = new Store(settings.project());
    Database database = store.database();
    Audit audit = new Audit(database, settings.clock());
    History history = new History(maps);
    Feedback rejections = new Feedback(database, audit);
    people =
        new People(database, new Passes(database, settings.clock()), settings.passwords(), audit);
    tracker = new Tracker(maps, history, new Indexes(store, rejections), new Triage(store, audit));
    queue = new RunQueue(maps, settings.share(2), audit, faults);
    replays = new Replays(maps, settings.share(4));
    compare = new ComparePage(history);
    feedback = new FeedbackPages(tracker, rejections, replays);
    stores = new StorePages(maps, store, audit, faults);
    TranslationFiles translations = new TranslationFiles(maps, audit);
    Launcher launcher = new Launcher(maps, store, audit, translations, queue);
    InputFolder inputs = new InputFolder(maps, history, audit);
    SignOffs signOffs = new SignOffs(store, audit, history);
    RunPages runs = new RunPages(history, maps, queue, signOffs, rejections, audit);
    routes =
        Stream.of(
                List.of(Assets.ROUTE),
                new SignInPages(people, new Attempts(settings.clock())).routes(),
                new AccountPages(people, () -> maps.get().wordings().languages()).routes(),
                new PeoplePages(people).routes(),
                new AuditPages(audit).routes(),
                new DashboardPage(tracker, store, audit).routes(),
                new TrackingPages(tracker, people).routes(),
                new ObjectPages(tracker, replays, audit).routes(),
                new TranslationPages(tracker, translations, new RoundTrip(database), audit)
                    .routes(),
                compare.routes(),
                feedback.routes(),
                signOffs.routes(),
                runs.routes(),
                new JobPages(maps, history, launcher, inputs, settings.largestUpload()).routes(),
                new JobFormPages(new JobTexts(maps, audit, faults)).routes(),
                stores.routes(),
                new Api(tracker, launcher, inputs, runs, settings.largestUpload()).routes())
            .flatMap(List::stream)
            .toList();
    String cookie =
        "mapwright-" + store.lasting("id", () -> Passes.hash(Passes.secret()).substring(0, 8));
    gate =
        new Gate(
            new Site(
                String.valueOf(settings.project().getFileName()),
                cookie,
                settings.url(),
                store.scratch()),
            people,
            routes,
            faults);
    watch(maps::refresh, faults);
    watch(() -> tracker.triage().catchUp(history.all()), faults);
    watch(() -> tracker.indexes().keepUp(history.all()), faults);
    watch(stores::scanIfDue, faults);
  }

  /** Others change the maps and add runs, and no page should wait for what follows from that. */
  @SuppressWarnings("FutureReturnValueIgnored") // The task never ends, and reports its own faults.
  private void watch(Runnable task, Consumer<Throwable> faults) {
    watcher.scheduleWithFixedDelay(
        () -> {
          try {
            task.run();
          } catch (RuntimeException e) {
            // A refusal is about a user's file, and the page that needs that file will show it.
            if (!(e instanceof Refusal) && !watcher.isShutdown()) {
              faults.accept(e);
            }
          }
        },
        0,
        1500,
        TimeUnit.MILLISECONDS);
  }

  People people() {
    return people;
  }

  List<Route> routes() {
    return routes;
  }

  Gate gate() {
    return gate;
  }

  @Override
  public void close() {
    Background.stop(watcher);
    queue.close();
    feedback.close();
    replays.close();
    compare.close();
    stores.close();
    tracker.indexes().close();
    store.close();
  }
}
