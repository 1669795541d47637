package dev.weir.ui.tests.latency;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.client.WeirClient;
import dev.weir.latency.report.LatencyMode;
import dev.weir.ui.tests.driver.Screen;
import dev.weir.ui.tests.driver.TestServer;
import dev.weir.ui.tests.driver.Ui;
import dev.weir.ui.tests.driver.Wait;
import dev.weir.ui.tests.driver.WorkbenchTest;
import dev.weir.ui.tests.pages.LatencyPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.swt.widgets.Control;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plants a cause on each path of one application, and reads in the view what is blamed. */
@WorkbenchTest
class PlantedCausesTest {
    private static final String APPLICATION = "planted";

    private static final String NETWORK = """
            adapter feed: tcp(port = 0, format = binary) emits Nap, Contend, Write, Collect, Flood, Churn
            pojo napper: planted.Planted.Napper
            pojo locker: planted.Planted.Locker
            pojo writer: planted.Planted.Writer
            pojo collector: planted.Planted.Collector
            pojo flooder: planted.Planted.Flooder emits Flood
            channel narrow(capacity = 1)
            pojo drain: planted.Planted.Drain
            processor rules: "rules.epl"
            pojo results: planted.Planted.Results

            feed[Nap] -> napper
            feed[Contend] -> locker
            feed[Write] -> writer
            feed[Collect] -> collector
            feed[Flood] -> flooder -> narrow -> drain
            feed[Churn] -> rules -> results
            """;

    private static final String JAVA = """
            package planted;

            import dev.weir.api.Row;
            import dev.weir.api.pojo.Emitter;
            import java.io.OutputStream;
            import java.net.*;
            import java.util.concurrent.*;
            import java.util.concurrent.locks.LockSupport;

            public class Planted {
                public static class Napper {
                    public void onEvent(Row event) throws Exception {
                        Thread.sleep(100);
                    }
                }

                public static class Locker {
                    public void onEvent(Row event) throws Exception {
                        var held = new CountDownLatch(1);
                        Thread.ofPlatform().name("holder").start(() -> {
                            synchronized (this) {
                                held.countDown();
                                LockSupport.parkNanos(200_000_000);
                            }
                        });
                        held.await();
                        synchronized (this) {
                            notifyAll();
                        }
                    }
                }

                public static class Writer {
                    public void onEvent(Row event) throws Exception {
                        try (var listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                                var writer = new Socket(listener.getInetAddress(), listener.getLocalPort());
                                var reader = listener.accept()) {
                            CompletableFuture.delayedExecutor(300, TimeUnit.MILLISECONDS).execute(new FutureTask<>(
                                    () -> reader.getInputStream().transferTo(OutputStream.nullOutputStream())));
                            for (int i = 0; i < 256; i++) {
                                writer.getOutputStream().write(new byte[1 << 16]);
                            }
                        }
                    }
                }

                public static class Collector {
                    public void onEvent(Row event) {
                        System.gc();
                    }
                }

                public record Flooder(Emitter out) {
                    public void onEvent(Row event) {
                        for (int i = 0; i < 3; i++) {
                            out.emit(event);
                        }
                    }
                }

                public static class Drain {
                    private int seen;

                    public void onEvent(Row event) throws Exception {
                        Thread.sleep(seen++ % 3 == 0 ? 100 : 0);
                    }
                }

                public static class Results {
                    public void onEvent(Row event) {}
                }

                public static long churn(long n) {
                    long hash = n;
                    for (long end = System.nanoTime() + 500_000_000; System.nanoTime() < end; ) {
                        for (int i = 0; i < 100_000; i++) {
                            hash = hash * 31 + i;
                        }
                    }
                    return hash;
                }
            }
            """;

    /** An event type, the sink of its path, and what the view must say in its list, its waterfall and its notes. */
    private record Planted(String type, String sink, String cause, String hop, String evidence) {}

    private static final List<Planted> CAUSES = List.of(
            new Planted("Nap", "napper", "sleep in napper", "napper", "Planted$Napper.onEvent"),
            new Planted("Contend", "locker", "lock in locker", "locker", "held by holder"),
            new Planted("Write", "writer", "I/O in writer", "writer", "writing to 127.0.0.1"),
            new Planted("Collect", "collector", "collection in collector", "collector", "Pause"),
            new Planted("Flood", "drain", "full queue in narrow", "narrow", "narrow"),
            new Planted("Churn", "results", "work in rules", "rules: s234", "Planted.churn"));

    @Test
    void theViewBlamesTheRightHopAndTheRightCause(@TempDir Path folder) throws IOException {
        WeirClient server = TestServer.local().findOrStart();
        server.deploy(project(folder.resolve(APPLICATION)));
        server.setLatencyMode(APPLICATION, LatencyMode.FULL);
        CAUSES.forEach(planted -> plant(server, planted));
        LatencyPage latency = LatencyPage.open();

        for (Planted planted : CAUSES) {
            latency.selectPath("feed", planted.sink);
            // Again if need be: a busy machine can hold the thread up for longer than the planted cause does.
            Wait.repeatedly(
                    planted.cause,
                    () -> plant(server, planted),
                    () -> assertThat(latency.causes()).contains(planted.cause));
            Wait.untilAsserted(planted.hop, () -> {
                latency.selectTraceWithCause(planted.cause);
                assertThat(latency.hops()).contains(planted.hop);
                assertThat(Ui.get(() -> Screen.all(Control.class).stream()
                                .map(Screen::textOf)
                                .toList()))
                        .anyMatch(text -> text.contains(planted.evidence));
            });
        }
        Ui.run(() -> Ui.page().hideView(latency.view()));
    }

    private static void plant(WeirClient server, Planted planted) {
        server.send(APPLICATION, planted.type, Map.of("n", 399));
    }

    private static Path project(Path folder) throws IOException {
        String schemas = CAUSES.stream()
                .map(planted -> "create schema " + planted.type + "(n long);\n")
                .collect(Collectors.joining());
        String rules = IntStream.range(0, 400)
                .mapToObj(i -> "@Name('s%d') select n from Churn where %s = %1$d;\n"
                        .formatted(i, i == 234 ? "Planted.churn(n) * 0" : "n + 0"))
                .collect(Collectors.joining());
        Files.writeString(Files.createDirectories(folder.resolve("src/planted")).resolve("Planted.java"), JAVA);
        Files.writeString(folder.resolve("rules.epl"), "import planted.Planted;\n" + schemas + rules);
        Files.writeString(folder.resolve("planted.epn"), NETWORK);
        return folder;
    }
}
