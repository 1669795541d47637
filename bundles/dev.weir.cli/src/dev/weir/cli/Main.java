package dev.weir.cli;

import dev.weir.api.admin.Release;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code weir} command: picks a subcommand, runs it, and turns whatever goes wrong into a message and a status. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(run(Terminal.system(), args));
    }

    /** Runs one command and returns its exit status. */
    public static int run(Terminal terminal, String... args) {
        boolean debug = List.of(args).contains("--debug");
        CommandLine weir = commandLine(terminal, args);
        try {
            if (args.length == 0) {
                weir.usage(terminal.err());
                return ExitStatus.USAGE;
            }
            return weir.setParameterExceptionHandler((e, ignored) -> wrongUsage(e, terminal.err()))
                    .setExecutionExceptionHandler((e, command, parsed) -> Failures.report(e, terminal, debug))
                    .execute(args);
        } catch (StackOverflowError | OutOfMemoryError | LinkageError e) {
            return Failures.report(e, terminal, debug);
        } finally {
            terminal.out().flush();
            terminal.err().flush();
        }
    }

    private static CommandLine commandLine(Terminal terminal, String[] args) {
        CommandSpec spec = CommandSpec.create().name("weir").version("weir " + Release.VERSION);
        spec.mixinStandardHelpOptions(true)
                .addOption(OptionSpec.builder("--debug")
                        .description("Show the stack trace of a failure.")
                        .build());
        spec.usageMessage()
                .synopsisSubcommandLabel("COMMAND")
                .description("Checks, tests, runs and deploys event queries.")
                .footerHeading("%nExample:%n")
                .footer("  weir new alarms && weir test alarms", "", "Run 'weir COMMAND --help' for more.");
        CommandLine weir = new CommandLine(spec);
        for (Class<? extends WeirCommand> type : Commands.neededFor(args)) {
            CommandLine command = new CommandLine(type);
            command.<WeirCommand>getCommand().attach(terminal);
            weir.addSubcommand(command);
        }
        return weir.setOut(terminal.out())
                .setErr(terminal.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(100)
                .setUsageHelpLongOptionsMaxWidth(26);
    }

    private static int wrongUsage(ParameterException e, PrintWriter err) {
        CommandLine command = e.getCommandLine();
        if (e instanceof UnmatchedArgumentException unmatched
                && command.getParent() == null
                && !unmatched.isUnknownOption()) {
            err.println("weir: there is no command '" + unmatched.getUnmatched().getFirst() + "'.");
        } else {
            err.println("weir: " + (e.getCause() instanceof CommandException own ? own : e).getMessage());
        }
        UnmatchedArgumentException.printSuggestions(e, err);
        err.println("Run '" + command.getCommandSpec().qualifiedName() + " --help' for the options and an example.");
        return ExitStatus.USAGE;
    }
}
