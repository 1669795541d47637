package dev.weir.network;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Await;
import dev.weir.journal.SimulatedDisk;
import dev.weir.streams.Entries;
import dev.weir.streams.EventStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A recorded channel of a durable application. The journal and the stream have a disk each, so either may be ahead. */
class DurableStreamTest {
    private static final String NETWORK = DurableTestBase.HEADER + TestNetwork.FEED + """
            processor rules: "rules.epl"
            channel out(stream = %s)
            feed -> rules -> out
            """;
    private static final String COUNT = "select count(*) as nth from Tick;";

    @TempDir
    Path folder;

    private SimulatedDisk journalDisk = new SimulatedDisk();
    private SimulatedDisk streamsDisk = new SimulatedDisk();
    private TestNetwork network;

    @BeforeEach
    void deploy() {
        network = new TestNetwork(folder, streamsDisk);
        network.archive = new TestArchive(journalDisk, Path.of("/test"));
        network.deploy(NETWORK.formatted("counts"), COUNT);
    }

    @AfterEach
    void stop() {
        network.close();
    }

    private void losePower(Random random) {
        streamsDisk = streamsDisk.powerLoss(random);
        journalDisk = journalDisk.powerLoss(random);
        network.close();
        TestArchive archive = network.archive.on(journalDisk);
        network = new TestNetwork(folder, streamsDisk);
        network.archive = archive;
        network.recover();
    }

    private void assertHolds(String name, long first, long last) throws IOException {
        EventStream stream = network.streams.named(name);
        Await.until(() -> stream.settledEnd() > last - first);
        List<String> events = new ArrayList<>();
        try (Entries entries = stream.read(0, stream.end())) {
            while (entries.next()) {
                events.add(entries.data());
            }
        }
        assertThat(events)
                .isEqualTo(LongStream.rangeClosed(first, last)
                        .mapToObj("{\"nth\":%d}"::formatted)
                        .toList());
    }

    @Test
    void everyEventIsRecordedOnceThroughLossesOfPower() throws IOException {
        Random random = new Random(9);
        long sent = 0;
        for (int round = 0; round < 12; round++) {
            // From some point on the stream's disk takes nothing, so what follows is owed to it after the crash.
            streamsDisk.failAfter(random.nextInt(8));
            int count = 1 + random.nextInt(100);
            network.send(new long[count]);
            sent += count;
            losePower(random);
            assertHolds("counts", 1, sent);
        }
    }

    @Test
    void aFullDiskHoldsTheChannelUpAndLosesNothing() throws IOException {
        streamsDisk.capacity(streamsDisk.usedBytes());
        network.send(1);
        Await.until(() -> network.streams.named("counts").status().failure() != null);
        CompletableFuture<?> sending = CompletableFuture.runAsync(() -> network.send(2, 3));
        Await.until(() -> network.status().journal().sequences().containsValue(3L));

        streamsDisk.capacity(Long.MAX_VALUE);
        sending.join();
        assertHolds("counts", 1, 3);
        assertThat(network.node("out").dropped()).isZero();
    }

    @Test
    void aChannelThatIsGivenAnotherStreamGoesOnThere() throws IOException {
        network.send(1, 2);
        network.deploy(NETWORK.formatted("later"), COUNT);
        network.send(3);
        losePower(new Random(1));
        network.send(4);
        assertHolds("later", 3, 4);
        network.deploy(NETWORK.formatted("counts"), COUNT);
        assertHolds("counts", 1, 2);
    }
}
