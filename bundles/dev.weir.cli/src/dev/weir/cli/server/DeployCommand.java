package dev.weir.cli.server;

import dev.weir.api.admin.DeployOptions;
import dev.weir.api.admin.Deployment;
import dev.weir.cli.CommandException;
import dev.weir.cli.flink.FlinkFlags;
import dev.weir.client.LocalServer;
import dev.weir.client.WeirClient;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

/** {@code weir deploy}. */
@Command(
        name = "deploy",
        description = "Deploys a project or a file of rules. Deploying again keeps state and loses no event.",
        footer = {
            "  weir deploy samples/signals",
            "  weir deploy alarms.epl --dry-run",
            "  weir deploy alarms.epl --durable",
            "  weir deploy alarms.epl --backfill 2h"
        })
public final class DeployCommand extends ClientCommand {
    @Parameters(paramLabel = "PROJECT|RULES.epl", description = "The application is named after the folder or file.")
    private Path project = Path.of("");

    @Option(names = "--dry-run", description = "Only show what would be kept, reset, added and removed.")
    private boolean dryRun;

    @Option(names = "--durable", description = "Journal the inputs, so that state survives a crash. It stays on.")
    private boolean durable;

    @Option(
            names = "--backfill",
            paramLabel = "DURATION|all",
            converter = BackfillConverter.class,
            description = "Fill new and changed statements from this much of a durable application's history.")
    private @Nullable Duration backfill;

    @Option(names = "--start", description = "Start a server in the background if none is running.")
    private boolean start;

    @Option(
            names = "--flink",
            order = 200,
            paramLabel = "URL",
            description = "Submit it to this Flink cluster, in place of a server. A running job hands over its state.")
    private @Nullable URI flink;

    @Option(
            names = "--savepoint",
            order = 205,
            paramLabel = "PATH",
            description = "With --flink, the state to start from.")
    private @Nullable String savepoint;

    @Mixin
    private FlinkFlags flinkFlags = new FlinkFlags();

    static final class BackfillConverter implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            return DeployOptions.parseBackfill(text)
                    .orElseThrow(() -> new TypeConversionException("it must be " + DeployOptions.BACKFILL_EXPECTATION));
        }
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (flink != null && (start || backfill != null)) {
            throw CommandException.usage("--start and --backfill are for a server. Leave them out with --flink.");
        } else if (flink != null) {
            return done(flinkFlags.deploy(project, flink, savepoint, dryRun, terminal()));
        }
        flinkFlags.refuseAny();
        if (savepoint != null) {
            throw CommandException.usage("--savepoint needs --flink.");
        }
        return super.call();
    }

    @Override
    WeirClient otherwise(LocalServer local) {
        existing(project);
        return start ? local.start(List.of()) : super.otherwise(local);
    }

    @Override
    int run(WeirClient server) {
        Deployment deployment = server.deploy(existing(project), new DeployOptions(dryRun, durable, backfill));
        deployment.warnings().forEach(warning -> err().println(located(warning)));
        return done(DeploymentText.of(dryRun ? "would deploy" : "deployed", deployment));
    }

    @Override
    String pathOf(String file) {
        return (Files.isDirectory(project) ? project.resolve(file) : project.resolveSibling(file))
                .normalize()
                .toString();
    }
}
