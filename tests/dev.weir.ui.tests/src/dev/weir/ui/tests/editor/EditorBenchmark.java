package dev.weir.ui.tests.editor;

import dev.weir.ui.tests.driver.Keyboard;
import dev.weir.ui.tests.driver.TestProject;
import dev.weir.ui.tests.driver.TestServer;
import dev.weir.ui.tests.driver.Ui;
import dev.weir.ui.tests.driver.Wait;
import dev.weir.ui.tests.driver.WorkbenchTest;
import dev.weir.ui.tests.pages.Deployments;
import dev.weir.ui.tests.pages.EditorPage;
import dev.weir.ui.tests.pages.Projects;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.junit.jupiter.api.Test;

/**
 * Measures what a user waits for, in a real workbench; {@code docs/performance.md} gives the command. Its name keeps it
 * out of the ordinary run of the tests.
 */
@WorkbenchTest
class EditorBenchmark {
    private static final int STATEMENTS = 1_000;
    private static final int ROUNDS = 12;
    private static final int WARM_UP_ROUNDS = 3;

    @Test
    void fromAKeyToItsMarkerInALongFile() throws Exception {
        String rules = IntStream.range(0, STATEMENTS)
                .mapToObj(i ->
                        "@Name('rule%d')\nselect symbol, avg(price) as mean%d\nfrom Tick(symbol = 'S%d')#length(10)\ngroup by symbol;\n\n"
                                .formatted(i, i, i))
                .collect(Collectors.joining("", "create schema Tick(symbol string, price double);\n\n", ""));
        EditorPage editor = EditorPage.open(TestProject.empty("long").with("long.epl", rules), "long.epl");
        editor.caretAt("price|) as mean500");
        Wait.forValue("the colours", () -> editor.colourAt("price) as mean500"));

        List<Long> markerMs = new ArrayList<>();
        List<Long> stallMs = new ArrayList<>();
        for (int round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
            try (var stalls = new StallMeter()) {
                long startNs = System.nanoTime();
                Keyboard.type("x");
                editor.waitForErrors("pricex");
                markerMs.add(millisSince(startNs));
                Keyboard.press("Back_Space");
                editor.waitForErrors();
                stallMs.add(stalls.longestMs);
            }
        }
        report("key to marker", markerMs);
        report("longest turn of the UI thread", stallMs);
    }

    @Test
    void fromTheDeployKeyToALiveApplication() throws Exception {
        TestProject project = Projects.signals(TestServer.freePort());
        EditorPage editor = EditorPage.open(project, "signals.epl");
        int version = Deployments.deploy(project).status("signals").version();

        List<Long> liveMs = new ArrayList<>();
        for (int round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
            editor.caretAt("> 2.0|");
            Keyboard.type("1");
            long startNs = System.nanoTime();
            Keyboard.press("F9");
            Deployments.waitForStatus("version " + ++version + ",");
            liveMs.add(millisSince(startNs));
        }
        report("Deploy key to live", liveMs);
    }

    private static void report(String what, List<Long> rounds) {
        List<Long> warm = rounds.stream().skip(WARM_UP_ROUNDS).sorted().toList();
        System.out.printf(
                "%s: first %d ms; then median %d ms, worst %d ms%n",
                what, rounds.getFirst(), warm.get(ROUNDS / 2), warm.getLast());
    }

    private static long millisSince(long startNs) {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startNs);
    }

    /** Times each event that the UI thread handles, as Eclipse's own freeze monitor does. */
    private static final class StallMeter implements Listener, AutoCloseable {
        private final Deque<Long> startsNs = new ArrayDeque<>();
        private volatile long longestMs;

        StallMeter() {
            Ui.run(() -> List.of(SWT.PreEvent, SWT.PostEvent)
                    .forEach(type -> Ui.display().addListener(type, this)));
        }

        @Override
        public void handleEvent(Event event) {
            if (event.type == SWT.PreEvent) {
                startsNs.push(System.nanoTime());
            } else if (!startsNs.isEmpty()) {
                longestMs = Math.max(longestMs, millisSince(startsNs.pop()));
            }
        }

        @Override
        public void close() {
            Ui.run(() -> List.of(SWT.PreEvent, SWT.PostEvent)
                    .forEach(type -> Ui.display().removeListener(type, this)));
        }
    }
}
