package dev.weir.adapters;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Await;
import dev.weir.adapters.kafka.KafkaBroker;
import dev.weir.adapters.support.AdapterTestBase;
import dev.weir.adapters.support.MessageEncoder;
import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.RowWriter;
import dev.weir.api.Scalar;
import dev.weir.engine.Rows;
import dev.weir.formats.Fuzzer;
import dev.weir.formats.binary.BinaryEncoder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded damage to good messages must never end an input. */
class DamagedMessagesTest extends AdapterTestBase {
    private static final long LAST = 4_711_000;
    private static final EventType TICK =
            EventType.of("Tick", new Property("key", Scalar.STRING), new Property("n", Scalar.LONG));
    private static final byte[] HEADER = new BinaryEncoder(List.of(TICK)).header();

    private static byte[] message(String format, long n) throws IOException {
        RowWriter tick = Rows.writer(TICK);
        tick.fill(Map.of("key", "a \"é\"", "n", n));
        byte[] message = new MessageEncoder(format, List.of(TICK)).encode(tick);
        return format.equals("json") && n % 2 == 1
                ? "[%1$s, %1$s]".formatted(new String(message, UTF_8)).getBytes(UTF_8)
                : message;
    }

    private void awaitLast() {
        Await.until(() -> network.column("n").contains(LAST));
        assertThat(network.node("in").errors()).isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "csv", "binary"})
    void aBrokersMessages(String format) throws Exception {
        KafkaBroker broker = KafkaBroker.shared();
        String topic = broker.newTopic("damaged", 1);
        try (KafkaProducer<byte[], byte[]> producer = new KafkaProducer<>(
                Map.of("bootstrap.servers", broker.servers()), new ByteArraySerializer(), new ByteArraySerializer())) {
            Fuzzer.run(
                    List.of(message(format, 1), message(format, 2)),
                    2_000,
                    damaged -> producer.send(new ProducerRecord<>(topic, damaged)));
            producer.send(new ProducerRecord<>(topic, message(format, LAST)));
        }

        String kafka = "kafka(servers = '%s', topic = '%2$s', group = '%2$s', format = %3$s) emits Tick";
        receive(network, kafka.formatted(broker.servers(), topic, format), "");

        awaitLast();
    }

    @Test
    void aPublishersStream() throws IOException {
        try (ServerSocket publisher = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            publisher.setSoTimeout(90_000);
            receive(network, "live(port = %d) emits Tick".formatted(publisher.getLocalPort()), "");
            Fuzzer.run(List.of(updates("RCXRC", 1)), 40, damaged -> serve(publisher, damaged));
            serve(publisher, updates("R", LAST));

            awaitLast();
        }
    }

    private static byte[] updates(String letters, long n) throws IOException {
        byte[] whole = message("binary", n);
        ByteArrayOutputStream updates = new ByteArrayOutputStream();
        for (byte letter : letters.getBytes(US_ASCII)) {
            updates.write(letter);
            updates.write(whole, HEADER.length, whole.length - HEADER.length);
        }
        return updates.toByteArray();
    }

    /** As docs/live.md has it: the answer, an empty snapshot, and then the updates. */
    private static void serve(ServerSocket publisher, byte[] updates) throws IOException {
        ByteArrayOutputStream stream = new ByteArrayOutputStream();
        stream.write("Y\0\1\0\3key".getBytes(US_ASCII));
        stream.write(HEADER);
        stream.write('S');
        stream.write(updates);
        try (Socket mirror = publisher.accept()) {
            stream.writeTo(mirror.getOutputStream());
            mirror.shutdownOutput();
            mirror.getInputStream().transferTo(OutputStream.nullOutputStream());
        }
    }
}
