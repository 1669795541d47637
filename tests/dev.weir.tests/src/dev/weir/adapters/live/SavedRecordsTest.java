package dev.weir.adapters.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Scalar;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedRecordsTest {
    private static final EventType TICK =
            EventType.of("Tick", new Property("key", Scalar.STRING), new Property("n", Scalar.LONG));

    private Path file;
    private byte[] fixture;

    @BeforeEach
    void copyFixture(@TempDir Path folder) throws IOException {
        try (InputStream in = getClass().getResourceAsStream("/live/format-1.live")) {
            fixture = in.readAllBytes();
        }
        file = Files.write(folder.resolve("out.live"), fixture);
    }

    @Test
    void theFirstFormatOpensAndIsWrittenTheSame() throws IOException {
        SavedRecords saved = new SavedRecords(file, "journal-1", TICK);
        SavedRecords.Content content = saved.read();

        assertThat(content.sequence()).isEqualTo(42);
        assertThat(content.records())
                .extracting(record -> record.toMap().toString())
                .containsExactly("{key=a, n=7}", "{key=é, n=null}");
        saved.write(content);
        assertThat(file).hasBinaryContent(fixture);
    }

    @Test
    void anotherJournalStartsWithNoRecords() throws IOException {
        assertThat(new SavedRecords(file, "journal-2", TICK).read().records()).isEmpty();
    }

    @Test
    void anyCutOrFlippedByteIsReported() throws IOException {
        for (int at = 0; at < fixture.length; at++) {
            byte[] flipped = fixture.clone();
            flipped[at] ^= 1;
            for (byte[] damaged : new byte[][] {flipped, Arrays.copyOf(fixture, at)}) {
                Files.write(file, damaged);
                assertThatThrownBy(new SavedRecords(file, "journal-1", TICK)::read)
                        .hasMessageContaining(file + " (it is damaged)");
            }
        }
    }
}
