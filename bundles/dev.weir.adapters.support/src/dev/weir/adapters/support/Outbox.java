package dev.weir.adapters.support;

import dev.weir.api.adapter.AdapterContext;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * The messages that a broker has yet to acknowledge. They are sent as they come, and {@link #flush} waits for all of
 * them, through any number of reconnections. So a batch is over, and its source may acknowledge it, only once the
 * broker has what it caused. For the writing thread.
 */
public final class Outbox<M> {
    public static final int MAX_MESSAGES = 2_000;

    private static final int MAX_BYTES = 8 << 20;
    private static final long POLL_MS = 100;
    private static final long SILENCE_NS = TimeUnit.SECONDS.toNanos(3);

    /** The client of a broker. */
    public interface Broker<M> {
        String address();

        /**
         * Sends, and connects first if there has been no connection since {@link #disconnect}.
         *
         * @return the acknowledgement. If it fails, all that is unacknowledged is sent again on a new connection
         * @throws IOException if the message was not sent, and is to be offered again after a pause
         */
        Future<?> send(M message) throws IOException;

        /** Says that no more comes until all is acknowledged, for a client that waits to fill its requests. */
        default void hurry() {}

        /** Whether this failure of an acknowledgement would come again whenever the same message was sent. */
        boolean isRefusal(Throwable failure);

        void disconnect();

        /** Disconnects for good. Any thread may call it. */
        void close();
    }

    private final AdapterContext context;
    private final Broker<M> broker;
    private final StopSignal stop;
    private final Outage outage;
    private final Deque<Sent<M>> sent = new ArrayDeque<>();
    private final Deque<M> unsent = new ArrayDeque<>();
    private int bytes;

    private record Sent<M>(M message, Future<?> acknowledgement) {}

    Outbox(AdapterContext context, Broker<M> broker, StopSignal stop, Outage outage) {
        this.context = context;
        this.broker = broker;
        this.stop = stop;
        this.outage = outage;
    }

    void add(M message, int size) throws IOException {
        unsent.add(message);
        bytes += size;
        sendAll();
        if (sent.size() >= MAX_MESSAGES || bytes >= MAX_BYTES) {
            flush();
        }
    }

    /** @throws IOException only if the adapter stops first */
    void flush() throws IOException {
        if (!sent.isEmpty()) {
            broker.hurry();
        }
        while (!sent.isEmpty()) {
            Throwable failure = await(sent.getFirst().acknowledgement());
            if (failure == null) {
                sent.removeFirst();
                outage.end();
            } else if (broker.isRefusal(failure)) {
                sent.removeFirst();
                context.reportError(broker.address() + " refused an event: " + Outage.reason(failure));
            } else {
                broker.disconnect();
                while (!sent.isEmpty()) {
                    unsent.addFirst(sent.removeLast().message());
                }
                pause(failure);
                sendAll();
            }
        }
        bytes = 0;
    }

    private void sendAll() throws IOException {
        while (!unsent.isEmpty()) {
            if (stop.isRaised()) {
                throw giveUp();
            }
            try {
                sent.add(new Sent<>(unsent.getFirst(), broker.send(unsent.getFirst())));
                unsent.removeFirst();
            } catch (IOException e) {
                pause(e);
            }
        }
    }

    private void pause(Throwable failure) throws IOException {
        if (!outage.pause(Outage.cannotReach(broker.address(), failure))) {
            throw giveUp();
        }
    }

    private @Nullable Throwable await(Future<?> acknowledgement) throws IOException {
        long startNs = System.nanoTime();
        while (true) {
            try {
                acknowledgement.get(POLL_MS, TimeUnit.MILLISECONDS);
                return null;
            } catch (ExecutionException e) {
                return Objects.requireNonNullElse(e.getCause(), e);
            } catch (TimeoutException e) {
                if (stop.isRaised()) {
                    throw giveUp();
                } else if (System.nanoTime() - startNs > SILENCE_NS) {
                    outage.note("cannot reach " + broker.address() + " (it acknowledges nothing)");
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw giveUp();
            }
        }
    }

    private IOException giveUp() {
        int count = sent.size() + unsent.size();
        sent.clear();
        unsent.clear();
        return new IOException("Stopped with " + count + " events unacknowledged"
                + outage.trouble().map(trouble -> ": " + trouble).orElse("") + ".");
    }
}
