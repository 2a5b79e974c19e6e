package org.mapwright.cli;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.mapwright.console.Terminal;
import org.mapwright.project.runs.HeadStart;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code mapwright} command. */
@Command(
    name = "mapwright",
    description = "Migrates data as maps describe it, and proves that nothing was lost.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    synopsisSubcommandLabel = "COMMAND",
    footerHeading = "%n",
    footer = "Exit status: 0 done, 1 findings, 2 could not do the work.")
public final class Main {
  /** In the order of the help. */
  private static final Map<String, Supplier<Object>> COMMANDS = new LinkedHashMap<>();

  static {
    COMMANDS.put("init", InitCommand::new);
    COMMANDS.put("import", ImportCommand::new);
    COMMANDS.put("preview", PreviewCommand::new);
    COMMANDS.put("profile", ProfileCommand::new);
    COMMANDS.put("match", MatchCommand::new);
    COMMANDS.put("rescan", RescanCommand::new);
    COMMANDS.put("check", CheckCommand::new);
    COMMANDS.put("test", TestCommand::new);
    COMMANDS.put("run", RunCommand::new);
    COMMANDS.put("explain", ExplainCommand::new);
    COMMANDS.put("runs", RunsCommand::new);
    COMMANDS.put("diff", DiffCommand::new);
    COMMANDS.put("format", FormatCommand::new);
    COMMANDS.put("publish", PublishCommand::new);
    COMMANDS.put("diagram", DiagramCommand::new);
    COMMANDS.put("spec", SpecCommand::new);
    COMMANDS.put("generate", GenerateCommand::new);
    COMMANDS.put("stubs", StubsCommand::new);
    COMMANDS.put("lsp", LspCommand::new);
    COMMANDS.put("workbench", WorkbenchCommand::new);
    COMMANDS.put("portal", PortalCommand::new);
    COMMANDS.put("verify", VerifyCommand::new);
    COMMANDS.put("completion", CompletionCommand::new);
  }

  /** The version that the build wrote into the jar. */
  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {
        "Mapwright "
            + Objects.toString(
                Main.class.getPackage().getImplementationVersion(), "(development build)")
      };
    }
  }

  private Main() {}

  public static void main(String[] arguments) {
    if (arguments.length > 0 && arguments[0].equals("run")) {
      HeadStart.begin();
    }
    // No option has one of these types, and picocli would load them all.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    System.exit(run(Terminal.writer(System.out), Terminal.writer(System.err), arguments));
  }

  /** Returns the exit status. */
  public static int run(PrintWriter out, PrintWriter err, String... arguments) {
    return Terminal.execute(
        commands(arguments), out, err, arguments.length == 0 ? new String[] {"--help"} : arguments);
  }

  /** Reading a command's annotations takes time, so only the one that is named is set up. */
  static CommandLine commands(String... arguments) {
    CommandLine command = new CommandLine(new Main());
    boolean named = arguments.length > 0 && COMMANDS.containsKey(arguments[0]);
    COMMANDS.forEach(
        (name, factory) -> {
          if (!named || name.equals(arguments[0])) {
            command.addSubcommand(name, factory.get());
          }
        });
    return command;
  }
}
