package dev.weir.ui.tests.designer;

import dev.weir.ui.designer.NetworkEditor;
import dev.weir.ui.designer.canvas.DiagramCanvas;
import dev.weir.ui.tests.driver.Keyboard;
import dev.weir.ui.tests.driver.Mouse;
import dev.weir.ui.tests.driver.TestProject;
import dev.weir.ui.tests.driver.Ui;
import dev.weir.ui.tests.driver.Wait;
import dev.weir.ui.tests.driver.WorkbenchTest;
import dev.weir.ui.tests.pages.DesignerPage;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Listener;
import org.junit.jupiter.api.Test;

/** Times the designer on a network of 300 nodes with no layout file. It runs only when named; see the docs. */
@WorkbenchTest
class DesignerBenchmark {
    private static final int PIPELINES = 50;
    private static final int OPENINGS = 4;
    private static final int FRAMES = 120;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final String DRAGGED = "rules25";

    @Test
    void opensAndDrags() throws Exception {
        TestProject project = TestProject.empty("large")
                .with("rules.epl", "create schema Tick(id long);\nselect * from Tick(id > 0);\n")
                .with("large.epn", network());
        DesignerPage designer = null;
        for (int i = 0; i < OPENINGS; i++) {
            Ui.run(() -> Ui.page().closeAllEditors(false));
            Wait.until("an idle workbench", DesignerBenchmark::isIdle);
            designer = open(project, i == 0 ? "first opening in a new workbench" : "opening again");
        }
        drag(designer, "whole network in view");
        Keyboard.press("0");
        Ui.run(designer.canvas()::revealSelection);
        drag(designer, "at 100%");
    }

    /** Whether this process uses under a fifth of a core. */
    private static boolean isIdle() {
        Duration before = ProcessHandle.current().info().totalCpuDuration().orElseThrow();
        LockSupport.parkNanos(Duration.ofMillis(500).toNanos());
        return ProcessHandle.current()
                        .info()
                        .totalCpuDuration()
                        .orElseThrow()
                        .minus(before)
                        .toMillis()
                < 100;
    }

    /** Pipelines of six nodes, joined in a tree: 300 nodes and 299 connections. */
    private static String network() {
        var text = new StringBuilder();
        for (int i = 0; i < PIPELINES; i++) {
            text.append("""
                    adapter feed#: generator emits Tick
                    channel in#(capacity = 64)
                    processor rules#: "rules.epl"
                    channel out#
                    adapter log#: file(path = "log#.jsonl")
                    adapter copy#: file(path = "copy#.jsonl")
                    feed# -> in# -> rules# -> out# -> log#
                    out# -> copy#
                    """.replace("#", Integer.toString(i)));
            if (i > 0) {
                text.append("out" + (i - 1) / 4 + " -> in" + i + "\n");
            }
        }
        return text.toString();
    }

    /** From the request to open the file until the diagram has been painted. */
    private static DesignerPage open(TestProject project, String label) {
        var painted = new CompletableFuture<Long>();
        Listener watcher = event -> {
            if (event.widget instanceof DiagramCanvas canvas
                    && !canvas.design().scene().figures().isEmpty()) {
                canvas.getDisplay().asyncExec(() -> painted.complete(System.nanoTime()));
            }
        };
        Ui.run(() -> Ui.display().addFilter(SWT.Paint, watcher));
        long startNs = System.nanoTime();
        var designer = new DesignerPage((NetworkEditor) project.open("large.epn"));
        Wait.until("the diagram", painted::isDone);
        Ui.run(() -> Ui.display().removeFilter(SWT.Paint, watcher));
        designer.waitForAnalysis();
        System.out.printf(
                Locale.ROOT,
                "%s: %d nodes drawn after %.0f ms, types and errors after %.0f ms%n",
                label,
                designer.nodes().size(),
                (painted.join() - startNs) / 1e6,
                (System.nanoTime() - startNs) / 1e6);
        return designer;
    }

    private static void drag(DesignerPage designer, String label) {
        Point start = designer.at(DRAGGED);
        Mouse.moveTo(start);
        Mouse.press();
        var clock = Ui.get(() -> new FrameClock(designer.canvas()));
        long cpuBeforeNs = Ui.get(THREADS::getCurrentThreadCpuTime);
        for (int i = 1; i <= FRAMES; i++) {
            int frames = clock.framesNs.size();
            Mouse.moveTo(new Point(start.x + (int) (60 * Math.cos(i / 5.0)), start.y + (int) (60 * Math.sin(i / 5.0))));
            Wait.until("a frame", () -> clock.framesNs.size() > frames);
        }
        long cpuNs = Ui.get(THREADS::getCurrentThreadCpuTime) - cpuBeforeNs;
        Ui.run(clock::stop);
        Mouse.release();
        List<Long> sorted = clock.framesNs.stream().sorted().toList();
        System.out.printf(
                Locale.ROOT,
                "dragging, %s: median %.1f ms a frame, 95th percentile %.1f ms, slowest %.1f ms;"
                        + " %.1f ms of the UI thread's CPU time a frame%n",
                label,
                sorted.get(sorted.size() / 2) / 1e6,
                sorted.get(sorted.size() * 95 / 100) / 1e6,
                sorted.getLast() / 1e6,
                cpuNs / 1e6 / sorted.size());
    }

    /** A frame is the handling of a mouse move, the painting, and the X server's work on that. */
    private static final class FrameClock {
        private final List<Long> framesNs = new CopyOnWriteArrayList<>();
        private final DiagramCanvas canvas;
        private long beganNs;
        private long spentNs;
        private final Listener before = event -> beganNs = System.nanoTime();
        private final Listener after = event -> {
            event.display.getCursorLocation(); // Waits for the X server.
            spentNs += System.nanoTime() - beganNs;
            if (event.type == SWT.Paint) {
                framesNs.add(spentNs);
                spentNs = 0;
            }
        };

        FrameClock(DiagramCanvas canvas) {
            this.canvas = canvas;
            for (int type : List.of(SWT.MouseMove, SWT.Paint)) {
                canvas.getDisplay().addFilter(type, before);
                canvas.addListener(type, after);
            }
        }

        void stop() {
            for (int type : List.of(SWT.MouseMove, SWT.Paint)) {
                canvas.getDisplay().removeFilter(type, before);
                canvas.removeListener(type, after);
            }
        }
    }
}
