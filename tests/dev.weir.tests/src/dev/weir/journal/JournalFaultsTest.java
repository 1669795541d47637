package dev.weir.journal;

import static dev.weir.journal.Seeds.forEachSeed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

/** Crashes, damage and full disks, at random places. */
class JournalFaultsTest {
    private static final Path FOLDER = Path.of("journal");
    private static final JournalOptions SMALL =
            JournalOptions.DEFAULT.withSegmentBytes(6000).withBufferBytes(4000);

    private static Records fill(SimulatedDisk disk, RandomGenerator random) throws IOException {
        Records records = new Records();
        try (Journal journal = Journal.open(disk, FOLDER, SMALL)) {
            for (int i = random.nextInt(1, 80); i > 0; i--) {
                records.appendRandom(journal, random, 700);
                if (random.nextInt(4) == 0) {
                    journal.sync();
                }
            }
        }
        return records;
    }

    private static Path anyFile(SimulatedDisk disk, String suffix, RandomGenerator random) {
        List<Path> files = disk.files().stream()
                .filter(file -> file.toString().endsWith(suffix))
                .toList();
        return files.get(random.nextInt(files.size()));
    }

    @Test
    void aCrashAtAnyStepLosesNothingSyncedAndIsNeverTakenForDamage() {
        JournalOptions options = SMALL.withRetention(new Retention(60, 40_000));
        long[] trimmed = {0};
        forEachSeed(random -> {
            SimulatedDisk disk = new SimulatedDisk();
            Records records = new Records();
            long acknowledged = 0;
            long floor = 0;
            for (int life = 0; life < 8; life++) {
                // Recovery may be cut short too.
                disk.failAfter(random.nextInt(120));
                try {
                    Journal journal = Journal.open(disk, FOLDER, options);
                    trimmed[0] += journal.trimmedBytes();
                    assertThat(journal.next()).isBetween(acknowledged, records.end());
                    assertThat(journal.first()).isLessThanOrEqualTo(floor);
                    records.forgetFrom(journal.next());
                    assertThat(Records.read(journal)).isEqualTo(records.between(journal.first(), journal.next()));
                    while (true) {
                        acknowledged = journal.synced();
                        switch (random.nextInt(10)) {
                            case 0, 1 -> journal.sync();
                            case 2 -> {
                                floor = Math.max(floor, acknowledged - random.nextInt(30));
                                journal.keepFrom(floor);
                                journal.retain(records.timeMs());
                            }
                            default -> records.appendRandom(journal, random, 900);
                        }
                    }
                } catch (IOException e) {
                    assertThat(e).hasMessageContaining("Input/output error");
                }
                disk = random.nextInt(3) == 0 ? disk.kill() : disk.powerLoss(random);
            }
        });
        assertThat(trimmed[0]).isPositive();
    }

    @Test
    void aChangedBitIsReportedAtItsRecordAndNothingAfterItIsRead() {
        forEachSeed(random -> {
            SimulatedDisk disk = new SimulatedDisk();
            Records records = fill(disk, random);
            Path file = anyFile(disk, ".journal", random);
            int offset = random.nextInt(disk.bytes(file).length);
            disk.flip(file, offset);
            assertDamage(disk, records, file, offset);
        });
    }

    @Test
    void aFileCutShortIsReportedEvenIfItIsTheLastAndIsCutBetweenRecords() {
        forEachSeed(random -> {
            SimulatedDisk disk = new SimulatedDisk();
            Records records = fill(disk, random);
            Path file = anyFile(disk, ".journal", random);
            long size = random.nextInt(disk.bytes(file).length);
            size = random.nextBoolean() ? size : startOfRecord(records, file, size);
            disk.cut(file, size);
            assertDamage(disk, records, file, size);
        });
    }

