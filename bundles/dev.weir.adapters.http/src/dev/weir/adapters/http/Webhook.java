package dev.weir.adapters.http;

import dev.weir.adapters.support.StopSignal;
import dev.weir.api.Row;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.OutputAdapter;
import dev.weir.formats.FormatException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Posts events in order, one request at a time, from a queue. While the receiver is down the queue fills, and then
 * pushes back on the events' source.
 */
final class Webhook implements OutputAdapter {
    private static final int MAX_CAPACITY = 1_000_000;
    private static final long POLL_MS = 50;
    private static final int POLLS_WHILE_FULL = 20;

    /** @param sequence 0 unless the application is durable */
    private record Queued(Row event, long sequence) {}

    private final AdapterContext context;
    private final BlockingQueue<Queued> queue;
    private final int capacity;
    private final StopSignal giveUp = new StopSignal();

    /** The sequence number before that of the first event written here, and then of the last one dealt with. */
    private final AtomicLong settled = new AtomicLong(-1);

    private volatile boolean stopping;
    private @Nullable Responses responses;
    private @Nullable Thread sender;

    Webhook(AdapterContext context) {
        this.context = context;
        this.capacity = context.settings().integer("capacity", 1, MAX_CAPACITY);
        this.queue = new ArrayBlockingQueue<>(capacity);
    }

    @Override
    public void start(AdapterContext ignored) throws IOException {
        int batch = context.settings().integer("batch", 1, capacity);
        Payload payload = new Payload(context.settings().text("format"), batch > 1, context.receivedTypes());
        if (!context.emittedTypes().isEmpty()) {
            responses = new Responses(context, capacity);
        }
        Endpoint endpoint = new Endpoint(context, giveUp);
        sender = context.startThread("sender", () -> send(endpoint, payload, batch));
    }

    @Override
    public void write(Row event) throws IOException {
        write(event, 0);
    }

    @Override
    public void write(Row event, long sequence) throws IOException {
        settled.compareAndSet(-1, sequence - 1);
        Queued kept = new Queued(event.retain(), sequence);
        try {
            while (stopping || !queue.offer(kept, POLL_MS, TimeUnit.MILLISECONDS)) {
                if (stopping) {
                    throw new IOException("the webhook has stopped, and this event was not sent.");
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while the webhook's queue was full.");
        }
    }

    @Override
    public long delivered(long flushed) {
        long last = settled.get();
        return last < 0 ? flushed : Math.min(last, flushed);
    }

    private void send(Endpoint endpoint, Payload payload, int batch) {
        List<Queued> events = new ArrayList<>();
        try (endpoint) {
            while (!giveUp.isRaised() && !(stopping && queue.isEmpty())) {
                Queued first = queue.poll(POLL_MS, TimeUnit.MILLISECONDS);
                if (first != null) {
                    events.add(first);
                    queue.drainTo(events, batch - 1);
                    deliver(endpoint, payload, events);
                    events.clear();
                    awaitRoomForResponses();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        if (!queue.isEmpty()) {
            context.reportError("The webhook stopped with " + queue.size() + " more events not sent."
                    + (context.journalId().isPresent() ? " The journal has them." : ""));
        }
    }

    /**
     * Once the queue is full too, the rules that take the responses may be the very ones that wait for room in it. So a
     * request then goes out now and then.
     */
    private void awaitRoomForResponses() {
        int pollsWhileFull = 0;
        while (responses != null && responses.isFull() && !stopping && pollsWhileFull < POLLS_WHILE_FULL) {
            pollsWhileFull += queue.remainingCapacity() == 0 ? 1 : 0;
            giveUp.sleep(TimeUnit.MILLISECONDS.toNanos(POLL_MS));
        }
    }

    private void deliver(Endpoint endpoint, Payload payload, List<Queued> queued) throws InterruptedException {
        List<Row> events = queued.stream().map(Queued::event).toList();
        long last = queued.getLast().sequence();
        byte[] body = {};
        try {
            body = payload.of(events);
            Body response =
                    endpoint.post(payload.contentType(), body, queued.getFirst().sequence(), last);
            settled.set(last);
            if (responses != null) {
                responses.emit(response, events);
            }
        } catch (IOException | FormatException | IllegalArgumentException e) {
            if (!giveUp.isRaised()) {
                settled.set(last);
            }
            String reason = (events.size() == 1 ? "An event was" : events.size() + " events were") + " not delivered: "
                    + e.getMessage();
            if (responses == null) {
                context.reportError(reason);
            } else {
                responses.reject(endpoint.name(), body, reason);
            }
        }
    }

    /** Goes on sending for as long as one time-out, and then reports what is left. */
    @Override
    public void stop() throws IOException {
        stopping = true;
        try {
            if (sender != null) {
                sender.join(context.settings().duration("timeout"));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        giveUp.raise();
        StopSignal.join(sender);
        if (responses != null) {
            responses.stop();
        }
    }
}
