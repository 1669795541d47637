package dev.weir.adapters.kafka;

import dev.weir.adapters.support.Intake;
import dev.weir.adapters.support.Outage;
import dev.weir.adapters.support.StopSignal;
import dev.weir.api.adapter.Adapter;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.Settings;
import java.io.IOException;
import java.util.Map;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.jspecify.annotations.Nullable;

/** Reads topics as a member of a consumer group, on one thread. */
public final class KafkaInput implements Adapter {
    private final StopSignal stop = new StopSignal();
    private @Nullable Thread thread;

    public KafkaInput() {}

    @Override
    public void start(AdapterContext context) throws IOException {
        Settings settings = context.settings();
        RecordTypes types = RecordTypes.of(context);
        Topics.check(types.topics());
        String group =
                settings.has("group") ? settings.text("group") : "weir." + context.application() + "." + context.name();
        Map<String, Object> properties = ClientProperties.ofConsumer(context, group);
        String servers = String.join(", ", settings.list("servers"));
        try {
            // Refuses bad properties while the deployment can still fail. A consumer connects only when it is used.
            open(properties).close();
        } catch (KafkaException e) {
            if (!ClientProperties.isUnknownHost(e)) {
                throw new IOException(Outage.reason(e), e);
            }
        }
        context.describe("not yet connected to " + servers);
        Outage outage = new Outage(
                context, stop, "reading %s at %s as %s".formatted(String.join(", ", types.topics()), servers, group));
        thread = context.startThread("consumer", () -> {
            try (Intake intake = Intake.withOwnBatches(context)) {
                intake.awaitAdmission();
                Offsets offsets = new Offsets(context, group);
                while (!stop.isRaised()) {
                    try (KafkaConsumer<byte[], byte[]> consumer = open(properties)) {
                        new Member(context, consumer, types, intake, offsets, outage).readUntil(stop);
                    } catch (KafkaException e) {
                        outage.pause("cannot read from " + servers + " (" + Outage.reason(e) + ")");
                    }
                }
            }
        });
    }

    private static KafkaConsumer<byte[], byte[]> open(Map<String, Object> properties) {
        return new KafkaConsumer<>(properties, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    }

    @Override
    public void stop() throws IOException {
        stop.raise();
        StopSignal.join(thread);
    }
}
