package dev.weir.streams;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.Await;
import dev.weir.Checkout;
import dev.weir.journal.Disk;
import dev.weir.journal.RefusedException;
import dev.weir.journal.Retention;
import dev.weir.journal.SimulatedDisk;
import dev.weir.project.TestFiles;
import dev.weir.streams.EventStream.Appended;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EventStreamTest {
    private static final Path FOLDER = Path.of("/streams/s");
    private static final StreamFile FILE = StreamFile.fresh(0, 0);
    private static final OptionalLong ANY = OptionalLong.empty();

    private final List<String> warnings = new CopyOnWriteArrayList<>();

    /** Writes the fixture for a new format, into the folder given. */
    public static void main(String[] args) throws IOException {
        try (Streams streams = new Streams(Disk.REAL, Path.of(args[0]), System.err::println)) {
            streams.append("orders", events(-1), ANY, null, 0);
            streams.delete("orders");
            streams.append("orders", events(1, 2), ANY, "early", 1_000);
            streams.named("orders").keep(new Retention(Long.MAX_VALUE, 1 << 30));
            streams.named("orders").record(events(3), "recorder", 7, 2_000);
            streams.tidy(2_000);
            streams.append("orders", events(4), ANY, "late", 3_000);
            streams.append("orders", events(5), ANY, null, 4_000);
        }
        Files.delete(Path.of(args[0], "orders/events/lock"));
    }

    private static EventBatch events(int... numbers) {
        EventBatch batch = new EventBatch();
        IntStream.of(numbers).forEach(n -> batch.add("T", ("{\"n\":" + n + "}").getBytes(UTF_8)));
        return batch;
    }

    private static List<Integer> numbersIn(EventStream stream) throws IOException {
        List<Integer> numbers = new ArrayList<>();
        try (Entries entries = stream.read(stream.first(), stream.end())) {
            while (entries.next()) {
                numbers.add(Integer.valueOf(entries.data().replaceAll("\\D", "")));
            }
        }
        return numbers;
    }

    private EventStream open(Disk disk) throws IOException {
        return new EventStream(disk, FOLDER, FILE.keeping(new Retention(Long.MAX_VALUE, 1 << 30)), warnings::add);
    }

    private static void abandon(EventStream stream) {
        try {
            stream.close();
        } catch (IOException diskIsGone) {
            assertThat(diskIsGone).isInstanceOf(RefusedException.class);
        }
    }

    @Test
    void aClientThatRepeatsItsRequestAfterEachLossOfPowerAppendsEverythingOnce() throws IOException {
        for (int seed = 0; seed < 30; seed++) {
            Random random = new Random(seed);
            SimulatedDisk disk = new SimulatedDisk();
            int done = 0;
            while (done < 20) {
                EventStream stream = open(disk);
                assertThat(stream.end()).as("seed %d", seed).isIn(2L * done, 2L * done + 2);
                disk.failAfter(random.nextInt(30));
                try {
                    for (; done < 20; done++) {
                        stream.append(events(2 * done, 2 * done + 1), OptionalLong.of(2 * done), "k" + done, 0);
                        if (random.nextInt(4) == 0) {
                            stream.tidy(0);
                        }
                    }
                } catch (IOException powerIsOff) {
                    assertThat(powerIsOff).hasMessageContaining("Input/output error");
                }
                disk = disk.powerLoss(random);
                abandon(stream);
            }
            EventStream stream = open(disk);
            assertThat(numbersIn(stream))
                    .as("seed %d", seed)
                    .isEqualTo(IntStream.range(0, 40).boxed().toList());
            stream.close();
        }
    }

    @Test
    void aFullDiskRefusesAppendsStillServesAndGoesOnWhenThereIsRoom() throws IOException {
        SimulatedDisk disk = new SimulatedDisk();
        EventStream stream = open(disk);
        stream.append(events(1), ANY, "a", 0);
        disk.capacity(disk.usedBytes());

        assertThatThrownBy(() -> stream.append(events(2), ANY, "b", 0)).isInstanceOf(RefusedException.class);
        assertThatThrownBy(() -> stream.append(events(3), ANY, "c", 0)).isInstanceOf(RefusedException.class);
        assertThat(stream.status().failure()).contains("free some space");
        assertThat(numbersIn(stream)).containsExactly(1);

        disk.capacity(Long.MAX_VALUE);
        assertThat(stream.append(events(2), ANY, "b", 0)).isEqualTo(new Appended(1, 1, true));
        assertThat(stream.append(events(3), ANY, "c", 0)).isEqualTo(new Appended(2, 1, false));
        assertThat(numbersIn(stream)).containsExactly(1, 2, 3);
        stream.close();
    }

    @Test
    void keysAndSequenceNumbersOutlastTheEventsThatRetentionRemoves() throws IOException {
        SimulatedDisk disk = new SimulatedDisk();
        EventStream stream = open(disk);
        stream.keep(new Retention(1, Long.MAX_VALUE));
        stream.append(events(1), ANY, "a", 0);
        stream.record(events(2), "recorder", 41, 0);
        stream.tidy(0);
        Await.equal(stream::first, 2L);
        stream.close();

        EventStream again = open(disk);
        assertThat(again.append(events(1), ANY, "a", 0)).isEqualTo(new Appended(0, 1, true));
        assertThat(again.lastSequence("recorder")).isEqualTo(41);
        again.close();
    }

    @Test
    void aDamagedLedgerIsReportedAndRebuilt() throws IOException {
        SimulatedDisk disk = new SimulatedDisk();
        EventStream stream = open(disk);
        stream.append(events(1), ANY, "a", 0);
        stream.tidy(0);
        stream.close();
        Path ledger = disk.list(FOLDER.resolve("ledger")).getFirst();
        disk.flip(ledger, 45);

        EventStream again = open(disk);
        assertThat(again.append(events(1), ANY, "a", 0).repeated()).isTrue();
        assertThat(warnings).singleElement().asString().startsWith(ledger + " is damaged at offset 32");
        again.close();
    }

    @Test
    void onlyTheLatestKeysAreRemembered() {
        Ledger ledger = new Ledger();
        IntStream.rangeClosed(0, Ledger.KEYS_KEPT)
                .forEach(i -> ledger.note(new Ledger.Line(new Mark(Mark.Kind.KEY, "k" + i, 0), i, 1)));
        Ledger restored = new Ledger();
        restored.restore(ledger.save());

        assertThat(restored.withKey("k0")).isNull();
        assertThat(restored.withKey("k1").first()).isEqualTo(1);
    }

    @Test
    void format1Opens(@TempDir Path root) throws IOException {
        TestFiles.copy(Checkout.resource("streams/format-1"), "**", root);
        try (Streams streams = new Streams(Disk.REAL, root, warnings::add)) {
            streams.restore();
            EventStream orders = streams.named("orders");
            assertThat(orders.first()).isEqualTo(1);
            assertThat(numbersIn(orders)).containsExactly(1, 2, 3, 4, 5);
            assertThat(orders.lastSequence("recorder")).isEqualTo(7);
            assertThat(orders.append(events(1, 2), ANY, "early", 0)).isEqualTo(new Appended(1, 2, true));
            assertThat(orders.append(events(4), ANY, "late", 0)).isEqualTo(new Appended(4, 1, true));
        }
        assertThat(warnings).isEmpty();
    }
}
