package dev.weir.cli;

import dev.weir.cli.editing.FormatCommand;
import dev.weir.cli.editing.LspCommand;
import dev.weir.cli.editing.NewCommand;
import dev.weir.cli.files.CheckCommand;
import dev.weir.cli.files.ExplainCommand;
import dev.weir.cli.files.RunCommand;
import dev.weir.cli.files.SchemaCommand;
import dev.weir.cli.files.TestCommand;
import dev.weir.cli.flink.PackageCommand;
import dev.weir.cli.ide.IdeCommand;
import dev.weir.cli.migrate.MigrateCommand;
import dev.weir.cli.server.BenchCommand;
import dev.weir.cli.server.DemoCommand;
import dev.weir.cli.server.DeployCommand;
import dev.weir.cli.server.DisableCommand;
import dev.weir.cli.server.EnableCommand;
import dev.weir.cli.server.LatencyCommand;
import dev.weir.cli.server.LoadgenCommand;
import dev.weir.cli.server.LogCommand;
import dev.weir.cli.server.QueryCommand;
import dev.weir.cli.server.ReplayCommand;
import dev.weir.cli.server.ResumeCommand;
import dev.weir.cli.server.RollbackCommand;
import dev.weir.cli.server.SendCommand;
import dev.weir.cli.server.ServerCommand;
import dev.weir.cli.server.StatusCommand;
import dev.weir.cli.server.StopCommand;
import dev.weir.cli.server.StreamsCommand;
import dev.weir.cli.server.SuspendCommand;
import dev.weir.cli.server.TailCommand;
import dev.weir.cli.server.UndeployCommand;
import dev.weir.cli.server.WhyCommand;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;

/** Every subcommand, in the order in which help lists them. */
final class Commands {
    private Commands() {}

    static List<Class<? extends WeirCommand>> all() {
        List<Class<? extends WeirCommand>> commands = new ArrayList<>();
        // Writing rules
        commands.add(NewCommand.class);
        commands.add(MigrateCommand.class);
        commands.add(CheckCommand.class);
        commands.add(FormatCommand.class);
        commands.add(TestCommand.class);

        // Running rules on files
        commands.add(RunCommand.class);
        commands.add(ExplainCommand.class);
        commands.add(SchemaCommand.class);

        // With a server
        commands.add(ServerCommand.class);
        commands.add(DeployCommand.class);
        commands.add(StatusCommand.class);
        commands.add(SendCommand.class);
        commands.add(TailCommand.class);
        commands.add(QueryCommand.class);
        commands.add(WhyCommand.class);
        commands.add(ReplayCommand.class);
        commands.add(StreamsCommand.class);
        commands.add(LatencyCommand.class);
        commands.add(LogCommand.class);
        commands.add(EnableCommand.class);
        commands.add(DisableCommand.class);
        commands.add(SuspendCommand.class);
        commands.add(ResumeCommand.class);
        commands.add(RollbackCommand.class);
        commands.add(UndeployCommand.class);
        commands.add(StopCommand.class);
        commands.add(LoadgenCommand.class);
        commands.add(DemoCommand.class);
        commands.add(BenchCommand.class);

        // Tools
        commands.add(PackageCommand.class);
        commands.add(IdeCommand.class);
        commands.add(LspCommand.class);

        return commands;
    }

    /** Only the command that is named, if one is: reading the options of all would slow every start. */
    static List<Class<? extends WeirCommand>> neededFor(String[] args) {
        for (Class<? extends WeirCommand> type : all()) {
            if (args.length > 0 && type.getAnnotation(Command.class).name().equals(args[0])) {
                return List.of(type);
            }
        }
        return all();
    }
}
