package dev.weir.cli.files;

import dev.weir.cli.ExitStatus;
import dev.weir.cli.WeirCommand;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code weir schema}. */
@Command(
        name = "schema",
        description = "Prints the schema that fits a CSV, JSON or JSON Lines file.",
        footer = "  weir schema --name Reading temperatures.csv >> rules.epl")
public final class SchemaCommand extends WeirCommand {
    @Parameters(paramLabel = "FILE", description = "The data file, or - for standard input.")
    private String file = "-";

    @Option(names = "--name", order = 1, paramLabel = "TYPE", description = "Default: made from the file's name.")
    private @Nullable String name;

    @Mixin
    private ReadFlags reading = new ReadFlags();

    @Override
    public Integer call() throws IOException {
        String typeName = name == null ? InputName.typeNameFor(file) : name;
        out().println(SchemaText.of(reading.open(file, terminal()).inferType(typeName)));
        return ExitStatus.OK;
    }
}
