package dev.weir.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Checkout;
import dev.weir.adapters.kafka.KafkaBroker;
import dev.weir.server.ServerTestBase;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.Test;

class UnshippedOrdersTest extends ServerTestBase {
    private static final Path SAMPLE = Checkout.sample("unshipped-orders");

    @Test
    void aBacklogInKafkaGivesTheAlertsThatTheReadmeShows() throws Exception {
        KafkaBroker broker = KafkaBroker.shared();
        for (String topic : List.of("orders", "shipments", "order-alerts")) {
            broker.createTopic(topic, 1, Map.of());
        }
        broker.send("orders", Files.readAllLines(SAMPLE.resolve("data/orders.jsonl")));
        broker.send("shipments", Files.readAllLines(SAMPLE.resolve("data/shipments.jsonl")));
        environment.put("KAFKA_SERVERS", broker.servers());

        client.deploy(SAMPLE);

        List<ConsumerRecord<String, String>> alerts = broker.read("order-alerts", 3);
        assertThat(alerts).extracting(ConsumerRecord::key).containsExactly("A-2", "A-3", "A-3");
        assertThat(alerts)
                .extracting(ConsumerRecord::value)
                .isEqualTo(Files.readAllLines(SAMPLE.resolve("README.md")).stream()
                        .filter(line -> line.startsWith("{"))
                        .toList());
    }
}
