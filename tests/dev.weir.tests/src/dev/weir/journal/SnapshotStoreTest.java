package dev.weir.journal;

import static dev.weir.journal.Seeds.forEachSeed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SnapshotStoreTest {
    private static final Path FOLDER = Path.of("snapshots");

    @Test
    void aStoreKeepsItsNewestSnapshotsAndSurvivesOneThatFails(@TempDir Path folder) throws IOException {
        SnapshotStore store = new SnapshotStore(Disk.REAL, folder, 2);
        List<DamagedException> damage = new ArrayList<>();
        assertThat(store.newest(damage::add)).isEmpty();
        for (int number : new int[] {3, 20, 100}) {
            store.write(number, number * 10L, out -> out.write(number));
        }
        assertThatThrownBy(() -> store.write(200, 0, out -> {
                    throw new IOException("Unsaveable");
                }))
                .hasMessage("Unsaveable");
        assertThat(Disk.REAL.list(folder)).hasSize(2);
        assertThat(store.numbers()).containsExactly(20L, 100L);
        Snapshot snapshot = store.newestUpTo(99, damage::add).orElseThrow();
        assertThat(snapshot.timeMs()).isEqualTo(200);
        assertThat(snapshot.sizeBytes()).isEqualTo(1);
        assertThat(snapshot.open()).hasBinaryContent(new byte[] {20});
        assertThat(damage).isEmpty();
    }

    @Test
    void aCrashWhileASnapshotIsWrittenLeavesItWholeOrTheOneBefore() {
        forEachSeed(random -> {
            SimulatedDisk disk = new SimulatedDisk();
            SnapshotStore store = new SnapshotStore(disk, FOLDER, 1);
            store.write(0, 0, out -> out.write(content(0)));
            disk.failAfter(random.nextInt(40));
            long stored = 0;
            try {
                for (; ; stored++) {
                    long number = stored + 1;
                    store.write(number, number, out -> out.write(content(number)));
                }
            } catch (IOException e) {
                assertThat(e).hasMessage("Input/output error");
            }
            SimulatedDisk after = disk.powerLoss(random);
            List<DamagedException> damage = new ArrayList<>();
            Snapshot newest =
                    new SnapshotStore(after, FOLDER, 1).newest(damage::add).orElseThrow();
            assertThat(damage).isEmpty();
            assertThat(newest.number()).isBetween(stored, stored + 1);
            assertThat(newest.open().readAllBytes()).isEqualTo(content(newest.number()));
            assertThat(after.files()).allMatch(file -> file.toString().endsWith(".snapshot"));
        });
    }

    @Test
    void aDamagedSnapshotIsReportedAndTheOneBeforeItIsTaken() {
        forEachSeed(random -> {
            SimulatedDisk disk = new SimulatedDisk();
            SnapshotStore store = new SnapshotStore(disk, FOLDER, 2);
            store.write(5, 50, out -> out.write(content(5)));
            store.write(9, 90, out -> out.write(content(9)));
            Path file = disk.files().getLast();
            int size = disk.bytes(file).length;
            int offset = random.nextInt(4) == 0 ? size - 1 - random.nextInt(8) : random.nextInt(size);
            if (random.nextBoolean()) {
                disk.flip(file, offset);
            } else {
                disk.cut(file, offset);
            }
            List<DamagedException> damage = new ArrayList<>();
            assertThat(store.newest(damage::add).orElseThrow().number()).isEqualTo(5);
            assertThat(damage).singleElement().satisfies(found -> {
                assertThat(found.file()).isEqualTo(file);
                assertThat(found.offset()).isBetween(offset - 65_544L, (long) offset);
            });
        });
    }

    private static byte[] content(long seed) {
        byte[] bytes = new byte[70_000];
        new SplittableRandom(seed).nextBytes(bytes);
        return bytes;
    }
}
