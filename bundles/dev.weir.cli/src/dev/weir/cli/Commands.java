package dev.weir.cli;

import dev.weir.cli.editing.FormatCommand;
import dev.weir.cli.editing.LspCommand;
import dev.weir.cli.editing.NewCommand;
import dev.weir.cli.files.CheckCommand;
import dev.weir.cli.files.SchemaCommand;
import dev.weir.cli.files.TestCommand;
import dev.weir.cli.ide.IdeCommand;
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
        commands.add(CheckCommand.class);
        commands.add(FormatCommand.class);
        commands.add(TestCommand.class);

        // Running rules on files
        commands.add(SchemaCommand.class);

        // With a server

        // Tools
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
