package dev.weir.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.client.WeirClient;
import dev.weir.latency.report.LatencyMode;
import dev.weir.ui.tests.driver.Keyboard;
import dev.weir.ui.tests.driver.Mouse;
import dev.weir.ui.tests.driver.Screenshots;
import dev.weir.ui.tests.driver.TestProject;
import dev.weir.ui.tests.driver.TestServer;
import dev.weir.ui.tests.driver.Ui;
import dev.weir.ui.tests.driver.Wait;
import dev.weir.ui.tests.driver.WorkbenchTest;
import dev.weir.ui.tests.pages.Deployments;
import dev.weir.ui.tests.pages.DesignerPage;
import dev.weir.ui.tests.pages.EditorArea;
import dev.weir.ui.tests.pages.EditorPage;
import dev.weir.ui.tests.pages.LatencyPage;
import dev.weir.ui.tests.pages.Problems;
import dev.weir.ui.tests.pages.Projects;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.IPageLayout;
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
        server.setLatencyMode("signals", LatencyMode.FULL);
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
            EditorArea.moveToTop(network.editor(), 0.44f);
            takePicture(server, rules, port);
        }
    }

    /** The picture is of a warm server under load, with the rules below the network. */
    private static void takePicture(WeirClient server, EditorPage rules, int port) throws Exception {
        loadGenerator(port, 100_000, 6).waitFor();
        server.resetLatency("signals");
        Process load = loadGenerator(port, 10_000, 30);
        try {
            Wait.until(
                    "some seconds of load",
                    () -> server.latency("signals").paths().stream().anyMatch(path -> path.count() > 3_000));
            LatencyPage.open().selectTrace(0);
            rules.caretAt("|create schema");
            Keyboard.press("Down");
            Mouse.moveTo(new Point(0, 0));
            Wait.until("no shading", () -> rules.occurrences().isEmpty());
            Ui.run(() -> ((Viewer) Ui.page()
                            .findView(IPageLayout.ID_PROJECT_EXPLORER)
                            .getSite()
                            .getSelectionProvider())
                    .refresh());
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
                        "-XX:TieredStopAtLevel=1",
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
