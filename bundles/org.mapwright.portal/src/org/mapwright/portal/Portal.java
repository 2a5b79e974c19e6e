package org.mapwright.portal;

import com.google.common.base.Throwables;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.jspecify.annotations.Nullable;
import org.mapwright.portal.access.People;
import org.mapwright.portal.access.Person;
import org.mapwright.portal.people.SignInPages;
import org.mapwright.portal.store.Audit;
import org.mapwright.portal.web.Route;
import org.mapwright.runtime.value.Refusal;

/** A running Portal: one process that serves one project. */
public final class Portal implements AutoCloseable {
  private static final int THREADS = 64;

  private final Settings settings;
  private final Assembly assembly;
  private final Server server = new Server(new QueuedThreadPool(THREADS, 4));
  private final ServerConnector connector;

  /**
   * Starts to listen.
   *
   * @param faults hears of the Portal's own defects
   * @throws Refusal if the project, the store or the port cannot be used
   */
  public Portal(Settings settings, Consumer<Throwable> faults) {
    this.settings = settings;
    this.assembly = new Assembly(settings, faults);
    HttpConfiguration http = new HttpConfiguration();
    http.setSendServerVersion(false);
    connector = new ServerConnector(server, new HttpConnectionFactory(http));
    connector.setHost(settings.host());
    connector.setPort(settings.port());
    server.addConnector(connector);
    server.setHandler(assembly.gate());
    try {
      server.start();
    } catch (Exception e) {
      close();
      throw new Refusal(
          "cannot listen on "
              + settings.host()
              + " port "
              + settings.port()
              + ": "
              + Objects.toString(Throwables.getRootCause(e).getMessage(), "no such address")
              + "; see --port and --host",
          e);
    }
  }

  public int port() {
    return connector.getLocalPort();
  }

  public String address() {
    String host = settings.host().contains(":") ? "[" + settings.host() + "]" : settings.host();
    return Objects.requireNonNullElse(settings.url(), "http://" + host + ":" + port());
  }

  /** Whether it takes connections from other machines, with no TLS before it. */
  public boolean isExposed() {
    return !new InetSocketAddress(settings.host(), 0).getAddress().isLoopbackAddress()
        && !address().startsWith("https:");
  }

  /** A one-time link for a person or, with no name, for the first admin if there is none yet. */
  public Optional<String> link(@Nullable String name) {
    People people = assembly.people();
    if (name != null && people.find(name).filter(Person::active).isEmpty()) {
      throw new Refusal("this Portal has nobody called " + name + " who may sign in");
    }
    return name == null && !people.all().isEmpty()
        ? Optional.empty()
        : Optional.of(SignInPages.link(address(), people.invite(Audit.PORTAL, name)));
  }

  /** Each as its method and its path. */
  public List<String> routes() {
    return assembly.routes().stream().map(Route::toString).toList();
  }

  public void join() throws InterruptedException {
    server.join();
  }

  /** Cancels the run that is going on, which leaves the previous output whole. */
  @Override
  public void close() {
    LifeCycle.stop(server);
    assembly.close();
  }
}
