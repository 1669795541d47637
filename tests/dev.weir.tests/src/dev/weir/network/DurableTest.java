package dev.weir.network;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Await;
import dev.weir.api.Row;
import dev.weir.engine.Engine;
import dev.weir.engine.EngineOptions;
import dev.weir.journal.SimulatedDisk;
import dev.weir.network.journal.History;
import dev.weir.plan.network.ProcessorPlan;
import dev.weir.project.TestFiles;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a durable application keeps through a loss of power. */
class DurableTest extends DurableTestBase {
    private static final String RELAYED = HEADER + TestNetwork.FEED + """
            pojo relay: Relay(script = double) emits Tick
            processor rules: "rules.epl"
            pojo sink: Sink
            feed -> relay -> rules -> sink
            """;

    @Test
    void keepsWindowsTablesAndOpenPatterns() {
        network.deploy(STRAIGHT, """
                create table Totals(total sum(long));
                into table Totals select sum(n) as total from Tick;
                insert into Recent select sum(n) as recent from Tick#length(2);
                select a.n * 10000 + b.recent * 100 + Totals.total as seen
                from pattern [a=Tick(n = 1) -> b=Recent(recent > 6)];
                """);
        network.send(1, 2, 3);
        crash();
        network.send(4);
        assertThat(delivered("seen")).containsExactly(1_07_10L);
    }

    @Test
    void replaysOnlyWhatFollowsTheNewestSnapshot() {
        network.deploy(STRAIGHT.replace("1 day", "20 ms"), TOTAL);
        LongStream.rangeClosed(1, 50).forEach(network::send);
        long sentMs = System.currentTimeMillis();
        Await.until(() -> {
            network.send(0);
            return files(".snapshot").stream()
                            .anyMatch(file ->
                                    Long.parseLong(file.getFileName().toString().replace(".snapshot", "")) > 50)
                    && journal().snapshot().takenMs() > sentMs;
        });
        assertThat(journal().snapshot().pauseNs()).isPositive();
        crash();
        assertThat(journal().replayedRecords()).isLessThan(journal().nextRecord() - 50);
        network.send(1);
        assertThat(delivered("total").getLast()).isEqualTo(1276);
    }

    @Test
    void deliversAgainWhatWasNotCertainWithItsNumberAndItsOrigin() {
        List<SimulatedDisk> beforeDelivery = new CopyOnWriteArrayList<>();
        script("keep", (event, origin, emitter) -> beforeDelivery.add(disk.copy()));
        network.deploy(
                STRAIGHT.replace("rules -> sink", "rules -> between -> sink\nchannel between"),
                "@Name('last') select irstream n from Tick#length(1);");
        network.send(1, 2);
        List<String> again = new CopyOnWriteArrayList<>();
        script(
                "keep",
                (event, origin, emitter) -> again.add(origin.sequence() + " " + origin.statement()
                        + (origin.isRemoval() ? " -" : " +") + event.get("n")));
        end(running -> beforeDelivery.getFirst());
        network.recover();
        network.send(3);
        assertThat(again).containsExactly("1 last +1", "2 last +2", "3 last -1", "4 last +3", "5 last -2");
    }

    @Test
    void anOutputThatIsHeldUpGetsItsEventsOnceItIsReplaced() throws IOException {
        String sending = HEADER + TestNetwork.FEED + "adapter out: %s\nfeed -> out";
        try (ServerSocket deaf = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String url = "http(url = \"http://127.0.0.1:" + deaf.getLocalPort() + "/\", timeout = 200 ms)";
            network.deploy(sending.formatted(url), "");
            try (Socket socket = network.connect()) {
                TestNetwork.write(socket, 1, 2);
            }
            Await.equal(() -> journal().sequences(), Map.of("out", 2L));
            Path file = folder.resolve("out.jsonl");
            network.deploy(sending.formatted("file(path = \"" + file + "\")"), "");
            network.send(3);
            assertThat(Files.readAllLines(file))
                    .map(line -> line.replaceAll(".*:|}", ""))
                    .containsExactly("1", "2", "3");
        }
    }

