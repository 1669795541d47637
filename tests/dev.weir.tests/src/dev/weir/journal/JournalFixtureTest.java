package dev.weir.journal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.fail;

import dev.weir.Checkout;
import dev.weir.project.TestFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every release must open the stored files: three segments, the last with a torn tail, and a snapshot. */
class JournalFixtureTest {
    private static final JournalOptions OPTIONS = JournalOptions.DEFAULT.withSegmentBytes(150);
    private static final int RECORDS = 10;

    @TempDir
    Path folder;

    /** Writes the fixture for a new format, into the folder given. */
    public static void main(String[] args) throws IOException {
        Path target = Path.of(args[0]);
        try (Journal journal = Journal.open(Disk.REAL, target, OPTIONS)) {
            for (int i = 0; i < RECORDS; i++) {
                journal.append(entry(i).timeMs(), entry(i).count(), entry(i).payload());
                journal.sync();
            }
        }
        try (DiskFile last = Disk.REAL.edit(target.resolve("0000000000000000016.journal"))) {
            last.write(UTF_8.encode("torn"), last.size());
        }
        new SnapshotStore(Disk.REAL, target, 1).write(12, 6000, out -> out.write("state".getBytes(UTF_8)));
        Files.delete(target.resolve("lock"));
    }

    private static Records.Entry entry(int i) {
        return new Records.Entry(2L * i, 2, 1000L * i, UTF_8.encode("record " + i));
    }

    @BeforeEach
    void copyTheFixture() throws IOException {
        TestFiles.copy(Checkout.resource("journal/format-1"), "**", folder);
    }

    @Test
    void format1Opens() throws IOException {
        try (Journal journal = Journal.open(Disk.REAL, folder, OPTIONS)) {
            assertThat(journal.trimmedBytes()).isEqualTo(4);
            assertThat(Records.read(journal))
                    .isEqualTo(IntStream.range(0, RECORDS)
                            .mapToObj(JournalFixtureTest::entry)
                            .toList());
            assertThat(journal.numberAt(4500)).isEqualTo(10);
        }
        Snapshot snapshot =
                new SnapshotStore(Disk.REAL, folder, 1).newest(e -> fail(e)).orElseThrow();
        assertThat(snapshot.number()).isEqualTo(12);
        assertThat(snapshot.timeMs()).isEqualTo(6000);
        assertThat(snapshot.open()).hasContent("state");
    }

    @Test
    void aLaterFormatIsNotTakenForDamage() throws IOException {
        Path file = folder.resolve("0000000000000000016.journal");
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file)).putInt(8, 2);
        CRC32C checksum = new CRC32C();
        checksum.update(bytes.array(), 0, 28);
        Files.write(file, bytes.putInt(28, (int) checksum.getValue()).array());

        assertThatThrownBy(() -> Journal.open(Disk.REAL, folder, OPTIONS))
                .hasMessage(file + " has format 2, and this release reads format 1. Use the release that wrote it, or a"
                        + " later one.");
    }
}
