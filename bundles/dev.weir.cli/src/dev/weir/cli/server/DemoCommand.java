package dev.weir.cli.server;

import dev.weir.cli.CommandException;
import dev.weir.cli.ExitStatus;
import dev.weir.cli.WeirCommand;
import dev.weir.client.LocalServer;
import dev.weir.client.ServerException;
import dev.weir.server.home.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code weir demo}. It uses a home and ports of its own, so it disturbs no server that is running. */
@Command(
        name = "demo",
        description = "Runs the signal sample on a real server under load, prints its alerts and latency, and ends.",
        footer = {"  weir demo", "  weir demo --connections 10 --seconds 30"})
public final class DemoCommand extends WeirCommand {
    @Option(names = "--connections", paramLabel = "N", description = "Default: 2.")
    private int connections = 2;

    @Option(names = "--rate", paramLabel = "N", description = "Ticks a second on each connection. Default: 100000.")
    private long rate = 100_000;

    @Option(
            names = "--seconds",
            paramLabel = "N",
            description = "How long to warm up, and then to measure. Default: 5.")
    private double seconds = 5;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (connections < 1 || connections > 100 || rate < 1 || !(seconds > 0 && seconds < 1e9)) {
            throw CommandException.usage("--connections must be between 1 and 100; --rate and --seconds above 0.");
        }
        Path sample = Path.of(System.getProperty("weir.root", ""), "samples", "signals");
        if (!Files.isDirectory(sample)) {
            throw CommandException.fault("the sample is missing from " + sample.toAbsolutePath() + ".");
        }
        LocalServer server = new LocalServer(Files.createTempDirectory("weir-demo"));
        Thread cleanUp = new Thread(() -> cleanUp(server), "weir-demo-clean-up");
        Runtime.getRuntime().addShutdownHook(cleanUp);
        try {
            Files.writeString(server.home().resolve("settings.properties"), "SIGNALS_PORT=0\n");
            new Demo(terminal(), connections, rate, Duration.ofMillis(Math.round(seconds * 1_000))).run(server, sample);
            return ExitStatus.OK;
        } catch (ServerException e) {
            e.problems().forEach(err()::println);
            throw CommandException.fault(e);
        } finally {
            Runtime.getRuntime().removeShutdownHook(cleanUp);
            cleanUp(server);
        }
    }

    private void cleanUp(LocalServer server) {
        try {
            server.stop();
            Home.deleteTree(server.home());
        } catch (ServerException | IOException e) {
            err().println("weir: " + server.home() + " was left behind: " + e.getMessage());
        }
    }
}
