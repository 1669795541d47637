package dev.weir.latency.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.client.Recordings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportFormsTest {
    @TempDir
    Path folder;

    private LatencyReport recording(UnaryOperator<String> change) throws IOException {
        try (InputStream fixture = getClass().getResourceAsStream("/server/recording-1.json")) {
            String text = change.apply(new String(fixture.readAllBytes(), UTF_8));
            return Recordings.open(Files.writeString(folder.resolve("recording.json"), text));
        }
    }

    @Test
    void aRecordingOfTheFirstFormatOpensAndSavesUnchanged() throws IOException {
        LatencyReport report = recording(text -> text);
        assertThat(report.traces().getFirst().cause().toString()).isEqualTo("sleep in alerts: Thread.sleep");
        Recordings.save(report, folder.resolve("again.json"));
        assertThat(Recordings.open(folder.resolve("again.json"))).isEqualTo(report);
    }

    @Test
    void anythingElseIsRefusedByName() {
        assertThatThrownBy(() -> recording(text -> text.replace("\"format\": 1", "\"format\": 2")))
                .hasMessageContaining("has format 2");
        assertThatThrownBy(() -> recording(text -> text.substring(0, 99)))
                .hasMessageContaining("recording.json is not a latency recording");
        assertThatThrownBy(() -> recording(text -> "")).hasMessageContaining("is not a latency recording");
    }

    @Test
    void usersTextStaysTextInThePageAndTheSpreadsheet() throws IOException {
        LatencyReport report = recording(text -> text.replace("WSC", "<script>").replace("\"feed\"", "\"=1+1\""));
        assertThat(HtmlReport.of(report))
                .contains("&lt;script&gt;", "<polyline", "collection, 2.00 ms")
                .doesNotContain("<script");
        assertThat(CsvReport.of(report).lines().toList().get(1))
                .isEqualTo(
                        "1,2026-01-01T00:00:01Z,'=1+1,alerts,900,true,sleep in alerts: Thread.sleep,'=1+1,adapter,,reader,0,900,"
                                + "\"{symbol=<script>, lastPrice=12.5}\"");
    }

    @Test
    void aSemicolonStartsNoCellInASpreadsheetThatSplitsThere() throws IOException {
        LatencyReport report = recording(text -> text.replace("\"feed\"", "\"a;=1+1\""));

        assertThat(CsvReport.of(report)).contains(",\"a;=1+1\",").doesNotContain(",a;");
    }

    @ParameterizedTest
    @CsvSource({"0, 0 ns", "999, 999 ns", "1000, 1.00 us", "9996, 10.0 us", "999600, 1.00 ms", "3600000000000, 3600 s"})
    void durationsHaveThreeDigits(long nanos, String text) {
        assertThat(Durations.format(nanos)).isEqualTo(text);
    }
}