    @Test
    void repeatsNothingAfterAnOrderlyStop() {
        network.deploy(STRAIGHT, TOTAL);
        network.send(1, 2);
        restart();
        network.send(3);
        assertThat(network.column("total")).containsExactly(6L);
        assertThat(journal().sequences()).containsEntry("sink", 3L);
    }

    @Test
    void numbersEachSinksEventsByThemselves() {
        List<Long> numbers = new CopyOnWriteArrayList<>();
        script("number", (event, origin, emitter) -> numbers.add(origin.sequence()));
        network.deploy(
                STRAIGHT + "pojo odd: Sink(script = number)\nrules[odd] -> odd",
                "@Name('all') select n from Tick;\n@Name('odd') select n from Tick(n % 2 = 1);");
        network.send(1, 2, 3);
        restart();
        network.send(4, 5);
        assertThat(numbers).containsExactly(1L, 2L, 3L);
        assertThat(delivered("n")).containsExactly(1L, 1L, 2L, 3L, 3L, 4L, 5L, 5L);
    }

    @Test
    void firesTheTimersThatFellDueMeanwhileInOrderAcrossProcessors() throws IOException {
        String timers = """
                insert into Stamped select current_timestamp as atMs from Tick;
                select current_timestamp - a.atMs as waited from pattern [a=Stamped -> timer:interval(%d msec)];
                select current_timestamp - a.atMs as waited from pattern [a=Stamped -> timer:interval(%d msec)];
                """;
        TestFiles.write(folder.resolve("test"), "other.epl", TestNetwork.SCHEMA + timers.formatted(400, 600));
        network.deploy(STRAIGHT + "processor other: \"other.epl\"\nfeed -> other -> sink", timers.formatted(300, 500));
        network.send(1);
        long sentMs = System.currentTimeMillis();
        end(SimulatedDisk::kill);
        Await.until(() -> System.currentTimeMillis() > sentMs + 600);
        network.recover();
        Await.until(() -> delivered.size() == 4);
        assertThat(delivered("waited")).containsExactly(300L, 400L, 500L, 600L);
    }

    @Test
    void replaysEachRecordAtItsOwnTime() {
        network.deploy(STRAIGHT, "select current_timestamp as now, min(current_timestamp) as earliest from Tick;");
        network.send(1);
        long firstMs = delivered("now").getFirst();
        Await.until(() -> System.currentTimeMillis() > firstMs + 2);
        crash();
        network.send(2);
        assertThat(delivered("earliest")).containsExactly(firstMs, firstMs);
    }

    @Test
    void countsWhatAPojoEmitsExactlyOnce() {
        script("double", (event, origin, emitter) -> emitter.emit(Map.of("n", 2 * event.getLong("n"))));
        network.deploy(RELAYED, TOTAL);
        network.send(1, 2);
        assertThat(delivered("total")).containsExactly(2L, 6L);
        script("double", (event, origin, emitter) -> emitter.emit(Map.of("n", 1000 * event.getLong("n"))));
        crash();
        network.send(3);
        assertThat(delivered("total")).containsExactly(2L, 6L, 3006L);
    }

    @Test
    void journalsWhatAPojoEmitsFromItsOwnThread() {
        script("double", (event, origin, emitter) -> {
            long n = event.getLong("n");
            Thread.startVirtualThread(() -> emitter.emit(Map.of("n", 2 * n)));
        });
        network.deploy(RELAYED, TOTAL);
        network.send(4);
        Await.until(() -> delivered.size() == 1);
        script("double", (event, origin, emitter) -> {
            if (origin.sequence() > 1) {
                emitter.emit(event);
            }
        });
        crash();
        network.send(1);
        assertThat(delivered("total")).containsExactly(8L, 9L);
    }

