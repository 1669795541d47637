package dev.weir.adapters;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.adapters.support.AdapterTestBase;
import dev.weir.network.TestNetwork;
import dev.weir.streams.Entries;
import dev.weir.streams.EventStream;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An output knows a statement's rows by the name that their connection gives them. */
class StatementOutputTest extends AdapterTestBase {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void rowsOfTheSameShapeAreToldApart(boolean durable) throws IOException {
        receive(
                network,
                "tcp(port = 0, format = binary) emits Low, High",
                "create schema Low(n long); create schema High(n long);");
        TestNetwork sender = application("sender");
        sender.deploy(
                (durable ? TestNetwork.DURABLE : "") + FEED + """
                processor rules: "rules.epl"
                channel rated(stream = rated)
                adapter out: tcp(port = %d, format = binary)
                feed -> rules -> rated -> out
                """.formatted(TestNetwork.portOf(network.node("in"))),
                "@Name('Low') select n from Tick(n < 5); @Name('High') select n from Tick(n >= 5);");

        sender.send(1, 9);

        assertThat(sender.status().faults()).isEmpty();
        assertThat(awaitEvents(network, 2)).containsExactly("Low{n=1}", "High{n=9}");
        EventStream stream = sender.streams.named("rated");
        try (Entries entries = stream.read(0, stream.settledEnd())) {
            assertThat(entries.next()).isTrue();
            assertThat(entries.type()).isEqualTo("Low");
        }
    }
}
