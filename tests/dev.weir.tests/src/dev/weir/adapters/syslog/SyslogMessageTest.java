package dev.weir.adapters.syslog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.formats.FormatException;
import dev.weir.formats.Fuzzer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SyslogMessageTest {
    private static final ZonedDateTime NOW = ZonedDateTime.parse("2026-01-01T00:00:05+01:00");
    private static final String MODERN = "<165>1 2026-03-25T10:00:00.003-07:00 gate sshd 42 AUTH"
            + " [login@1 user=\"a \\\"b\\\" \\] \\n\" ip=\"1\" ip=\"2\"][meta] \uFEFFdénied\n";

    private static Map<String, Object> parse(String text) {
        return SyslogMessage.parse(text.getBytes(UTF_8), NOW);
    }

    @Test
    void theModernFormHasStructuredData() {
        assertThat(parse(MODERN))
                .containsEntry("facility", "20")
                .containsEntry("facilityName", "local4")
                .containsEntry("severity", "5")
                .containsEntry("severityName", "notice")
                .containsEntry("msgId", "AUTH")
                .containsEntry("message", "dénied")
                .containsEntry(
                        "data", Map.of("login@1", Map.of("user", "a \"b\" ] \\n", "ip", "1,2"), "meta", Map.of()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <13>1 2026-03-25T10:00:00Z gate sshd 42 - - hi there  | 2026-03-25T10:00:00Z | gate     | sshd | 42 | hi there
            <13>1 - - - - - -                                     | 2025-12-31T23:00:05Z |          |      |    | ''
            <13>Jan  1 00:00:01 gate sshd[42]: hi: there          | 2025-12-31T23:00:01Z | gate     | sshd | 42 | hi: there
            <13>Dec 31 23:59:59 10.0.0.1 su: hi                   | 2025-12-31T22:59:59Z | 10.0.0.1 | su   |    | hi
            <13>Jan  1 00:00:01 cron[7]: no host                  | 2025-12-31T23:00:01Z |          | cron | 7  | no host
            <13>2026-03-25T10:00:00+00:00 gate app: hi            | 2026-03-25T10:00:00Z | gate     | app  |    | hi
            <13>1 disk is full                                    | 2025-12-31T23:00:05Z |          |      |    | 1 disk is full
            """)
    void bothFormsGiveTheSameFields(String text, Instant time, String host, String app, String procId, String message) {
        assertThat(parse(text))
                .containsEntry("timestamp", String.valueOf(time.toEpochMilli()))
                .containsEntry("host", host)
                .containsEntry("app", app)
                .containsEntry("procId", procId)
                .containsEntry("message", message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "hello", "<192>x", "<13>1 2026-13-01T00:00:00Z - - - - -", "<13>1 - - - - - [a b=\"c"})
    void otherTextIsRefused(String text) {
        assertThatThrownBy(() -> parse(text)).isInstanceOf(FormatException.class);
    }

    @Test
    void framesAreCountedOrEndInALineFeed() throws IOException {
        assertThat(frames("7 <1>a\nb <2>c\r\n\n12 apples\n<3>d\u00009 <4>e"))
                .containsExactly("<1>a\nb ", "<2>c\r", "12 apples", "<3>d", "the stream ends inside a message.");
    }

    @Test
    void noDamageMakesItCrash() throws IOException {
        byte[] stream = ("9 <1>a b: c" + MODERN + "<13>Feb 29 00:00:01 gate sshd[42]: hi").getBytes(UTF_8);
        AtomicInteger parsed = new AtomicInteger();

        Fuzzer.run(List.of(stream), 5000, damaged -> {
            for (String frame : frames(new String(damaged, UTF_8))) {
                try {
                    parsed.addAndGet(parse(frame).containsKey("message") ? 1 : 0);
                } catch (FormatException refused) {
                    assertThat(refused.canSkip()).isTrue();
                }
            }
        });

        assertThat(parsed).hasValueGreaterThan(2500);
    }

    private static List<String> frames(String stream) throws IOException {
        Frames frames = new Frames(new ByteArrayInputStream(stream.getBytes(UTF_8)), () -> {});
        List<String> found = new ArrayList<>();
        while (frames.hasNext()) {
            try {
                found.add(new String(frames.next(), UTF_8));
            } catch (FormatException e) {
                found.add(e.getMessage());
            }
        }
        return found;
    }
}
