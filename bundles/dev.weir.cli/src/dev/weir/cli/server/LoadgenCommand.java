package dev.weir.cli.server;

import dev.weir.bench.load.Load;
import dev.weir.bench.load.LoadGenerator;
import dev.weir.bench.load.Market;
import dev.weir.bench.load.Pace;
import dev.weir.cli.CommandException;
import dev.weir.cli.ExitStatus;
import dev.weir.cli.Progress;
import dev.weir.cli.WeirCommand;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code weir loadgen}. */
@Command(
        name = "loadgen",
        description = "Sends the signal sample's ticks over TCP.",
        footer = "  weir loadgen --port 9011 --connections 4 --rate 100000 --seconds 30")
public final class LoadgenCommand extends WeirCommand {
    /** Accepted as by every command that goes with a server, though the ticks go straight to the port. */
    @Mixin
    final HomeOption home = new HomeOption();

    @Option(names = "--port", paramLabel = "N", description = "The application's port. Default: 9011, the sample's.")
    private int port = 9011;

    @Option(names = "--host", paramLabel = "HOST", description = "Default: this machine.")
    private String host = "127.0.0.1";

    @Option(names = "--connections", paramLabel = "N", description = "Default: 1.")
    private int connections = 1;

    @Option(
            names = "--rate",
            paramLabel = "N",
            description = "Ticks a second on each connection, or 0 for as many as the server takes. Default: 100000.")
    private long rate = 100_000;

    @Option(names = "--seconds", paramLabel = "N", description = "Default: 10.")
    private double seconds = 10;

    @Override
    public Integer call() {
        if (port < 1 || port > 65_535 || connections < 1 || connections > Market.SYMBOL_COUNT) {
            throw CommandException.usage("--port must be between 1 and 65535, and --connections between 1 and 1470.");
        }
        if (rate < 0 || !(seconds > 0 && seconds < 1e9)) {
            throw CommandException.usage("--rate cannot be negative, and --seconds must be above 0.");
        }
        InetSocketAddress address = new InetSocketAddress(host, port);
        if (address.isUnresolved()) {
            throw CommandException.fault("there is no host '" + host + "'.");
        }
        try (LoadGenerator generator = LoadGenerator.ofTicks(address, connections);
                Progress progress = new Progress(terminal())) {
            Load.Sent result = generator.run(
                    Pace.exactly(rate, Duration.ofMillis(Math.round(seconds * 1_000))),
                    ticks -> progress.show(() -> TextTable.count(ticks) + " ticks"));
            generator.finish();
            progress.clear();
            out().printf(
                            Locale.ROOT,
                            "sent %,d ticks in %.1f s: %,d a second, %d bytes each%n",
                            result.events(),
                            result.elapsedNs() / 1e9,
                            result.eventsPerSecond(),
                            result.bytes() / Math.max(1, result.events()));
            return ExitStatus.OK;
        } catch (ConnectException e) {
            throw CommandException.fault(
                    "nothing listens on " + host + ":" + port + ". Deploy the sample: weir deploy samples/signals");
        } catch (IOException e) {
            throw CommandException.fault("the connection to " + host + ":" + port + " broke: " + e.getMessage());
        }
    }
}
