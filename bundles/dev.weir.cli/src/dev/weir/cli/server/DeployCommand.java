package dev.weir.cli.server;

import dev.weir.api.admin.Deployment;
import dev.weir.api.admin.Problem;
import dev.weir.client.LocalServer;
import dev.weir.client.WeirClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code weir deploy}. */
@Command(
        name = "deploy",
        description = "Deploys a project or a file of rules. Deploying again keeps state and loses no event.",
        footer = {"  weir deploy samples/signals", "  weir deploy alarms.epl --dry-run"})
public final class DeployCommand extends ClientCommand {
    @Parameters(paramLabel = "PROJECT|RULES.epl", description = "The application is named after the folder or file.")
    private Path project = Path.of("");

    @Option(names = "--dry-run", description = "Only show what would be kept, reset, added and removed.")
    private boolean dryRun;

    @Option(names = "--start", description = "Start a server in the background if none is running.")
    private boolean start;

    public DeployCommand() {}

    @Override
    WeirClient otherwise(LocalServer local) {
        existing(project);
        return start ? local.start(List.of()) : super.otherwise(local);
    }

    @Override
    int run(WeirClient server) {
        Deployment deployment = dryRun ? server.dryRun(existing(project)) : server.deploy(existing(project));
        deployment.warnings().forEach(warning -> err().println(located(warning)));
        return done(DeploymentText.of(dryRun ? "would deploy" : "deployed", deployment));
    }

    @Override
    Problem located(Problem problem) {
        Path file =
                Files.isDirectory(project) ? project.resolve(problem.file()) : project.resolveSibling(problem.file());
        return new Problem(
                file.normalize().toString(),
                problem.line(),
                problem.column(),
                problem.severity(),
                problem.code(),
                problem.message());
    }
}
