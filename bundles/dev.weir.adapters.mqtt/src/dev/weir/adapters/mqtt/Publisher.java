package dev.weir.adapters.mqtt;

import dev.weir.adapters.support.Outbox;
import dev.weir.api.adapter.AdapterContext;
import java.io.IOException;
import java.util.HexFormat;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;
import org.eclipse.paho.client.mqttv3.IMqttActionListener;
import org.eclipse.paho.client.mqttv3.IMqttDeliveryToken;
import org.eclipse.paho.client.mqttv3.IMqttToken;
import org.eclipse.paho.client.mqttv3.MqttAsyncClient;
import org.eclipse.paho.client.mqttv3.MqttCallback;
import org.eclipse.paho.client.mqttv3.MqttException;
import org.eclipse.paho.client.mqttv3.MqttMessage;
import org.jspecify.annotations.Nullable;

/** An output's connection, made anew whenever it has broken. At QoS 0, a message counts as acknowledged once written. */
final class Publisher implements Outbox.Broker<Publisher.Message>, MqttCallback {
    record Message(String topic, byte[] payload) {}

    private final AdapterContext context;
    private final Connector connector;
    private final int qos;
    private final boolean retain;
    private final Set<CompletableFuture<Void>> due = ConcurrentHashMap.newKeySet();
    private @Nullable MqttAsyncClient client;
    private boolean closed;

    Publisher(AdapterContext context) throws IOException {
        this.context = context;
        this.connector = new Connector(context, false);
        this.qos = context.settings().integer("qos", 0, 1);
        this.retain = context.settings().isTrue("retain");
    }

    @Override
    public String address() {
        return connector.address();
    }

    @Override
    public synchronized Future<?> send(Message message) throws IOException {
        MqttAsyncClient connected = connected();
        CompletableFuture<Void> acknowledgement = new CompletableFuture<>();
        due.add(acknowledgement);
        acknowledgement.whenComplete((result, failure) -> due.remove(acknowledgement));
        try {
            connected.publish(message.topic(), message.payload(), qos, retain, null, new IMqttActionListener() {
                @Override
                public void onSuccess(IMqttToken token) {
                    acknowledgement.complete(null);
                }

                @Override
                public void onFailure(IMqttToken token, Throwable failure) {
                    acknowledgement.completeExceptionally(failure);
                }
            });
        } catch (MqttException | IllegalArgumentException e) {
            acknowledgement.completeExceptionally(e);
        }
        return acknowledgement;
    }

    private MqttAsyncClient connected() throws IOException {
        if (closed) {
            throw new IOException("the adapter has stopped");
        }
        try {
            if (client == null) {
                client = connector.newClient(clientId());
                client.setCallback(this);
                connector.connect(client);
            }
            return client;
        } catch (MqttException e) {
            disconnect();
            throw new IOException(e);
        }
    }

    private String clientId() {
        return context.settings().has("clientId")
                ? context.settings().text("clientId")
                : "weir"
                        + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
    }

    /** The client does not tell every message's listener. */
    @Override
    public void connectionLost(Throwable cause) {
        due.forEach(acknowledgement -> acknowledgement.completeExceptionally(cause));
    }

    @Override
    public void messageArrived(String topic, MqttMessage message) {}

    @Override
    public void deliveryComplete(IMqttDeliveryToken token) {}

    @Override
    public boolean isRefusal(Throwable failure) {
        return failure instanceof IllegalArgumentException;
    }

    @Override
    public synchronized void disconnect() {
        if (client != null) {
            Connector.close(client, context);
            client = null;
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        disconnect();
    }
}
