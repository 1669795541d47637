package dev.weir.ui.tests.latency;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.client.Recordings;
import dev.weir.client.WeirClient;
import dev.weir.latency.report.LatencyMode;
import dev.weir.ui.latency.ReportFile;
import dev.weir.ui.tests.designer.Trading;
import dev.weir.ui.tests.driver.Screen;
import dev.weir.ui.tests.driver.Screenshots;
import dev.weir.ui.tests.driver.TestProject;
import dev.weir.ui.tests.driver.TestServer;
import dev.weir.ui.tests.driver.Ui;
import dev.weir.ui.tests.driver.Wait;
import dev.weir.ui.tests.driver.Widgets;
import dev.weir.ui.tests.driver.WorkbenchTest;
import dev.weir.ui.tests.pages.LatencyPage;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Finds a planted spike in a running application, as {@code docs/latency.md} tells it. */
@WorkbenchTest
class LiveLatencyTest {
    /** Passes trades on, and now and then stalls as a slow call to another service would. */
    private static final String ENRICHER = """
            package trading;

            import dev.weir.api.Row;
            import dev.weir.api.pojo.Emitter;

            public class Enricher {
                private final Emitter out;
                private int seen;

                public Enricher(Emitter out) {
                    this.out = out;
                }

                public void onTrade(Row trade) throws InterruptedException {
                    if (++seen % 400 == 0) {
                        refreshRates();
                    }
                    out.emit(trade);
                }

                private void refreshRates() throws InterruptedException {
                    Thread.sleep(250);
                }
            }
            """;

    private static final String NETWORK = """
            adapter feed: generator(rate = 200, values = "symbol: ACME, BOLT; price: 90..110; size: 951..1000") emits Trade
            pojo enricher: trading.Enricher emits Trade
            processor rules: "trading.epl"
            adapter archive: file(path = "blocks.jsonl")

            feed -> enricher -> rules[Block] -> archive

            budget feed -> archive: p99.9 < 5 ms
            """;

    @Test
    void blamesTheHopAndTheCauseAndOpensItsClass() throws Exception {
        TestProject project =
                Trading.create().with("src/trading/Enricher.java", ENRICHER).with("trading.epn", NETWORK);
        project.open("trading.epn");
        LatencyPage.open();
        Screen.waitForText("No application is running.");
        Widgets.clickTool("Deploy");
        Wait.until(
                "the application",
                () -> TestServer.local()
                        .find()
                        .filter(server -> !server.applications().isEmpty())
                        .isPresent());
        WeirClient client = TestServer.local().find().orElseThrow();
        LatencyPage beforeReset = LatencyPage.open();

        beforeReset.chooseLastMode();
        Wait.until("the mode", () -> client.latency("trading").mode() == LatencyMode.FULL);
        long startedMs = client.latency("trading").startedMs();
        Widgets.clickTool("Reset");
        Wait.until("the reset", () -> client.latency("trading").startedMs() > startedMs);
        // A new view cannot still be showing the events from before.
        Ui.run(() -> Ui.page().hideView(beforeReset.view()));
        LatencyPage latency = LatencyPage.open();
        latency.selectPath("feed", "archive");
        Wait.untilAsserted("the cause", () -> assertThat(latency.causes()).contains("sleep in enricher"));
        if (Screenshots.enabled()) {
            Wait.until(
                    "a few spikes, each with its cause",
                    () -> Collections.frequency(latency.causes(), "sleep in enricher") >= 5
                            && !latency.causes().subList(0, 7).contains(""));
        }

        Widgets.clickTool("Pause");
        Screen.waitForText("Paused.");
        assertThat(latency.causes()).doesNotContain("sleep in feed");
        latency.selectTraceWithCause("sleep in enricher");
        Screen.waitForText("trading.Enricher.refreshRates");
        assertThat(latency.hops())
                .startsWith("feed", "enricher")
                .contains("rules: Block")
                .endsWith("archive");
        assertThat(latency.waitForPath("feed", "archive").getLast()).startsWith("✗ p99.9 < 5.00 ms");

        Screenshots.save("latency", latency.control());
        saveChart(latency, "Over time", "latency-over-time");
        saveChart(latency, "By hop", "latency-by-hop");

        latency.showTab("Statements");
        assertThat(latency.rows("Statement")).extracting(List::getFirst).contains("average", "BigMove", "Block");
        assertThat(latency.rows("Statement").getFirst().get(5))
                .as("the largest time share")
                .matches("[1-9]\\d*\\.\\d%");
        assertSaves(latency, project.folder());

        latency.showTab("Distribution");
        latency.openHop(1);
        Wait.until(
                "the class",
                () -> Ui.get(() -> Ui.page().getActiveEditor().getTitle().equals("Enricher.java")));
        Ui.run(() -> Ui.page().hideView(latency.view()));
    }

    private static void assertSaves(LatencyPage latency, Path folder) throws Exception {
        for (ReportFile form : ReportFile.values()) {
            Ui.get(() -> latency.view().save(form, folder.resolve(form.name())))
                    .orElseThrow()
                    .join();
        }
        assertThat(Recordings.open(folder.resolve("RECORDING")).application()).isEqualTo("trading");
        assertThat(folder.resolve("CSV")).content().contains("feed,archive");
        assertThat(folder.resolve("HTML")).content().contains("<svg", "enricher");
    }

    private static void saveChart(LatencyPage latency, String tab, String name) {
        latency.showTab(tab);
        Screenshots.save(name, Ui.get(latency.canvas()::getParent));
    }
}
