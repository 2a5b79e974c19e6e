package org.mapwright.cli;

import org.jspecify.annotations.Nullable;
import org.mapwright.console.BudgetOptions;
import org.mapwright.console.Terminal;
import org.mapwright.portal.Portal;
import org.mapwright.portal.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Serve a project to browsers: run, watch and fix its migration.")
final class PortalCommand extends BaseCommand {
  @Option(names = "--port", paramLabel = "N", description = "Default: 8080. With 0, any free one.")
  private int port = 8080;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description = "The address to listen on. Default: 127.0.0.1, this machine only.")
  private String host = "127.0.0.1";

  @Option(
      names = "--url",
      paramLabel = "URL",
      description =
          "Its address behind a proxy that adds TLS, such as https://migration.example.com.")
  private @Nullable String url;

  @Option(
      names = "--invite",
      paramLabel = "NAME",
      description = "Print a one-time link with which this person sets a new password.")
  private @Nullable String invitee;

  @Option(
      names = "--upload-limit",
      paramLabel = "MB",
      description = "For input files. Default: 2048.")
  private int uploadLimit = 2048;

  @Mixin private ProjectOptions project = new ProjectOptions();
  @Mixin private BudgetOptions budget = new BudgetOptions();

  @Override
  public Integer call() throws InterruptedException {
    Settings settings =
        Settings.standard(
            project.folder(),
            project.borrowed(),
            host,
            port,
            url,
            (long) uploadLimit << 20,
            budget.budget());
    Portal portal = new Portal(settings, fault -> fault.printStackTrace(err()));
    Runtime.getRuntime().addShutdownHook(new Thread(portal::close));
    out().println("The Portal is at " + portal.address() + " (Ctrl-C stops it).");
    if (portal.isExposed()) {
      err()
          .println(
              "warning: other machines can reach it without TLS, so passwords and data cross the network as they are; see --url");
    }
    portal
        .link(invitee)
        .ifPresent(
            link ->
                out()
                    .println(
                        (invitee == null
                                ? "To become its first admin"
                                : "To set the password of " + invitee)
                            + ", open this link. It works once, and for three days:\n  "
                            + link));
    portal.join();
    return Terminal.DONE;
  }
}
