package dev.weir.adapters.kafka;

import dev.weir.adapters.support.Outage;
import dev.weir.adapters.support.Tls;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.Settings;
import dev.weir.formats.Limits;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.KafkaException;

/** The properties of a Kafka client, from an adapter's settings. */
public final class ClientProperties {
    /** Room for the largest event, with its key and headers. */
    private static final int MAX_REQUEST_BYTES = Limits.MAX_EVENT_SIZE + (1 << 20);

    private ClientProperties() {}

    public static Map<String, Object> ofConsumer(AdapterContext context, String group) throws IOException {
        return of(
                context,
                Map.of(
                        "isolation.level",
                        "read_committed",
                        "allow.auto.create.topics",
                        false,
                        // A fetch that waits for quiet partitions holds up the next one, for a busy partition.
                        "fetch.max.wait.ms",
                        100,
                        // A server that has crashed holds its partitions for this long.
                        "session.timeout.ms",
                        10_000),
                Map.of(
                        "group.id",
                        group,
                        "enable.auto.commit",
                        false,
                        "auto.offset.reset",
                        context.settings().text("from").equals("end") ? "latest" : "earliest"));
    }

    public static Map<String, Object> ofProducer(AdapterContext context) throws IOException {
        return of(
                context,
                Map.of("linger.ms", 1, "batch.size", 1 << 16, "max.request.size", MAX_REQUEST_BYTES),
                Map.of(
                        "enable.idempotence",
                        true,
                        "acks",
                        "all",
                        "delivery.timeout.ms",
                        Integer.MAX_VALUE,
                        "max.block.ms",
                        3_000));
    }

    /** @param fixed what the adapter's guarantees rest on, and so the {@code client} setting may not change */
    private static Map<String, Object> of(
            AdapterContext context, Map<String, Object> defaults, Map<String, Object> fixed) throws IOException {
        // The client logs its whole configuration, and every attempt to connect. The adapter reports what matters.
        System.getProperties().putIfAbsent("org.slf4j.simpleLogger.log.org.apache.kafka", "off");
        Settings settings = context.settings();
        Map<String, Object> properties = new HashMap<>(defaults);
        properties.put("bootstrap.servers", settings.list("servers"));
        properties.put("enable.metrics.push", false);
        addSecurity(context, properties);
        for (String entry : settings.has("client") ? settings.list("client") : List.<String>of()) {
            String[] halves = entry.split("\\s*=\\s*", 2);
            if (halves.length < 2) {
                throw new IOException("each item of 'client' must be like \"compression.type=zstd\".");
            } else if (fixed.containsKey(halves[0])) {
                throw new IOException("'client' cannot set " + halves[0] + ", which the adapter sets itself.");
            }
            properties.put(halves[0], halves[1]);
        }
        properties.putAll(fixed);
        return properties;
    }

    private static void addSecurity(AdapterContext context, Map<String, Object> properties) throws IOException {
        Settings settings = context.settings();
        boolean tls = Tls.isWantedByClient(settings);
        properties.put("security.protocol", (settings.has("user") ? "SASL_" : "") + (tls ? "SSL" : "PLAINTEXT"));
        if (tls) {
            // Its messages about the files are clearer than the client's.
            Tls.context(context);
        }
        if (settings.has("trust")) {
            properties.put("ssl.truststore.type", "PEM");
            properties.put("ssl.truststore.location", Tls.file(context, "trust").toString());
        }
        if (settings.has("keyStore")) {
            properties.put("ssl.keystore.type", "PKCS12");
            properties.put(
                    "ssl.keystore.location", Tls.file(context, "keyStore").toString());
            properties.put(
                    "ssl.keystore.password", settings.has("keyStorePassword") ? settings.text("keyStorePassword") : "");
        }
        if (settings.has("user") != settings.has("password")) {
            throw new IOException("give both 'user' and 'password', or neither.");
        } else if (settings.has("user")) {
            String mechanism = settings.text("mechanism");
            properties.put("sasl.mechanism", mechanism);
            properties.put(
                    "sasl.jaas.config",
                    "org.apache.kafka.common.security.%s required username=%s password=%s;"
                            .formatted(
                                    mechanism.equals("PLAIN") ? "plain.PlainLoginModule" : "scram.ScramLoginModule",
                                    quote(settings.text("user")),
                                    quote(settings.text("password"))));
        }
    }

    private static String quote(String text) {
        return '"' + text.replaceAll("[\\\\\"]", "\\\\$0").replace("\n", "\\n").replace("\r", "\\r") + '"';
    }

    /** Whether a client could not be made only because no broker's name resolves yet, which may pass. */
    static boolean isUnknownHost(KafkaException failure) {
        return Outage.reason(failure).startsWith("No resolvable bootstrap urls");
    }
}
