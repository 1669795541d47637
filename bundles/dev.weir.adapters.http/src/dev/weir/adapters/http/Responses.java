package dev.weir.adapters.http;

import dev.weir.adapters.support.Intake;
import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.api.adapter.AdapterContext;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/**
 * Brings a webhook's responses and dead letters into the network. The sender never waits for that: the rules may
 * themselves be waiting for room in the sender's queue.
 */
final class Responses {
    private static final int MAX_BACKLOG = 20_000;

    private final AdapterContext context;
    private final List<EventType> types;
    private final IntakeThread thread;

    Responses(AdapterContext context) throws IOException {
        this.context = context;
        this.types = Intake.eventTypes(context).isEmpty() ? List.of() : List.of(Intake.onlyEventType(context));
        this.thread = new IntakeThread(context);
    }

    /** What a response to one event leaves null is taken from that event, which lets rules tie the two together. */
    void emit(Body response, List<Row> asked) {
        Consumer<RowWriter> complete = asked.size() == 1 ? row -> inherit(asked.getFirst(), row) : row -> {};
        types.forEach(type -> submit(intake -> response.send(type, intake, complete)));
    }

    private static void inherit(Row request, RowWriter response) {
        for (int column = 0; column < response.type().size(); column++) {
            int source = request.type().properties().indexOf(response.type().property(column));
            if (source >= 0 && response.isNull(column)) {
                response.set(column, request.get(source));
            }
        }
    }

    void reject(String source, byte[] body, String reason) {
        submit(intake -> {
            intake.reject(source, body, reason);
            intake.end();
        });
    }

    private void submit(Consumer<Intake> work) {
        if (thread.backlog() >= MAX_BACKLOG) {
            context.reportError("A response was dropped: " + MAX_BACKLOG + " are already waiting for the rules.");
            return;
        }
        thread.submit(intake -> {
                    work.accept(intake);
                    return true;
                })
                .exceptionally(failure -> {
                    context.reportError("A response was lost: " + failure.getMessage());
                    return false;
                });
    }

    void stop() throws IOException {
        thread.stop();
    }
}