    private static long startOfRecord(Records records, Path file, long offset) {
        long first = Long.parseLong(file.getFileName().toString().replace(".journal", ""));
        long start = 0;
        long end = 32;
        for (Records.Entry entry : records.between(first, Long.MAX_VALUE)) {
            if (end <= offset) {
                start = end;
                end += 28 + entry.payload().remaining();
            }
        }
        return start;
    }

    private static void assertDamage(SimulatedDisk disk, Records records, Path file, long offset) {
        byte[] before = disk.bytes(file);
        List<Records.Entry> read = new ArrayList<>();
        DamagedException damage = damageOf(disk, read);
        assertThat(damage.file()).isEqualTo(file);
        assertThat(damage.offset()).isEqualTo(startOfRecord(records, file, offset));
        assertThat(damage).hasMessageStartingWith(file + " is damaged at offset " + damage.offset() + ": ");
        assertThat(read).isEqualTo(records.entries.subList(0, read.size()));
        assertThat(disk.bytes(file)).isEqualTo(before);
    }

    private static DamagedException damageOf(SimulatedDisk disk, List<Records.Entry> read) {
        DamagedException damage = catchThrowableOfType(DamagedException.class, () -> {
            try (Journal journal = Journal.open(disk, FOLDER, SMALL)) {
                Records.readInto(read, journal);
            }
        });
        assertThat(damage).isNotNull();
        return damage;
    }

    @Test
    void aMissingFileIsReported() {
        forEachSeed(random -> {
            SimulatedDisk disk = new SimulatedDisk();
            fill(disk, random);
            disk.delete(anyFile(disk, random.nextInt(5) == 0 ? "commit" : ".journal", random));
            assertThat(damageOf(disk, new ArrayList<>())).hasMessageContaining("missing");
        });
    }

    @Test
    void damageToAnIndexOrToOneCopyOfTheMarkCostsNothing() {
        forEachSeed(random -> {
            SimulatedDisk disk = new SimulatedDisk();
            Records records = fill(disk, random);
            disk.flip(FOLDER.resolve("commit"), random.nextInt(2) * 4096L + random.nextInt(32));
            for (Path file : disk.files()) {
                if (file.toString().endsWith(".index")) {
                    int offset = random.nextInt(disk.bytes(file).length);
                    switch (random.nextInt(3)) {
                        case 0 -> disk.delete(file);
                        case 1 -> disk.cut(file, offset);
                        default -> disk.flip(file, offset);
                    }
                }
            }
            try (Journal journal = Journal.open(disk, FOLDER, SMALL);
                    JournalReader reader = journal.read(0)) {
                for (Records.Entry entry : records.entries.reversed()) {
                    reader.seek(entry.end() - 1);
                    assertThat(reader.next()).isTrue();
                    assertThat(Records.current(reader)).isEqualTo(entry);
                }
            }
        });
    }

    @Test
    void aHoleAmongUnsyncedRecordsEndsTheJournalAndWhatLayBehindItNeverReturns() throws IOException {
        SimulatedDisk disk = new SimulatedDisk();
        Journal journal = Journal.open(disk, FOLDER, SMALL);
        journal.append(1, 1, ByteBuffer.allocate(72));
        journal.sync();
        for (int i = 0; i < 3; i++) {
            journal.append(2, 1, ByteBuffer.allocate(72));
        }
        disk.failAfter(1);
        assertThatThrownBy(journal::sync).isInstanceOf(RefusedException.class);
        disk = disk.kill();
        disk.flip(FOLDER.resolve("0000000000000000000.journal"), 32 + 100 + 50);

        try (Journal reopened = Journal.open(disk, FOLDER, SMALL)) {
            assertThat(reopened.trimmedBytes()).isEqualTo(300);
            assertThat(reopened.append(3, 1, ByteBuffer.allocate(72))).isEqualTo(1);
        }
        try (Journal reopened = Journal.open(disk, FOLDER, SMALL)) {
            assertThat(Records.read(reopened)).extracting(Records.Entry::timeMs).containsExactly(1L, 3L);
        }
    }

