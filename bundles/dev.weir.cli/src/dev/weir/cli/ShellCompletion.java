package dev.weir.cli;

import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Prints the completion script for Bash and Zsh that goes into the archives. */
public final class ShellCompletion {
    private ShellCompletion() {}

    public static void main(String[] args) {
        var weir = new CommandLine(CommandSpec.create().name("weir").mixinStandardHelpOptions(true));
        Commands.all().forEach(command -> weir.addSubcommand(new CommandLine(command)));
        System.out.print(AutoComplete.bash("weir", weir));
    }
}
