package dev.weir.adapters.http;

import dev.weir.adapters.support.Intake;
import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.OutputAdapter;
import dev.weir.api.adapter.Settings;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An HTTP server for events, which may wait for their answers. */
final class Listener implements OutputAdapter {
    private static final int MAX_THREADS = 24;
    private static final Duration LEAST_IDLE_TIMEOUT = Duration.ofSeconds(30);

    private @Nullable WebServer server;
    private @Nullable IntakeThread intake;
    private @Nullable Answers answers;

    @Override
    public void start(AdapterContext context) throws IOException {
        Settings settings = context.settings();
        List<EventType> types = Intake.eventTypes(context);
        if (types.isEmpty()
                || settings.has("requestId") == context.receivedTypes().isEmpty()) {
            throw new IOException(
                    types.isEmpty()
                            ? "name the type of the posted events after 'emits'."
                            : "to answer requests, both set 'requestId' and wire the answers to this adapter.");
        }
        if (settings.has("requestId")) {
            answers = new Answers(
                    settings.text("requestId"),
                    settings.duration("timeout"),
                    Stream.concat(types.stream(), context.receivedTypes().stream())
                            .toList());
        }
        intake = new IntakeThread(context);
        server = new WebServer(context, MAX_THREADS, intake::runAfterBatch);
        String url = server.start(
                settings.integer("port", 0, 65_535),
                LEAST_IDLE_TIMEOUT.plus(settings.duration("timeout")),
                new Posts(context, types, intake, answers));
        context.describe("listening on " + url);
    }

    @Override
    public void write(Row event) throws IOException {
        if (answers == null || !answers.answer(event)) {
            throw new IOException("no request waits for this answer: it timed out, or has been answered already.");
        }
    }

    /** After a crash, the journal repeats answers whose callers have gone. */
    @Override
    public void write(Row event, long sequence) {
        if (answers != null) {
            answers.answer(event);
        }
    }

    @Override
    public void stop() throws IOException {
        if (intake != null) {
            intake.stop();
        }
        if (answers != null) {
            answers.abandonAll();
        }
        if (server != null) {
            server.close();
        }
    }
}