    @Test
    void aSnapshotIsOfItsMomentThoughItsRowsAreWrittenLater() {
        ProcessorPlan plan = (ProcessorPlan)
                network.compile(STRAIGHT, """
                create window Recent#length(5000) as Tick;
                insert into Recent select * from Tick;
                select key, sum(n) as total, window(*) as held from Recent group by key;
                create table Totals(key string primary key, total sum(long), latest long);
                into table Totals select sum(n) as total from Tick group by key;
                on Tick t update Totals set latest = t.n where Totals.key = t.key;
                select * from Tick#unique(key) a, Tick#length(9) b where a.n = b.n;
                select * from pattern [every a=Tick(n % 1000 = 0) -> b=Tick(n < 0)];
                """).plan().node("rules").orElseThrow();
        Engine engine = Engine.start(plan.module(), EngineOptions.defaults(), 0);
        Engine twin = Engine.start(plan.module(), EngineOptions.defaults(), 0);
        LongConsumer send = n ->
                List.of(engine, twin).forEach(each -> each.input("Tick").send(Map.of("key", "k" + n % 2500, "n", n)));
        LongStream.range(0, 6_000).forEach(send);
        byte[] atOnce = twin.save();
        Supplier<byte[]> later = engine.saveLater();
        LongStream.range(6_000, 12_000).forEach(send);
        List<byte[]> savedAgain = Stream.of(atOnce, later.get())
                .map(saved -> {
                    Engine restored = Engine.start(plan.module(), EngineOptions.defaults(), 0);
                    restored.restore(saved);
                    return restored.save();
                })
                .toList();
        assertThat(Arrays.mismatch(savedAgain.getLast(), savedAgain.getFirst())).isNegative();
    }

    @Test
    void queuesNeitherDropNorReorder() {
        network.deploy(HEADER + TestNetwork.FEED + """
                channel queue(capacity = 2, threads = 2, whenFull = dropNewest)
                pojo sink: Sink
                processor rules: "rules.epl"
                feed -> queue -> rules -> sink
                """, "select n from Tick;");
        network.send(LongStream.range(0, 1000).toArray());
        assertThat(delivered("n")).isEqualTo(LongStream.range(0, 1000).boxed().toList());
    }

    @Test
    void aCycleRunsToItsEndOrToTheStepBudget() throws IOException {
        String cycle = "network Test(durable = true, stepBudget = 50)\n" + TestNetwork.FEED + """
                processor rules: "rules.epl"
                processor down: "down.epl"
                channel back(capacity = 4)
                pojo sink: Sink
                feed -> rules
                rules[onward] -> down
                down[lower] -> back -> rules
                rules[seen] -> sink
                """;
        TestFiles.write(
                folder.resolve("test"),
                "down.epl",
                TestNetwork.SCHEMA
                        + "create schema Step(n long);\n@Name('lower') insert into Tick select 'k' as key, n - 1 as n from Step;");
        network.deploy(
                cycle,
                "@Name('seen') select n from Tick;\n@Name('onward') insert into Step select n from Tick(n != 0);");
        network.send(3);
        assertThat(delivered("n")).containsExactly(3L, 2L, 1L, 0L);
        network.send(-1);
        assertThat(delivered).hasSize(4 + 51);
        assertThat(warnings()).contains("gone round a cycle 50 times");
    }

    @Test
    void eventsThatWaitForTheirTurnSurviveAStop() {
        network.deploy(
                STRAIGHT.replace("\"rules.epl\"", "\"rules.epl\" (timeField = n, maxDelay = 10 ms)"),
                "select n from Tick;");
        network.send(105, 100);
        restart();
        network.send(103);
        crash();
        network.send(200);
        assertThat(delivered("n")).containsExactly(100L, 103L, 105L);
    }

    @Test
    void givesItsInputsAsHistory() throws IOException {
        network.deploy(STRAIGHT, TOTAL);
        network.send(7, 8);
        History history = network.application.history().orElseThrow();
        List<String> seen = new ArrayList<>();
        history.read(0, history.journal().synced(), getClass().getClassLoader(), new History.Visitor() {
            @Override
            public void clock(long timeMs) {}

            @Override
            public void event(String node, Row event) {
                seen.add(node + " " + event.getLong("n"));
            }
        });
        assertThat(seen).containsExactly("(sent) 7", "(sent) 8");
    }
}
