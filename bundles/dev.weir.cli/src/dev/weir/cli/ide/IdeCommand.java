package dev.weir.cli.ide;

import dev.weir.cli.CommandException;
import dev.weir.cli.ExitStatus;
import dev.weir.cli.WeirCommand;
import dev.weir.client.LocalServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the workbench in a process of its own, and does the little that Eclipse's native launcher would. */
@Command(name = "ide", description = "Opens the IDE.", footer = "  weir ide samples/signals")
public final class IdeCommand extends WeirCommand {
    /** The statuses with which Eclipse asks to be started again. */
    private static final int RESTART = 23;

    private static final int RELAUNCH = 24;

    @Parameters(arity = "0..1", paramLabel = "PATH", description = "A project, a file, or a folder of projects.")
    private @Nullable Path path;

    @Option(
            names = "--home",
            paramLabel = "DIR",
            description = "Where the local server and the workspaces live. Default: $WEIR_HOME, else ~/.weir.")
    private Path home = LocalServer.defaultHome();

    @Override
    public Integer call() throws IOException, InterruptedException {
        var launch =
                new IdeLaunch(installation(), home, Optional.ofNullable(path).map(WeirCommand::existing));
        boolean needsDisplay = System.getProperty("os.name").startsWith("Linux");
        if (needsDisplay && System.getenv("DISPLAY") == null && System.getenv("WAYLAND_DISPLAY") == null) {
            throw CommandException.fault("The IDE needs a display, and DISPLAY is not set. "
                    + "In a terminal, use 'weir check', or 'weir lsp' with your editor.");
        }
        int status;
        do {
            Process process = new ProcessBuilder(launch.command()).inheritIO().start();
            Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
            status = process.waitFor();
        } while (status == RESTART || status == RELAUNCH);
        if (status != 0) {
            throw CommandException.fault("The IDE ended with status " + status + ". See " + launch.log() + ".");
        }
        return ExitStatus.OK;
    }

    private static Path installation() {
        String folder = System.getProperty("weir.ide");
        if (folder == null) {
            throw CommandException.fault("This copy of Weir has no IDE. Run './weir ide' in a checkout.");
        }
        return Path.of(folder);
    }
}
