package dev.weir.network;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.weir.Await;
import dev.weir.journal.DiskFile;
import dev.weir.journal.SimulatedDisk;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A durable application on a disk that loses power, is damaged and fills up, at places that a seed picks. */
class DurableFaultsTest extends DurableTestBase {
    private static final String OFTEN = STRAIGHT.replace("1 day", "1 ms");
    private static final String SEEN = "@Name('seen') select n, sum(n) as total from Tick;\n";

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("weir.seeds", 12));
    }

    private void assertDelivered(Collection<Long> acknowledged) {
        List<Long> numbers = delivered("n");
        assertThat(numbers).containsAll(acknowledged).doesNotHaveDuplicates().isSorted();
        assertThat(delivered("total").getLast())
                .isEqualTo(numbers.stream().mapToLong(n -> n).sum());
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aLossOfPowerAtAnyWriteLosesNothingAcknowledged(int seed) {
        Random random = new Random(seed);
        Release release = network.compile(OFTEN, SEEN);
        network.deploy(release);
        List<Long> acknowledged = new ArrayList<>();
        long n = 0;
        for (int run = 0; run < 4; run++) {
            disk.failAfter(random.nextInt(120));
            try {
                while (true) {
                    network.send(++n);
                    acknowledged.add(n);
                    if (random.nextInt(10) == 0) {
                        network.deploy(network.releaseOf(release.plan()));
                    }
                }
            } catch (JournalException expected) {
                end(running -> running.powerLoss(random));
            }
            network.recover();
        }
        network.send(++n);
        assertDelivered(acknowledged);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void damageIsMadeUpForOrNamedAndNeverSkipped(int seed) {
        Random random = new Random(seed);
        network.deploy(STRAIGHT, SEEN);
        for (long n = 1; n <= 6; n++) {
            network.send(n);
            if (n % 2 == 0) {
                restart();
            }
        }
        network.send(7);
        end(SimulatedDisk::kill);
        List<Path> files = seed % 2 == 0 ? files(".journal") : files(".snapshot");
        Path file = files.getLast();
        int offset = random.nextInt(disk.bytes(file).length);
        if (seed % 4 < 2) {
            disk.flip(file, offset);
        } else {
            disk.cut(file, offset);
        }
        String place = file + " is damaged at offset ";
        if (seed % 2 == 0) {
            byte[] before = disk.bytes(file);
            assertThatThrownBy(network::recover).hasMessageContaining(place);
            assertThat(disk.bytes(file)).isEqualTo(before);
        } else {
            network.recover();
            network.send(8);
            assertThat(warnings()).contains(place);
            assertDelivered(LongStream.rangeClosed(1, 8).boxed().toList());
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aFullDiskRefusesEventsAndLosesNone(int seed) {
        Random random = new Random(seed);
        network.deploy(OFTEN, SEEN);
        disk.capacity(disk.usedBytes() + random.nextInt(6_000));
        List<Long> acknowledged = new ArrayList<>();
        Throwable refusal = catchThrowable(() -> {
            for (long n = 1; ; n++) {
                network.send(n);
                acknowledged.add(n);
            }
        });
        assertThat(refusal).isInstanceOf(JournalException.class).hasMessageContaining("No space left on device");
        if (seed % 2 == 0) {
            end(running -> running.powerLoss(random));
            network.recover();
        } else {
            disk.capacity(Long.MAX_VALUE);
            Await.until(() -> journal().refusal() == null);
        }
        network.send(1_000);
        acknowledged.add(1_000L);
        assertDelivered(acknowledged);
        assertThat(delivered("n")).as("a refused event has no effect").isEqualTo(acknowledged);
    }

    @Test
    void aFullDiskHoldsBackASourceThatCannotRefuse() throws IOException {
        network.deploy(STRAIGHT, SEEN);
        disk.capacity(disk.usedBytes());
        try (Socket socket = network.connect()) {
            TestNetwork.write(socket, 1, 2);
            Await.until(() -> journal().refusal() != null);
            assertThat(delivered).isEmpty();
            assertThatThrownBy(() -> network.deploy(STRAIGHT, SEEN)).hasMessageContaining("free some space");
            disk.capacity(Long.MAX_VALUE);
            Await.equal(delivered::size, 2);
        }
        assertDelivered(List.of(1L, 2L));
    }

    @Test
    void aFullDiskRefusesAllOfAPost() throws Exception {
        network.deploy(STRAIGHT.replace("tcp(", "http("), SEEN);
        disk.capacity(disk.usedBytes() + 2_000);
        HttpRequest request = HttpRequest.newBuilder(
                        URI.create("http://127.0.0.1:" + TestNetwork.portOf(network.node("feed"))))
                .POST(HttpRequest.BodyPublishers.ofString("{\"n\":1}\n".repeat(1_000)))
                .build();
        try (HttpClient http = HttpClient.newHttpClient()) {
            HttpResponse<String> refusal = http.send(request, HttpResponse.BodyHandlers.ofString());
            assertThat(refusal.statusCode()).isEqualTo(503);
            assertThat(refusal.body()).contains("No space left on device");
            disk.capacity(Long.MAX_VALUE);
            Await.until(() -> journal().refusal() == null);
            assertThat(http.send(request, HttpResponse.BodyHandlers.ofString()).statusCode())
                    .isEqualTo(200);
        }
        assertThat(delivered).hasSize(1_000);
    }

    @Test
    void aTornTailIsTrimmedAndSaidToBe() throws IOException {
        network.deploy(STRAIGHT, SEEN);
        network.send(1);
        end(running -> running);
        try (DiskFile segment = disk.edit(files(".journal").getLast())) {
            segment.write(UTF_8.encode("torn"), segment.size());
        }
        network.recover();
        network.send(2);
        assertThat(warnings()).contains("4 bytes of an unfinished write");
        assertDelivered(List.of(1L, 2L));
    }

    @Test
    void retentionKeepsWhatARecoveryNeedsAndNoMore() {
        network.deploy(STRAIGHT.replace("1 day", "1 ms, keepAtMost = 4 KB"), SEEN);
        AtomicLong n = new AtomicLong();
        Await.until(() -> {
            network.send(n.incrementAndGet());
            return journal().firstRecord() > 0;
        });
        crash();
        network.send(n.incrementAndGet());
        assertDelivered(LongStream.rangeClosed(1, n.get()).boxed().toList());

        end(running -> running);
        files(".snapshot").forEach(snapshot -> disk.cut(snapshot, 40));
        assertThatThrownBy(network::recover)
                .hasMessageContainingAll("is damaged at offset", "No snapshot reaches record");
    }

    @Test
    void stateThatCannotBeSavedIsReportedAndRecoveredFromTheJournal() {
        network.deploy(OFTEN, """
                insert into Held select n, Functions.opaque(key) as text from Tick;
                select a.n + b.n as n from pattern [a=Held -> b=Held];
                """);
        network.send(1);
        Await.until(() ->
                warnings().contains("No snapshot can be taken") && warnings().contains("StringBuilder"));
        crash();
        network.send(2);
        assertThat(delivered("n")).containsExactly(3L);
    }
}
