package dev.weir.adapters.mqtt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.weir.adapters.support.MessageEncoder;
import dev.weir.adapters.support.Numbering;
import dev.weir.adapters.support.Outage;
import dev.weir.adapters.support.Outbox;
import dev.weir.adapters.support.StopSignal;
import dev.weir.api.Property;
import dev.weir.api.Row;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.OutputAdapter;
import dev.weir.formats.write.CsvText;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Publishes each event as a message. */
public final class MqttOutput implements OutputAdapter {
    private final StopSignal stop = new StopSignal();
    private @Nullable Publisher publisher;
    private @Nullable Outbox<Publisher.Message> outbox;
    private @Nullable TopicPattern topic;
    private @Nullable Numbering numbering;
    private @Nullable MessageEncoder encoder;
    private boolean csv;

    public MqttOutput() {}

    @Override
    public void start(AdapterContext context) throws IOException {
        List<String> topics = context.settings().list("topic");
        topic = topics.size() == 1 ? new TopicPattern(topics.getFirst(), context.receivedTypes()) : null;
        if (topic == null || topic.hasWildcard()) {
            throw new IOException("an output has one topic, without + or #. A level such as {machine} can vary it.");
        }
        String format = context.settings().text("format");
        csv = format.equals("csv");
        numbering = new Numbering(context);
        encoder = new MessageEncoder(format, numbering.types());
        publisher = new Publisher(context);
        context.describe("not yet connected to " + publisher.address());
        String status = "publishing to " + topics.getFirst() + " at " + publisher.address();
        outbox = new Outbox<>(context, publisher, stop, new Outage(context, stop, status));
    }

    @Override
    public void write(Row event, long sequence) throws IOException {
        write(requireNonNull(numbering).number(event, sequence));
    }

    @Override
    public void write(Row event) throws IOException {
        TopicPattern pattern = requireNonNull(topic);
        byte[] payload = csv ? csvRow(event, pattern) : requireNonNull(encoder).encode(event);
        requireNonNull(outbox).add(new Publisher.Message(pattern.topicOf(event), payload), payload.length);
    }

    /** As for an input, a row holds the properties that the topic does not. */
    private static byte[] csvRow(Row event, TopicPattern pattern) {
        List<String> columns = event.type().properties().stream()
                .map(Property::name)
                .filter(name -> !pattern.names(name))
                .toList();
        return CsvText.line(event, columns).getBytes(UTF_8);
    }

    @Override
    public void flush() throws IOException {
        requireNonNull(outbox).flush();
    }

    @Override
    public void stop() {
        stop.raise();
        if (publisher != null) {
            publisher.close();
        }
    }
}
