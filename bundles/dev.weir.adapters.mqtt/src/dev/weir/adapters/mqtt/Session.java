package dev.weir.adapters.mqtt;

import dev.weir.adapters.support.Intake;
import dev.weir.adapters.support.Messages;
import dev.weir.adapters.support.StopSignal;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.formats.FormatException;
import dev.weir.formats.Limits;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.eclipse.paho.client.mqttv3.IMqttDeliveryToken;
import org.eclipse.paho.client.mqttv3.IMqttToken;
import org.eclipse.paho.client.mqttv3.MqttAsyncClient;
import org.eclipse.paho.client.mqttv3.MqttCallback;
import org.eclipse.paho.client.mqttv3.MqttException;
import org.eclipse.paho.client.mqttv3.MqttMessage;
import org.jspecify.annotations.Nullable;

/**
 * One connection of an input. The client's thread queues messages, and the adapter's sends them on in batches and
 * acknowledges them in order. A full queue stops the client from reading.
 */
final class Session implements MqttCallback, AutoCloseable {
    private static final int CAPACITY = 1024;
    private static final int MAX_QUEUED_BYTES = 2 * Limits.MAX_EVENT_SIZE;
    private static final int MAX_BATCH = 64;
    private static final int REFUSED = 0x80;
    private static final long POLL_MS = 50;
    private static final long LAST_RECEIPTS_MS = 3_000;

    private record Arrival(String topic, MqttMessage message, long readNs) {
        int weight() {
            return Math.clamp(message.getPayload().length, MAX_QUEUED_BYTES / CAPACITY, MAX_QUEUED_BYTES);
        }
    }

    private final AdapterContext context;
    private final MqttAsyncClient client;
    private final List<Route> routes;
    private final List<Messages> decoders;
    private final Intake intake;
    private final BlockingQueue<Arrival> arrivals = new LinkedBlockingQueue<>();
    private final Semaphore room = new Semaphore(MAX_QUEUED_BYTES);

    /** Completes once all batches so far are acknowledged. After a failure, no later one is. */
    private CompletableFuture<Void> acknowledged = CompletableFuture.completedFuture(null);

    private volatile @Nullable Throwable failure;
    private volatile boolean closed;

    Session(AdapterContext context, MqttAsyncClient client, List<Route> routes, Intake intake) {
        String format = context.settings().text("format");
        this.context = context;
        this.client = client;
        this.routes = routes;
        this.decoders =
                routes.stream().map(route -> route.decoder(format, intake)).toList();
        this.intake = intake;
    }

    /** Returns whether the broker still had the session. */
    boolean connect(Connector connector) throws MqttException {
        client.setManualAcks(true);
        client.setCallback(this);
        return connector.connect(client);
    }

    void unsubscribe(List<String> filters) throws MqttException, IOException {
        if (!filters.isEmpty()) {
            await(client.unsubscribe(filters.toArray(String[]::new)));
        }
    }

    void subscribe(List<String> filters, int qos) throws MqttException, IOException {
        int[] wanted = new int[filters.size()];
        Arrays.fill(wanted, qos);
        int[] granted =
                await(client.subscribe(filters.toArray(String[]::new), wanted)).getGrantedQos();
        for (int i = 0; i < granted.length; i++) {
            if (granted[i] == REFUSED) {
                throw new IOException("it refuses a subscription to " + filters.get(i));
            }
        }
    }

    /** What the session had queued comes before an answer, and may be more than there is room for. */
    private IMqttToken await(IMqttToken token) throws MqttException, IOException {
        while (!token.isComplete() && token.getException() == null && failure == null && client.isConnected()) {
            receive();
        }
        return Connector.await(token);
    }

    /** @throws IOException if the connection is lost first, or the application has turned messages away */
    void receiveUntil(StopSignal stop) throws IOException {
        while (!stop.isRaised()) {
            Throwable cause = failure;
            if (cause != null && arrivals.isEmpty()) {
                throw new IOException(cause);
            } else if (acknowledged.isCompletedExceptionally()) {
                throw new IOException(acknowledged.exceptionNow());
            }
            receive();
        }
    }

    private void receive() throws InterruptedIOException {
        List<Arrival> batch = new ArrayList<>();
        try {
            Arrival first = arrivals.poll(POLL_MS, TimeUnit.MILLISECONDS);
            if (first == null) {
                return;
            }
            batch.add(first);
        } catch (InterruptedException e) {
            throw new InterruptedIOException("interrupted");
        }
        arrivals.drainTo(batch, MAX_BATCH - 1);
        intake.begin(batch.getFirst().readNs());
        batch.forEach(this::send);
        acknowledged = acknowledged.runAfterBoth(intake.receipt().processed(), () -> batch.forEach(this::acknowledge));
    }

    private void send(Arrival arrival) {
        String[] levels = arrival.topic().split("/", -1);
        for (int i = 0; i < routes.size(); i++) {
            if (routes.get(i).topic().matches(levels)) {
                decoders.get(i)
                        .send(arrival.message().getPayload(), routes.get(i).envelope(arrival.topic(), levels));
                return;
            }
        }
        context.reportError("A message on " + FormatException.quote(arrival.topic())
                + " was ignored: it is from an earlier subscription of this session, and fits no 'topic'.");
    }

    private void acknowledge(Arrival arrival) {
        room.release(arrival.weight());
        try {
            client.messageArrivedComplete(
                    arrival.message().getId(), arrival.message().getQos());
        } catch (MqttException e) {
            failure = e;
        }
    }

    @Override
    public void messageArrived(String topic, MqttMessage message) throws InterruptedException {
        Arrival arrival = new Arrival(topic, message, System.nanoTime());
        while (!closed) {
            if (room.tryAcquire(arrival.weight(), POLL_MS, TimeUnit.MILLISECONDS)) {
                arrivals.add(arrival);
                return;
            }
        }
    }

    @Override
    public void connectionLost(Throwable cause) {
        failure = cause;
    }

    @Override
    public void deliveryComplete(IMqttDeliveryToken token) {}

    @Override
    public void close() {
        closed = true;
        acknowledged
                .handle((result, turnedAway) -> true)
                .completeOnTimeout(false, LAST_RECEIPTS_MS, TimeUnit.MILLISECONDS)
                .join();
        Connector.close(client, context);
    }
}
