package dev.weir.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.client.WeirClient;
import dev.weir.latency.report.LatencyMode;
import dev.weir.ui.tests.driver.Screenshots;
import dev.weir.ui.tests.driver.TestProject;
import dev.weir.ui.tests.driver.TestServer;
import dev.weir.ui.tests.driver.Wait;
import dev.weir.ui.tests.driver.Widgets;
import dev.weir.ui.tests.driver.WorkbenchTest;
import dev.weir.ui.tests.pages.Deployments;
import dev.weir.ui.tests.pages.DesignerPage;
import dev.weir.ui.tests.pages.EditorPage;
import dev.weir.ui.tests.pages.LatencyPage;
import dev.weir.ui.tests.pages.Problems;
import dev.weir.ui.tests.pages.Projects;
import dev.weir.ui.tests.pages.SideBySide;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Writes a rule, sees the network, deploys, feeds it and reads the latency. It also takes the README's picture. */
@WorkbenchTest
class WholeLoopTest {
    @Test
    void aMistypedColumnIsMarkedAndOnceMendedItsEventsReachTheLatencyView() throws Exception {
        int port = TestServer.freePort();
        TestProject project = Projects.signals(port);
        DesignerPage network = DesignerPage.open(project, "signals.epn");
        assertThat(network.connections()).containsExactlyInAnyOrder("feed → ticks", "ticks → rules", "rules → alerts");
        EditorPage rules = EditorPage.open(project, "signals.epl");

        rules.replace("lastPrice, perc", "lastPrise, perc");
        rules.waitForErrors("lastPrise");
        Problems.waitFor("Did you mean 'lastPrice'?", "signals.epl");

        rules.replace("Prise", "Price");
        rules.waitForErrors();
        Deployments.clickDeploy();
        WeirClient server = Deployments.waitUntilRunning("signals");

        LatencyPage latency = LatencyPage.open();
        Wait.until("the view to switch every event's hops on", () -> {
            Widgets.choose("Mode", "full");
            return server.latency("signals").mode() == LatencyMode.FULL;
        });
        sendTicks(port);
        latency.waitForPath("feed", "alerts");
        Wait.until("a traced event", () -> !latency.traces().isEmpty());
        latency.selectTrace(0);
        Wait.untilAsserted(
                "its hops",
                () -> assertThat(latency.hops())
                        .map(hop -> hop.split("\\W")[0])
                        .containsSubsequence("feed", "rules", "alerts"));

        if (Screenshots.enabled()) {
            SideBySide.moveRight(network.editor(), 0.5f);
            takePicture(server, rules, port);
        }
    }

    /** The picture is of a warm server under load, with the rules beside the network. */
    private static void takePicture(WeirClient server, EditorPage rules, int port) throws Exception {

        rules.caretAt("|@Name('big_move");
        loadGenerator(port, 50_000, 12).waitFor();
        server.resetLatency("signals");
        Process load = loadGenerator(port, 50_000, 20);
        try {
            Wait.until(
                    "ten seconds of load",
                    () -> server.latency("signals").paths().stream().anyMatch(path -> path.count() > 20_000));
            LatencyPage.open().selectTrace(0);
            Screenshots.save("workbench");
        } finally {
            load.destroy();
        }
    }

    private static void sendTicks(int port) throws Exception {
        assertThat(loadGenerator(port, 20_000, 1).waitFor()).isZero();
    }

    private static Process loadGenerator(int port, int rate, int seconds) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String jars = System.getProperty("weir.plugins") + File.separator + "*";
        return new ProcessBuilder(
                        java,
                        "-cp",
                        jars,
                        "dev.weir.cli.Main",
                        "loadgen",
                        "--port=" + port,
                        "--rate=" + rate,
                        "--seconds=" + seconds)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }
}
