package dev.weir.cli.flink;

import dev.weir.cli.ExitStatus;
import dev.weir.cli.WeirCommand;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code weir package}. */
@Command(
        name = "package",
        description = "Makes one jar of a project, to run on Apache Flink.",
        footer = "  weir package fraud --flink && flink run -p 8 fraud-flink.jar")
public final class PackageCommand extends WeirCommand {
    @Parameters(paramLabel = "PROJECT", arity = "0..1", description = "Default: the current folder.")
    private Path project = Path.of("");

    @Option(names = "--flink", required = true, description = "As a job for Flink 2.2.")
    private boolean flink;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Default: NAME-flink.jar.")
    private @Nullable Path output;

    @Override
    public Integer call() throws IOException {
        FlinkProject checked = FlinkProject.at(project, terminal());
        Path jar = output == null ? Path.of(checked.job().name() + "-flink.jar") : output;
        checked.pack(jar);
        out().println(jar);
        return ExitStatus.OK;
    }
}
