package dev.weir.cli.server;

import dev.weir.api.admin.Problem;
import dev.weir.cli.CommandException;
import dev.weir.cli.ExitStatus;
import dev.weir.cli.WeirCommand;
import dev.weir.client.LocalServer;
import dev.weir.client.ServerException;
import dev.weir.client.Subscription;
import dev.weir.client.WeirClient;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that talks to a server: the one in a home folder, or one at a URL. */
abstract class ClientCommand extends WeirCommand {
    private static final long FLUSH_EVERY_MS = 50;

    @Mixin
    private final HomeOption home = new HomeOption();

    @Option(
            names = "--url",
            paramLabel = "URL",
            order = 901,
            description =
                    "A server on another machine, such as https://host:9443. Its token is read from --token-file.")
    private @Nullable URI url;

    @Option(names = "--token-file", paramLabel = "FILE", order = 902, description = "Holds the token for --url.")
    private @Nullable Path tokenFile;

    /** Returns the exit status. */
    abstract int run(WeirClient server) throws IOException, InterruptedException;

    /** The server to use when none runs in the home. */
    WeirClient otherwise(LocalServer local) {
        throw CommandException.fault("no server is running in " + local.home() + ". Start one with 'weir server'.");
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        try {
            return run(connect());
        } catch (ServerException e) {
            e.problems().forEach(problem -> err().println(located(problem)));
            throw CommandException.fault(e);
        }
    }

    /** A file that a problem names, as the user should see it. */
    String pathOf(String file) {
        return file;
    }

    final Problem located(Problem problem) {
        return new Problem(
                pathOf(problem.file()),
                problem.line(),
                problem.column(),
                problem.severity(),
                problem.code(),
                problem.message());
    }

    private WeirClient connect() throws IOException {
        if (url != null && tokenFile != null) {
            return WeirClient.connect(url, Files.readString(existing(tokenFile)));
        }
        if (url != null || tokenFile != null) {
            throw CommandException.usage("--url and --token-file go together.");
        }
        LocalServer local = new LocalServer(home.path());
        return local.find().orElseGet(() -> otherwise(local));
    }

    /** Prints a result and succeeds. */
    final int done(String result) {
        out().println(result);
        return ExitStatus.OK;
    }

    /**
     * Waits until a stream ends, or until nobody reads this command's output any more.
     *
     * @param flush is called often, and last of all; it returns whether that is enough
     */
    final int follow(Subscription subscription, BooleanSupplier flush) throws InterruptedException {
        try (subscription) {
            boolean ended = false;
            while (!flush.getAsBoolean() && !ended && !out().checkError()) {
                TimeUnit.MILLISECONDS.sleep(FLUSH_EVERY_MS);
                ended = subscription.ended().isDone();
            }
            if (ended) {
                subscription.ended().get();
            }
            return ExitStatus.OK;
        } catch (ExecutionException e) {
            throw CommandException.fault(
                    String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage()));
        }
    }
}
