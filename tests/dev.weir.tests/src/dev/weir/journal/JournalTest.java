package dev.weir.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.Allocation;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class JournalTest {
    private final RandomGenerator random = new SplittableRandom(7);
    private final SimulatedDisk disk = new SimulatedDisk();

    @TempDir
    Path folder;

    private static long append(Journal journal, long timeMs, int bytes) throws IOException {
        long number = journal.append(timeMs, new byte[bytes], 0, bytes);
        journal.sync();
        return number;
    }

    @Test
    void findsRecordsByNumberAndByTimeBeforeAndAfterReopening() throws IOException {
        JournalOptions options =
                JournalOptions.DEFAULT.withSegmentBytes(100_000).withBufferBytes(30_000);
        Records records = new Records();
        for (int life = 0; life < 2; life++) {
            try (Journal journal = Journal.open(Disk.REAL, folder, options);
                    JournalReader reader = journal.read(0)) {
                for (int i = 0; i < 600; i++) {
                    records.appendRandom(journal, random, i == 300 ? 900_000 : 1000);
                }
                journal.sync();
                assertThat(Records.read(journal)).isEqualTo(records.entries);
                assertThat(journal.verify()).isEqualTo(records.entries.size());
                for (int i = 0; i < 300; i++) {
                    long number = random.nextLong(records.end());
                    reader.seek(number);
                    assertThat(reader.next()).isTrue();
                    assertThat(List.of(Records.current(reader))).isEqualTo(records.between(number, number + 1));
                    long timeMs = random.nextLong(-5, records.timeMs() + 20);
                    assertThat(journal.numberAt(timeMs))
                            .isEqualTo(records.entries.stream()
                                    .filter(entry -> entry.timeMs() >= timeMs)
                                    .mapToLong(Records.Entry::number)
                                    .findFirst()
                                    .orElse(records.end()));
                }
            }
        }
    }

    @Test
    void aReaderSeesOnlyWhatIsOnDisk() throws IOException {
        try (Journal journal = Journal.open(disk, folder, JournalOptions.DEFAULT);
                JournalReader reader = journal.read(1)) {
            append(journal, 5, 1);
            journal.append(6, new byte[] {42}, 0, 1);
            assertThat(reader.next()).isFalse();
            journal.sync();
            assertThat(reader.next()).isTrue();
            assertThat(reader.payload().get()).isEqualTo((byte) 42);
        }
    }

    @Test
    void timeNeverFallsEvenOverARestart() throws IOException {
        try (Journal journal = Journal.open(disk, folder, JournalOptions.DEFAULT)) {
            append(journal, 100, 1);
        }
        try (Journal journal = Journal.open(disk, folder, JournalOptions.DEFAULT)) {
            append(journal, 50, 1);
            assertThat(Records.read(journal)).extracting(Records.Entry::timeMs).containsExactly(100L, 100L);
        }
    }

    @Test
    void recordsThatWaitTogetherShareOneCommit() throws IOException {
        try (Journal journal = Journal.open(disk, folder, JournalOptions.DEFAULT)) {
            long before = disk.syncs();
            for (int i = 0; i < 1000; i++) {
                journal.append(i, new byte[10], 0, 10);
            }
            for (int end = 1; end <= 1000; end++) {
                journal.sync(end);
            }
            assertThat(disk.syncs() - before).as("the records, then the mark").isEqualTo(2);
        }
    }

    @Test
    void aReaderFollowsSeveralWritersAcrossSegments() throws Exception {
        int writers = 3;
        int each = 3000;
        JournalOptions options = JournalOptions.DEFAULT.withSegmentBytes(20_000).withBufferBytes(8000);
        BlockingQueue<Object> news = new LinkedBlockingQueue<>();
        try (Journal journal = Journal.open(Disk.REAL, folder, options);
                JournalReader reader = journal.read(0);
                ExecutorService threads = Executors.newCachedThreadPool()) {
            Committer committer = Committer.start(journal, "committer", news::add, news::add);
            List<Future<?>> running = new ArrayList<>();
            for (int i = 0; i < writers; i++) {
                int writer = i;
                running.add(threads.submit(() -> {
                    for (int n = 0; n < each; n++) {
                        journal.append(
                                n,
                                1,
                                ByteBuffer.allocate(8).putInt(writer).putInt(n).flip());
                    }
                    return null;
                }));
            }
            int[] seen = new int[writers];
            for (long number = 0; number < writers * each; number++) {
                while (!reader.next()) {
                    assertThat(news.take()).isInstanceOf(Long.class);
                }
                ByteBuffer payload = reader.payload();
                assertThat(reader.number()).isEqualTo(number);
                assertThat(seen[payload.getInt()]++).isEqualTo(payload.getInt());
            }
            for (Future<?> writer : running) {
                writer.get();
            }
            committer.close();
        }
    }

    @Test
    void theCommitterGoesOnWhenSpaceReturns() throws Exception {
        BlockingQueue<Object> news = new LinkedBlockingQueue<>();
        try (Journal journal = Journal.open(disk, folder, JournalOptions.DEFAULT)) {
            Committer committer = Committer.start(journal, "committer", news::add, news::add);
            disk.capacity(0);
            journal.append(1, new byte[9], 0, 9);
            assertThat(news.take()).isInstanceOf(RefusedException.class);
            disk.capacity(Long.MAX_VALUE);
            assertThat(news.take()).isEqualTo(1L);
            assertThat(journal.append(1, new byte[9], 0, 9)).isEqualTo(1);
            committer.close();
            assertThat(news).containsExactly(2L);
        }
    }

    @Test
    void retentionBySizeStopsAtTheFloorAndWorksOnAFullDisk() throws IOException {
        JournalOptions options = JournalOptions.DEFAULT.withRetention(new Retention(Long.MAX_VALUE, 8000));
        try (Journal journal = Journal.open(disk, folder, options)) {
            for (int i = 0; i < 30; i++) {
                append(journal, i, 940);
            }
            journal.retain(30);
            assertThat(journal.first()).isZero();
            journal.keepFrom(5);
            journal.retain(30);
            assertThat(journal.first()).isEqualTo(5);

            disk.capacity(disk.usedBytes());
            assertThatThrownBy(() -> append(journal, 30, 940)).isInstanceOf(RefusedException.class);
            journal.keepFrom(Long.MAX_VALUE);
            journal.retain(30);
            assertThat(journal.sizeBytes()).isBetween(7000L, 8000L);
            journal.sync();
            assertThat(journal.synced()).isEqualTo(31);
            assertThatThrownBy(() -> journal.read(4))
                    .isInstanceOf(ExpiredException.class)
                    .hasMessage("Number 4 is no longer kept. The oldest is 23.");
        }
    }

    @Test
    void retentionByAgeEmptiesAnIdleJournalWhoseNumbersGoOn() throws IOException {
        JournalOptions options = JournalOptions.DEFAULT.withRetention(new Retention(800, Long.MAX_VALUE));
        try (Journal journal = Journal.open(disk, folder, options);
                JournalReader slow = journal.read(0)) {
            journal.keepFrom(Long.MAX_VALUE);
            for (int i = 0; i < 10; i++) {
                append(journal, i * 200L, 10);
            }
            journal.retain(1800);
            assertThat(journal.first()).isEqualTo(5);
            assertThat(journal.numberAt(0)).isEqualTo(5);
            assertThatThrownBy(slow::next).isInstanceOf(ExpiredException.class);
            journal.retain(9000);
            assertThat(journal.first()).isEqualTo(10);
        }
        try (Journal journal = Journal.open(disk, folder, options)) {
            assertThat(journal.lastTimeMs()).isEqualTo(1800);
            assertThat(append(journal, 9000, 10)).isEqualTo(10);
        }
    }

    @Test
    void appendingAllocatesNothing() throws IOException {
        byte[] payload = new byte[4];
        int appends = 50_000;
        try (Journal journal = Journal.open(disk, folder, JournalOptions.DEFAULT)) {
            long allocated = 0;
            // The first two rounds grow the two buffers.
            for (int round = 0; round < 3; round++) {
                allocated = Allocation.bytesDuring(() -> {
                    for (int i = 0; i < appends; i++) {
                        journal.append(i, payload, 0, payload.length);
                    }
                });
                journal.sync();
            }
            assertThat(allocated).isLessThan(appends);
        }
    }

    @Test
    void anInterruptedThreadDoesNotCloseTheFiles() throws IOException {
        try (Journal journal = Journal.open(Disk.REAL, folder, JournalOptions.DEFAULT)) {
            Thread.currentThread().interrupt();
            append(journal, 1, 10);
            assertThat(journal.verify()).isEqualTo(1);
            assertThat(Thread.interrupted()).isTrue();
            assertThat(append(journal, 2, 10)).isEqualTo(1);
        }
    }

    @Test
    void hasOneOwnerAtATime() throws IOException {
        Journal journal = Journal.open(Disk.REAL, folder, JournalOptions.DEFAULT);
        assertThatThrownBy(() -> Journal.open(Disk.REAL, folder, JournalOptions.DEFAULT))
                .hasMessage(folder + " is already open in this process.");
        journal.close();
        assertThatThrownBy(() -> append(journal, 1, 1)).hasMessage("The journal in " + folder + " is closed.");
        Journal.open(Disk.REAL, folder, JournalOptions.DEFAULT).close();
    }
}