    @Test
    void aFullDiskRefusesAppendsAndKeepsAllThatWasAcceptedUntilSpaceReturns() {
        forEachSeed(random -> {
            SimulatedDisk disk = new SimulatedDisk();
            Records records = fill(disk, random);
            Journal journal = Journal.open(disk, FOLDER, SMALL);
            disk.capacity(disk.usedBytes() + random.nextInt(15_000));
            assertThatThrownBy(() -> {
                        while (true) {
                            records.appendRandom(journal, random, 700);
                            if (random.nextInt(6) == 0) {
                                journal.sync();
                            }
                        }
                    })
                    .isInstanceOf(RefusedException.class)
                    .hasMessageContaining("Cannot write to journal: No space left on device");
            assertThatThrownBy(() -> records.appendRandom(journal, random, 9)).isSameAs(journal.failure());
            assertThatThrownBy(journal::sync).isInstanceOf(RefusedException.class);
            assertThat(Records.read(journal)).isEqualTo(records.between(0, journal.synced()));

            if (random.nextBoolean()) {
                disk.capacity(Long.MAX_VALUE);
                journal.sync();
                records.appendRandom(journal, random, 700);
                journal.sync();
                assertThat(journal.synced()).isEqualTo(records.end());
            }
            SimulatedDisk after = disk.powerLoss(random);
            after.capacity(0);
            try (Journal reopened = Journal.open(after, FOLDER, SMALL)) {
                assertThat(reopened.next()).isGreaterThanOrEqualTo(journal.synced());
                assertThat(Records.read(reopened)).isEqualTo(records.between(0, reopened.next()));
            }
        });
    }

    @Test
    void recordsThatAreDiscardedNeverTurnUp() {
        forEachSeed(random -> {
            SimulatedDisk disk = new SimulatedDisk();
            Records records = fill(disk, random);
            Journal journal = Journal.open(disk, FOLDER, SMALL);
            journal.append(Long.MAX_VALUE, new byte[900], 0, 900);
            disk.failAfter(random.nextInt(4));
            assertThatThrownBy(journal::sync).isInstanceOf(RefusedException.class);
            disk.failAfter(Long.MAX_VALUE);
            journal.discardUnsynced();
            if (random.nextBoolean()) {
                records.appendRandom(journal, random, 700);
                journal.sync();
            }
            try (Journal reopened = Journal.open(disk.powerLoss(random), FOLDER, SMALL)) {
                assertThat(Records.read(reopened)).isEqualTo(records.entries);
            }
        });
    }

    @Test
    void longerRecordsFitAfterAShortOneWasDiscarded() throws IOException {
        SimulatedDisk disk = new SimulatedDisk();
        Journal journal = Journal.open(disk, FOLDER, SMALL);
        journal.append(1, new byte[1], 0, 1);
        journal.sync();
        journal.append(2, new byte[1], 0, 1);
        disk.capacity(disk.usedBytes());
        assertThatThrownBy(journal::sync).isInstanceOf(RefusedException.class);
        disk.capacity(Long.MAX_VALUE);
        journal.discardUnsynced();

        for (int commit = 0; commit < 2; commit++) {
            journal.append(3, new byte[100], 0, 100);
            journal.sync();
        }

        assertThat(journal.synced()).isEqualTo(3);
    }

    @Test
    void aFailedSyncIsNotTrustedToHaveLeftTheDataBehind() throws IOException {
        RandomGenerator random = new SplittableRandom(1);
        SimulatedDisk disk = new SimulatedDisk();
        Records records = new Records();
        Journal journal = Journal.open(disk, FOLDER, SMALL);
        records.appendRandom(journal, random, 700);
        disk.failNextSync();
        assertThatThrownBy(journal::sync).isInstanceOf(RefusedException.class);
        journal.sync();
        try (Journal reopened = Journal.open(disk.powerLoss(random), FOLDER, SMALL)) {
            assertThat(Records.read(reopened)).isEqualTo(records.entries);
        }
    }
}
