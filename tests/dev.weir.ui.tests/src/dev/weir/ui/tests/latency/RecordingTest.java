package dev.weir.ui.tests.latency;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.client.Recordings;
import dev.weir.latency.report.Cause;
import dev.weir.latency.report.Hop;
import dev.weir.latency.report.LatencyMode;
import dev.weir.latency.report.LatencyReport;
import dev.weir.latency.report.PathLatency;
import dev.weir.latency.report.PathLatency.Bucket;
import dev.weir.latency.report.PathLatency.BudgetCheck;
import dev.weir.latency.report.PathLatency.Interval;
import dev.weir.latency.report.Trace;
import dev.weir.ui.latency.charts.ChartCanvas;
import dev.weir.ui.tests.driver.Mouse;
import dev.weir.ui.tests.driver.Screen;
import dev.weir.ui.tests.driver.Ui;
import dev.weir.ui.tests.driver.Wait;
import dev.weir.ui.tests.driver.Widgets;
import dev.weir.ui.tests.driver.WorkbenchTest;
import dev.weir.ui.tests.pages.LatencyPage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.jfree.chart.axis.LogAxis;
import org.jfree.data.category.CategoryDataset;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The view over a recording, whose figures are known. */
@WorkbenchTest
class RecordingTest {
    private static final long START_MS = 1_750_000_000_000L;
    private static final long SPIKE_MS = START_MS + 12_300;

    @TempDir
    Path folder;

    private LatencyPage latency;

    @BeforeEach
    void open() throws Exception {
        latency = LatencyPage.open();
        Path file = record("after.json", 8_000);
        Ui.run(() -> latency.view().open(file));
        latency.waitForPath("feed", "alerts");
    }

    @AfterEach
    void close() {
        Ui.run(() -> Ui.page().hideView(latency.view()));
    }

    @Test
    void showsAPathsFiguresAndItsHistogramOnLogarithmicAxes() {
        assertThat(String.join(" | ", latency.waitForPath("feed", "alerts")))
                .isEqualTo("feed → alerts | 20,000 | 1,000 | 2.50 us | 2.00 us | 8.00 us | 30.0 us | 2.00 ms | 5.00 ms"
                        + " | ✓ p99 < 200 us");

        var plot = latency.chart().getXYPlot();
        assertThat(List.of(plot.getDomainAxis(), plot.getRangeAxis())).hasOnlyElementsOfType(LogAxis.class);
        assertThat(plot.getDataset().getYValue(0, 0)).isEqualTo(19_000);
    }

    @Test
    void listsEventsSlowestFirstAndShowsTheHopsAndCauseOfOne() {
        assertThat(latencies()).containsExactly("5.00 ms", "40.0 us", "2.00 us");
        assertThat(latency.traces().getFirst().getLast()).isEqualTo("lock in rules");
        Screen.waitForText("Waited for a lock that 'timer' held.");

        latency.sortTracesBy("Time");
        Wait.untilAsserted(
                "the order in time", () -> assertThat(latencies()).containsExactly("2.00 us", "5.00 ms", "40.0 us"));
        latency.selectTrace(2);

        Screen.waitForText("price = 40000");
        assertThat(latency.rows("Hop"))
                .containsExactly(
                        List.of("feed", "0 ns", "500 ns", "", "reader"),
                        List.of("rules: big_move", "500 ns", "39.5 us", "", "reader"),
                        List.of("alerts", "40.0 us", "1.00 us", "", "reader"));
    }

    @Test
    void draggingOverASpikeListsItsEvents() {
        latency.showTab("Over time");
        ChartCanvas timeline = latency.canvas();
        assertThat(latency.chart().getXYPlot().getDataset().getXValue(3, 0))
                .as("a collection")
                .isEqualTo(SPIKE_MS);

        Mouse.drag(
                Mouse.at(timeline, Ui.get(() -> timeline.xOf(SPIKE_MS - 1_000.0)), 60),
                Mouse.at(timeline, Ui.get(() -> timeline.xOf(SPIKE_MS + 1_000.0)), 60));

        Screen.waitForText("1 of 3 traced events");
        assertThat(latencies()).containsExactly("5.00 ms");
    }

    @Test
    void showsEachHopsShareOfTheTime() {
        latency.showTab("By hop");

        CategoryDataset shares = latency.chart().getCategoryPlot().getDataset();
        assertThat(shares.getValue("sampled events", "feed")).isEqualTo(0.25);
        assertThat(shares.getValue("sampled events", "rules")).isEqualTo(0.75);
        assertThat(shares.getColumnCount())
                .as("the sink's own time is left out")
                .isEqualTo(2);
    }

    @Test
    void comparesTwoRecordings() throws Exception {
        Path before = record("before.json", 16_000);
        Ui.run(() -> latency.view().compareWith(before));

        Wait.untilAsserted(
                "the change",
                () -> assertThat(latency.waitForPath("feed", "alerts")).contains("8.00 us -50%"));
        Wait.until("both histograms", () -> latency.chart().getXYPlot().getSeriesCount() == 2);
    }

    @Test
    void saysWhyAFileIsNoRecordingAndKeepsWhatItShows() throws Exception {
        Path notes = Files.writeString(folder.resolve("notes.json"), "[1, 2]");
        Ui.run(() -> latency.view().open(notes));

        Screen.waitForDialog("Cannot use the file");
        assertThat(Screen.popupText()).contains("notes.json is not a latency recording");
        Widgets.clickButton("OK");
        assertThat(latencies()).hasSize(3);
    }

    private List<String> latencies() {
        return latency.traces().stream().map(row -> row.get(1)).toList();
    }

    private Path record(String name, long p99Ns) throws Exception {
        List<Interval> seconds = LongStream.rangeClosed(1, 20)
                .mapToObj(s -> new Interval(START_MS + s * 1_000, 1_000, 2_000, p99Ns, s == 13 ? 5_000_000 : 40_000))
                .toList();
        List<Bucket> buckets = List.of(
                new Bucket(1_800, 2_200, 19_000),
                new Bucket(p99Ns, p99Ns + 900, 999),
                new Bucket(4_800_000, 5_400_000, 1));
        var path = new PathLatency(
                "feed",
                "alerts",
                20_000,
                2_500,
                2_000,
                p99Ns,
                30_000,
                2_000_000,
                5_000_000,
                buckets,
                seconds,
                null,
                List.of(new BudgetCheck(99, 200_000, p99Ns)));
        var lock = new Cause(Cause.Kind.LOCK, "rules", 4_900_000, "Waited for a lock that 'timer' held.", List.of());
        List<Trace> traces = List.of(
                trace(SPIKE_MS, 5_000_000, lock),
                trace(START_MS + 17_000, 40_000, null),
                trace(START_MS + 2_000, 2_000, null));
        var pause = new LatencyReport.Pause(SPIKE_MS, 3_000_000, "Young");
        Path file = folder.resolve(name);
        Recordings.save(
                new LatencyReport(
                        1, "signals", LatencyMode.FULL, START_MS, 20_000, List.of(path), traces, List.of(pause)),
                file);
        return file;
    }

    private static Trace trace(long timeMs, long totalNs, Cause cause) {
        List<Hop> hops = List.of(
                new Hop("feed", "adapter", null, "reader", 0, 500),
                new Hop("rules", "processor", "big_move", "reader", 500, totalNs),
                new Hop("alerts", "pojo", null, "reader", totalNs, totalNs + 1_000));
        return new Trace(
                "feed", "alerts", timeMs, totalNs, Map.of("price", "" + totalNs), hops, totalNs == 2_000, cause);
    }
}
