package dev.weir.adapters.mqtt;

import dev.weir.adapters.support.Outage;
import dev.weir.adapters.support.Outbox;
import dev.weir.adapters.support.Tls;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.Settings;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.eclipse.paho.client.mqttv3.IMqttToken;
import org.eclipse.paho.client.mqttv3.MqttAsyncClient;
import org.eclipse.paho.client.mqttv3.MqttConnectOptions;
import org.eclipse.paho.client.mqttv3.MqttException;
import org.eclipse.paho.client.mqttv3.persist.MemoryPersistence;

/**
 * Connects to the broker of an adapter's settings. Each connection has a client of its own, so that nothing of one can
 * leak into the next: the adapters keep track of what is unacknowledged themselves.
 */
final class Connector {
    private static final int TIMEOUT_S = 5;
    private static final int KEEP_ALIVE_S = 20;
    private static final long DISCONNECT_MS = 500;

    private final String address;
    private final String url;
    private final MqttConnectOptions options = new MqttConnectOptions();

    /** @param keepSession whether the broker is to queue messages while this client is away */
    Connector(AdapterContext context, boolean keepSession) throws IOException {
        Settings settings = context.settings();
        boolean tls = Tls.isWantedByClient(settings);
        String host = settings.text("host");
        int port = settings.has("port") ? settings.integer("port", 1, 65_535) : tls ? 8883 : 1883;
        if (!host.matches("[\\w.-]+|[\\p{XDigit}:.]+")) {
            throw new IOException("'host' must be a name or an address alone. Give 'port' and 'tls' separately.");
        }
        address = (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
        url = (tls ? "ssl://" : "tcp://") + address;
        options.setMqttVersion(MqttConnectOptions.MQTT_VERSION_3_1_1);
        options.setCleanSession(!keepSession);
        options.setConnectionTimeout(TIMEOUT_S);
        options.setKeepAliveInterval(KEEP_ALIVE_S);
        // The client counts a message as in flight for a moment after its acknowledgement.
        options.setMaxInflight(2 * Outbox.MAX_MESSAGES);
        if (tls) {
            options.setSocketFactory(Tls.context(context).getSocketFactory());
        }
        if (settings.has("password") && !settings.has("user")) {
            throw new IOException("a 'password' needs a 'user'.");
        }
        if (settings.has("user")) {
            options.setUserName(settings.text("user"));
        }
        if (settings.has("password")) {
            options.setPassword(settings.text("password").toCharArray());
        }
    }

    String address() {
        return address;
    }

    MqttAsyncClient newClient(String id) throws MqttException {
        return new MqttAsyncClient(url, id, new MemoryPersistence());
    }

    /** Returns whether the broker still had the client's session. */
    boolean connect(MqttAsyncClient client) throws MqttException {
        return await(client.connect(options)).getSessionPresent();
    }

    static IMqttToken await(IMqttToken token) throws MqttException {
        token.waitForCompletion(TimeUnit.SECONDS.toMillis(2L * TIMEOUT_S));
        return token;
    }

    /** Sends what is queued, such as acknowledgements, if the connection still stands, and ends the client's threads. */
    static void close(MqttAsyncClient client, AdapterContext context) {
        try {
            try {
                client.disconnect(0).waitForCompletion(DISCONNECT_MS);
            } catch (MqttException alreadyBroken) {
                client.disconnectForcibly(0, 1, false);
            }
            client.close(true);
        } catch (MqttException e) {
            context.reportError("Cannot close a connection: " + Outage.reason(e));
        }
    }
}
