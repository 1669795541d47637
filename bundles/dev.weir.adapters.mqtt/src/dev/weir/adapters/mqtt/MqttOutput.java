package dev.weir.adapters.mqtt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.weir.adapters.support.BrokerOutput;
import dev.weir.adapters.support.MessageEncoder;
import dev.weir.adapters.support.Numbering;
import dev.weir.api.Property;
import dev.weir.api.Row;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.formats.write.CsvText;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Publishes each event as a message. */
public final class MqttOutput extends BrokerOutput<Publisher.Message> {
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
        Publisher publisher = new Publisher(context);
        context.describe("not yet connected to " + publisher.address());
        open(context, publisher, "publishing to " + topics.getFirst() + " at " + publisher.address());
    }

    @Override
    public void write(Row event, long sequence) throws IOException {
        write(requireNonNull(numbering).number(event, sequence));
    }

    @Override
    public void write(Row event) throws IOException {
        TopicPattern pattern = requireNonNull(topic);
        byte[] payload = csv ? csvRow(event, pattern) : requireNonNull(encoder).encode(event);
        send(new Publisher.Message(pattern.topicOf(event), payload), payload.length);
    }

    /** As for an input, a row holds the properties that the topic does not. */
    private static byte[] csvRow(Row event, TopicPattern pattern) throws IOException {
        List<String> columns = event.type().properties().stream()
                .map(Property::name)
                .filter(name -> !pattern.names(name))
                .toList();
        return MessageEncoder.withinLimit(CsvText.line(event, columns).getBytes(UTF_8));
    }
}
