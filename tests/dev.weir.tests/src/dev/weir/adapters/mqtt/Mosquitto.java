package dev.weir.adapters.mqtt;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.Ports;
import dev.weir.adapters.support.Certificates;
import dev.weir.adapters.support.PeerProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.paho.client.mqttv3.MqttClient;
import org.eclipse.paho.client.mqttv3.MqttConnectOptions;
import org.eclipse.paho.client.mqttv3.MqttException;
import org.eclipse.paho.client.mqttv3.persist.MemoryPersistence;

/** A real Mosquitto on loopback. Its sessions and queued messages are there again after a stop and a start. */
public final class Mosquitto implements AutoCloseable {
    /** For the listener at {@link #securePort()}. */
    public static final String USER = "weir";

    public static final String PASSWORD = "mqtt-secret";

    private static final String CONFIGURATION = """
            user %1$s
            per_listener_settings true
            persistence true
            persistence_location %2$s/
            max_queued_messages 1000000
            set_tcp_nodelay true
            log_dest stderr
            log_type error
            log_type notice
            log_type information
            log_type subscribe

            listener %3$d 127.0.0.1
            allow_anonymous true

            listener %4$d 127.0.0.1
            certfile %2$s/trust.pem
            keyfile %2$s/key.pem
            password_file %2$s/passwords

            listener %5$d 127.0.0.1
            certfile %2$s/trust.pem
            keyfile %2$s/key.pem
            cafile %2$s/trust.pem
            require_certificate true
            use_identity_as_username true
            """;

    private final int port = Ports.free();
    private final int securePort = Ports.free();
    private final int certificatePort = Ports.free();
    private final List<MqttClient> clients = new CopyOnWriteArrayList<>();
    private final PeerProcess process;

    /** Starts it, with its files in a new folder inside the given one. */
    public Mosquitto(Path parent) throws Exception {
        Path folder = Files.createDirectories(parent.resolve("mosquitto"));
        new Certificates(folder);
        new ProcessBuilder("mosquitto_passwd", "-b", "-c", folder + "/passwords", USER, PASSWORD)
                .start()
                .waitFor();
        Path configuration = Files.writeString(
                folder.resolve("mosquitto.conf"),
                CONFIGURATION.formatted(System.getProperty("user.name"), folder, port, securePort, certificatePort));
        // Debian puts it where only root's path looks.
        String program = Files.isExecutable(Path.of("/usr/sbin/mosquitto")) ? "/usr/sbin/mosquitto" : "mosquitto";
        process = new PeerProcess(List.of(program, "-c", configuration.toString()), folder.resolve("log"), " running");
        start();
    }

    /** The listener without TLS, which is open to all. */
    public int port() {
        return port;
    }

    /** The listener that has the {@link Certificates} and demands a log-in. */
    public int securePort() {
        return securePort;
    }

    /** The listener that has the {@link Certificates} and demands them of its clients too. */
    public int certificatePort() {
        return certificatePort;
    }

    public void start() throws IOException {
        process.start();
    }

    public void stop() {
        process.stop();
    }

    /** What it has printed since its last start, which includes a line for each subscription. */
    public String log() {
        return process.log();
    }

    /** Publishes at QoS 1, and returns once the broker has each message. */
    public void publish(String topic, String... payloads) throws MqttException {
        MqttClient client = connect(MqttClient.generateClientId(), true);
        for (String payload : payloads) {
            client.publish(topic, payload.getBytes(UTF_8), 1, false);
        }
        disconnect(client);
    }

    /** Subscribes at QoS 1, and returns a list that grows by {@code topic payload} for each message. */
    public List<String> subscribe(String filter) throws MqttException {
        List<String> messages = new CopyOnWriteArrayList<>();
        connect(MqttClient.generateClientId(), false)
                .subscribe(
                        filter,
                        1,
                        (topic, message) -> messages.add(topic + " " + new String(message.getPayload(), UTF_8)));
        return messages;
    }

    private MqttClient connect(String id, boolean clean) throws MqttException {
        MqttClient client = new MqttClient("tcp://127.0.0.1:" + port, id, new MemoryPersistence());
        MqttConnectOptions options = new MqttConnectOptions();
        options.setCleanSession(clean);
        options.setAutomaticReconnect(!clean);
        options.setMaxReconnectDelay(1_000);
        options.setMaxInflight(1_000);
        client.connect(options);
        clients.add(client);
        return client;
    }

    private void disconnect(MqttClient client) throws MqttException {
        clients.remove(client);
        client.disconnectForcibly(1, 1, false);
        client.close(true);
    }

    @Override
    public void close() throws MqttException {
        try {
            for (MqttClient client : clients) {
                disconnect(client);
            }
        } finally {
            process.kill();
        }
    }
}
