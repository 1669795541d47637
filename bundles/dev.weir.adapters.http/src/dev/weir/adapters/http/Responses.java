package dev.weir.adapters.http;

import dev.weir.adapters.support.Intake;
import dev.weir.adapters.support.StopSignal;
import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.api.adapter.AdapterContext;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Brings a webhook's responses and dead letters into the network, on a thread of its own: the rules that they go to may
 * themselves be waiting for room in the sender's queue. All that wait go in one batch, so that they keep up with those
 * rules' other sources.
 */
final class Responses {
    private static final long POLL_MS = 50;

    private final AdapterContext context;
    private final int capacity;
    private final List<EventType> types;
    private final BlockingQueue<Consumer<Intake>> waiting = new LinkedBlockingQueue<>();
    private final StopSignal stop = new StopSignal();
    private final Thread thread;

    Responses(AdapterContext context, int capacity) throws IOException {
        this.capacity = capacity;
        this.context = context;
        this.types = Intake.eventTypes(context).isEmpty() ? List.of() : List.of(Intake.onlyEventType(context));
        this.thread = context.startThread("responses", this::run);
    }

    /** More are taken all the same, so it is for the sender to slow down. */
    boolean isFull() {
        return waiting.size() >= capacity;
    }

    /** What a response to one event leaves null is taken from that event, which lets rules tie the two together. */
    void emit(Body response, List<Row> asked) {
        Consumer<RowWriter> complete = asked.size() == 1 ? row -> inherit(asked.getFirst(), row) : row -> {};
        types.forEach(type -> waiting.add(intake -> response.send(type, intake, complete)));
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
        waiting.add(intake -> intake.reject(source, body, reason));
    }

    private void run() {
        try (Intake intake = Intake.withOwnBatches(context)) {
            while (!stop.isRaised() || !waiting.isEmpty()) {
                Consumer<Intake> next = waiting.poll(POLL_MS, TimeUnit.MILLISECONDS);
                for (int taken = 1; next != null; next = taken++ < capacity ? waiting.poll() : null) {
                    send(next, intake);
                }
                intake.end();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void send(Consumer<Intake> response, Intake intake) {
        try {
            response.accept(intake);
        } catch (RuntimeException e) {
            context.reportError("A response was lost: " + e.getMessage());
        }
    }

    /** Sends what waits. */
    void stop() throws IOException {
        stop.raise();
        StopSignal.join(thread);
    }
}
