package dev.weir.cli.server;

import dev.weir.api.admin.Explanations;
import dev.weir.cli.CommandException;
import dev.weir.cli.ExitStatus;
import dev.weir.cli.Printable;
import dev.weir.client.Json;
import dev.weir.client.WeirClient;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code weir why}. */
@Command(
        name = "why",
        description = {
            "Says where recent events stopped in a statement, and on which values.",
            "The first call switches tracing on for that statement, and waits for an event if it knows of none."
        },
        footer = {"  weir why signals big_move_WSC", "  weir why signals big_move_WSC --off"})
public final class WhyCommand extends ApplicationCommand {
    private static final int DEFAULT_EVENTS = 20;
    private static final Duration FIRST_WAIT = Duration.ofSeconds(5);
    private static final Duration POLL = Duration.ofMillis(250);

    @Parameters(index = "1", paramLabel = "STATEMENT", description = "Its name, or PROCESSOR.NAME.")
    private String statement = "";

    @Option(
            names = "--events",
            paramLabel = "N",
            description = "How many recent events to keep from now on. Default: 20.")
    private @Nullable Integer events;

    @Option(names = "--off", description = "Switch tracing off again. A traced statement is slower.")
    private boolean off;

    @Option(names = "--json", description = "Print one JSON object an event.")
    private boolean json;

    @Override
    int run(WeirClient server) throws InterruptedException {
        if (events != null && (events < 1 || off)) {
            throw CommandException.usage("--events must be at least 1, and does not go with --off.");
        }
        if (off) {
            server.trace(application, statement, 0);
            return done(statement + " is no longer traced");
        }
        Explanations known = server.why(application, statement);
        if (!known.tracing() || events != null) {
            server.trace(application, statement, Objects.requireNonNullElse(events, DEFAULT_EVENTS));
            err().println(statement + " is now traced, until 'weir why " + application + " " + statement + " --off'.");
            known = server.why(application, statement);
            for (long polls = FIRST_WAIT.dividedBy(POLL); known.events().isEmpty() && polls > 0; polls--) {
                Thread.sleep(POLL);
                known = server.why(application, statement);
            }
        }
        if (known.events().isEmpty()) {
            err().println("No event has reached it since tracing began. Send some, and ask again.");
        }
        known.events().forEach(event -> out().println(json ? Json.write(event) : Printable.lines(event)));
        return ExitStatus.OK;
    }
}
