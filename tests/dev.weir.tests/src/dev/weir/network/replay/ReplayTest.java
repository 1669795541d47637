package dev.weir.network.replay;

import static dev.weir.api.admin.ReplayOptions.DEFAULT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.api.EventType;
import dev.weir.api.Input;
import dev.weir.api.Property;
import dev.weir.api.Row;
import dev.weir.api.RowListener;
import dev.weir.api.RowWriter;
import dev.weir.api.Scalar;
import dev.weir.api.adapter.Lookups;
import dev.weir.api.admin.ReplayOptions;
import dev.weir.api.admin.ReplayReport;
import dev.weir.api.admin.ReplayedAlert;
import dev.weir.engine.Engine;
import dev.weir.engine.EngineOptions;
import dev.weir.engine.Rows;
import dev.weir.epn.NetworkAnalysis;
import dev.weir.epn.Networks;
import dev.weir.journal.DamagedException;
import dev.weir.journal.Journal;
import dev.weir.journal.JournalOptions;
import dev.weir.journal.Retention;
import dev.weir.journal.SimulatedDisk;
import dev.weir.network.NetworkException;
import dev.weir.network.Version;
import dev.weir.network.journal.Entry;
import dev.weir.network.journal.EventBatch;
import dev.weir.network.journal.History;
import dev.weir.project.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Replays of journals that are written here, with times counted from the epoch. */
class ReplayTest {
    private static final EventType TICK =
            EventType.of("Tick", new Property("key", Scalar.STRING), new Property("n", Scalar.LONG));
    private static final String SCHEMA = "create schema Tick(key string, n long);\n";
    private static final String FEED = "adapter feed: tcp(port = 0) emits Tick\n";
    private static final String NETWORK = FEED + "processor rules: \"rules.epl\"\nfeed -> rules";
    private static final ReplayOptions FIRST_MINUTE = DEFAULT.between(0, 60_000);

    @TempDir
    Path folder;

    private final SimulatedDisk disk = new SimulatedDisk();
    private final List<String> alerts = new ArrayList<>();
    private final List<ReplayReport> reports = new ArrayList<>();
    private Journal journal;

    @BeforeEach
    void deploy() throws IOException {
        journal = Journal.open(disk, Path.of("/journal"), JournalOptions.DEFAULT.withSegmentBytes(4 << 10));
        append(0, new Entry.Deployed("id", 1, 0, Entry.Deployed.NOT_FILLED, false));
    }

    @AfterEach
    void close() throws IOException {
        journal.close();
    }

    private void append(long timeMs, Entry entry) throws IOException {
        journal.append(timeMs, 1, entry.encode());
        journal.sync();
    }

    private void record(long timeMs, String node, EventType type, List<Map<String, Object>> events) throws IOException {
        EventBatch batch = new EventBatch(node);
        RowWriter row = Rows.writer(type);
        for (Map<String, Object> event : events) {
            row.fill(event);
            batch.add(row);
        }
        append(timeMs, batch.take(0, (event, reason) -> {
            throw new AssertionError(reason);
        }));
    }

    private void ticks(long timeMs, String key, long... values) throws IOException {
        record(
                timeMs,
                "feed",
                TICK,
                LongStream.of(values)
                        .mapToObj(n -> Map.<String, Object>of("key", key, "n", n))
                        .toList());
    }

    /** Files are given as names and texts in turn. */
    private Rules project(String... files) throws IOException {
        Path project = Files.createTempDirectory(folder, "project");
        for (int i = 0; i < files.length; i += 2) {
            TestFiles.write(project, files[i], files[i + 1]);
        }
        NetworkAnalysis analysis = Networks.compile(project);
        assertThat(analysis.plan()).as("%s", analysis.diagnostics()).isPresent();
        return new Rules(
                analysis.plan().orElseThrow(),
                getClass().getClassLoader(),
                text -> analysis.node("rules")
                        .flatMap(node ->
                                node.rules().analysis().analyzeQuery(text).plan())
                        .map(query -> new Version.Query(text, "rules", query)));
    }

    private Rules rules(String text) throws IOException {
        return project("network.epn", NETWORK, "rules.epl", SCHEMA + text);
    }

    private ReplayReport replay(Rules deployed, Rules proposed, ReplayOptions options) throws IOException {
        alerts.clear();
        reports.clear();
        new Replay(new History(journal), Lookups.NONE, deployed, proposed, options, new Replay.Listener() {
                    @Override
                    public void alert(ReplayedAlert alert) {
                        String stream = alert.stream().equals("insert") ? "" : " removed";
                        alerts.add("%s %s%s %d %s"
                                .formatted(
                                        alert.change(),
                                        alert.statement(),
                                        stream,
                                        alert.time(),
                                        alert.row().values()));
                    }

                    @Override
                    public void report(ReplayReport report) {
                        reports.add(report);
                    }
                })
                .run();
        assertThat(reports.getLast().done()).isTrue();
        return reports.getLast();
    }

    @Test
    void rowsThatWereInsertedBeforeAClockInEventTimeStartedAreThere() throws IOException {
        append(500, new Entry.Changed("insert into Limits select 'a' as key, 5L as most"));
        ticks(1_000, "a", 4, 6);
        Rules rules = project(
                "network.epn",
                FEED + "processor rules: \"rules.epl\" (timeField = n)\nfeed -> rules",
                "rules.epl",
                SCHEMA + """
                        create table Limits(key string primary key, most long);
                        @Name('over') select n from Tick where n > Limits[key].most;""");

        assertThat(replay(rules, rules, FIRST_MINUTE).total().stay()).isEqualTo(1);
    }

    @Test
    void alertsAppearVanishOrStayOneForOne() throws IOException {
        ticks(1_000, "a", 1, 5, 5);
        ticks(2_000, "b", 7, 20);
        Rules deployed = rules("@Name('high') select key, n from Tick where n > 6;");
        Rules proposed = rules("\n@Name('high') select key, n from Tick where n between 5 and 9;");

        ReplayReport report = replay(deployed, proposed, FIRST_MINUTE);
        assertThat(alerts)
                .containsExactly("appears high 1000 [a, 5]", "appears high 1000 [a, 5]", "vanishes high 2000 [b, 20]");
        assertThat(report.statements()).containsExactly(new ReplayReport.Counts("high", "rules.epl", 3, 1, 2, 1));
        assertThat(report.outcome()).isEqualTo("2 alerts appear, 1 vanishes, 1 stays");
        assertThat(report.events()).isEqualTo(5);
        assertThat(report.notes()).isEmpty();

        assertThat(replay(deployed, proposed, FIRST_MINUTE.listing(true, 3)).total())
                .isEqualTo(report.total());
        assertThat(alerts).hasSize(3).endsWith("stays high 2000 [b, 7]");
    }

    @Test
    void theDifferencesAreThoseOfTwoSeparateRuns() throws IOException {
        String select = "@Name('s') select irstream key, count(*) as c from Tick#time(%d msec) group by key"
                + " output last every %d msec;";
        Rules deployed = rules(select.formatted(300, 100));
        Rules proposed = rules(select.formatted(350, 50));
        List<String> before = new ArrayList<>();
        List<String> after = new ArrayList<>();
        List<Engine> engines = List.of(alone(deployed, before), alone(proposed, after));
        Random random = new Random(9);
        for (long timeMs = 1; timeMs < 20_000; timeMs += random.nextInt(200)) {
            String key = "k" + random.nextInt(3);
            ticks(timeMs, key, 1);
            for (Engine engine : engines) {
                engine.advanceTo(timeMs);
                Input input = engine.input("Tick");
                input.send(Map.of("key", key, "n", 1));
            }
        }
        engines.forEach(engine -> engine.advanceTo(59_999));
        List<String> onlyAfter = new ArrayList<>(after);
        List<String> onlyBefore =
                before.stream().filter(alert -> !onlyAfter.remove(alert)).toList();

        ReplayReport report = replay(deployed, proposed, FIRST_MINUTE);
        assertThat(report.total().stay()).isPositive().isEqualTo(before.size() - onlyBefore.size());
        assertThat(alerts)
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(Stream.concat(
                                onlyBefore.stream().map("vanishes "::concat),
                                onlyAfter.stream().map("appears "::concat))
                        .toList());
    }

    private static Engine alone(Rules rules, List<String> output) {
        Engine engine = Engine.start(rules.processors().getFirst().module(), EngineOptions.defaults(), 0);
        engine.addListener("s", new RowListener() {
            @Override
            public void onInsert(Row row) {
                output.add("s " + engine.nowMs() + " " + row.toMap().values());
            }

            @Override
            public void onRemove(Row row) {
                output.add("s removed " + engine.nowMs() + " " + row.toMap().values());
            }
        });
        return engine;
    }

    @Test
    void movingRenamingOrWideningAStatementChangesNoAlert() throws IOException {
        ticks(1_000, "a", 1, 2, 3);
        Rules deployed = rules("""
                select n from Tick where n = 1;
                select n from Tick where n = 2;
                @Name('three') select key from Tick where n = 3;
                @Name('any') select n from Tick;
                """);
        Rules proposed = rules("""
                @Name('any') select key, cast(n, double) as n from Tick;
                @Name('drei') select key from Tick where n = 3;
                select n from Tick where n = 2;
                select n from Tick where n <= 1;
                """);

        ReplayReport report = replay(deployed, proposed, FIRST_MINUTE);
        assertThat(report.outcome()).isEqualTo("0 alerts appear, 0 vanish, 6 stay");
        assertThat(report.notes())
                .containsExactly("The columns of 'any' have changed, so its alerts are compared by time, n.");
    }

    @Test
    void unnamedStatementsThatHaveNothingInCommonAreToldApart() throws IOException {
        ticks(1_000, "a", 1);
        Rules deployed = rules("select n from Tick where n > 0;");

        assertThat(replay(deployed, rules("select n, key from Tick;"), FIRST_MINUTE)
                        .total()
                        .differs())
                .isFalse();
        replay(deployed, rules("select key from Tick;"), FIRST_MINUTE);
        assertThat(alerts).containsExactly("vanishes statement-2 (deployed) 1000 [1]", "appears statement-2 1000 [a]");
    }

    @Test
    void onlyPicksStatementsEvenThoseThatFeedOthers() throws IOException {
        ticks(1_000, "a", 1, 2);
        String text =
                "@Name('inner') insert into Big select n from Tick where n > %d; @Name('outer') select * from Big;";
        Rules deployed = rules(text.formatted(1) + "@Name('gone') select key from Tick where n = 1;");
        Rules proposed = rules(text.formatted(0));

        replay(deployed, proposed, FIRST_MINUTE);
        assertThat(alerts).containsExactly("vanishes gone 1000 [a]", "appears outer 1000 [1]");
        replay(deployed, proposed, FIRST_MINUTE.withOnly(List.of("rules.inner")));
        assertThat(alerts).containsExactly("appears inner 1000 [1]");
        assertThatThrownBy(() -> replay(deployed, proposed, FIRST_MINUTE.withOnly(List.of("iner"))))
                .hasMessage("Neither the deployed rules nor the new ones have a statement 'iner' with output.");
    }

    @Test
    void theHistoryBeforeTheStretchFillsTheWindows() throws IOException {
        for (long second = 1; second <= 5; second++) {
            ticks(second * 1_000, "a", second);
        }
        Rules sums = rules("@Name('sum') select sum(n) from Tick;");
        ReplayOptions stretch = DEFAULT.between(4_000, 5_000).listing(true, 10);

        ReplayReport report = replay(sums, sums, stretch);
        assertThat(alerts).containsExactly("stays sum 4000 [10]");
        assertThat(List.of(report.warmUpEvents(), report.events())).containsExactly(3L, 1L);
        assertThat(reports.getFirst().warmsUp()).isTrue();
        replay(sums, sums, stretch.withWarmUp(1_000));
        assertThat(alerts).containsExactly("stays sum 4000 [7]");
        replay(sums, sums, stretch.withWarmUp(0));
        assertThat(alerts).containsExactly("stays sum 4000 [4]");
    }

    @Test
    void timersFireAtTheirOwnTimesWhereTheJournalHasNoRecord() throws IOException {
        ticks(1_000, "a", 1);
        ticks(9_000, "a", 2);
        String silence =
                "@Name('silent') select t.n from pattern [every t=Tick -> (timer:interval(%d sec) and not Tick)];";

        replay(rules(silence.formatted(10)), rules(silence.formatted(3)), FIRST_MINUTE);
        assertThat(alerts)
                .containsExactly("appears silent 4000 [1]", "appears silent 12000 [2]", "vanishes silent 19000 [2]");
        replay(rules(silence.formatted(10)), rules(silence.formatted(3)), DEFAULT.between(4_001, 19_000));
        assertThat(alerts).containsExactly("appears silent 12000 [2]");
    }

    @Test
    void eventsGoThroughChannelsPartitionsAndCycles() throws IOException {
        ticks(1_000, "a", 2);
        ticks(2_000, "b", 1);
        String network = FEED + """
                channel back(capacity = 16)
                processor down: "down.epl"
                processor sums: "sums.epl"(partitions = 4, partitionBy = key)
                feed -> down
                down[Step] -> sums
                sums[Again] -> back -> down
                """;
        String types = "create schema Step(key string, n long); create schema Again(key string, n long);";
        String down = SCHEMA + types + "insert into Step select * from Tick; insert into Step select * from Again;";
        String sums = types + """
                insert into Again select key, n - 1 as n from Step where n > %d;
                @Name('sum') select key, sum(n) from Step group by key;
                """;
        Rules deployed = project("network.epn", network, "down.epl", down, "sums.epl", sums.formatted(5));
        Rules proposed = project("network.epn", network, "down.epl", down, "sums.epl", sums.formatted(1));

        replay(deployed, proposed, FIRST_MINUTE.withOnly(List.of("sum")).listing(true, 10));
        assertThat(alerts).containsExactly("stays sum 1000 [a, 2]", "appears sum 1000 [a, 3]", "stays sum 2000 [b, 1]");

        String bounded = "network Bounded(stepBudget = 100)\n" + network;
        Rules endless = project("network.epn", bounded, "down.epl", down, "sums.epl", sums.formatted(-1_000_000));
        assertThat(replay(deployed, endless, FIRST_MINUTE).notes())
                .containsExactly("In the new rules: A cycle did not end within the network's stepBudget. (2 times)");
    }

    @Test
    void inEventTimeAnAlertThatIsOnlyHeldLongerIsTheSameAlert() throws IOException {
        ticks(1_000, "a", 100, 300);
        ticks(2_000, "a", 200);
        ticks(3_000, "a", 900);
        ticks(4_000, "a", 5_000);
        String network = NETWORK.replace(".epl\"", ".epl\"(timeField = n, maxDelay = %d ms)");
        String text = SCHEMA + "@Name('each') select n from Tick;";

        ReplayReport report = replay(
                project("network.epn", network.formatted(10), "rules.epl", text),
                project("network.epn", network.formatted(500), "rules.epl", text),
                FIRST_MINUTE);
        assertThat(alerts).containsExactly("appears each 200 [200]");
        assertThat(report.total().stay()).isEqualTo(3);
    }

    @Test
    void eventsOfAnOlderTypeOrARenamedAdapterStillArrive() throws IOException {
        EventType older = EventType.of("Tick", new Property("n", Scalar.INT), new Property("gone", Scalar.STRING));
        record(1_000, "feed", older, List.of(Map.of("n", 1, "gone", "x")));
        record(2_000, "earlierFeed", TICK, List.of(Map.of("key", "a", "n", 2L)));
        record(3_000, "(sent)", TICK, List.of(Map.of("key", "b", "n", 3L)));
        record(4_000, "feed", EventType.of("Tock", new Property("n", Scalar.INT)), List.of(Map.of("n", 4)));
        Rules each = rules("@Name('each') select * from Tick;");

        ReplayReport report = replay(each, each, FIRST_MINUTE.listing(true, 10));
        assertThat(alerts)
                .containsExactly("stays each 1000 [null, 1]", "stays each 2000 [a, 2]", "stays each 3000 [b, 3]");
        assertThat(report.notes()).contains("The new rules have no way in for the Tock events from feed.");
    }

    @Test
    void aFailingRuleIsNotedAndTheOthersGoOn() throws IOException {
        ticks(1_000, "x", 1, 2);
        String each = "@Name('each') select n from Tick;";

        ReplayReport report =
                replay(rules(each), rules(each + "@Name('bad') select Integer.parseInt(key) from Tick;"), FIRST_MINUTE);
        assertThat(report.total().stay()).isEqualTo(2);
        assertThat(report.notes())
                .singleElement()
                .asString()
                .startsWith("In the new rules: Statement 'bad' (rules.epl:2) failed")
                .endsWith("(2 times)");
    }

    @Test
    void rulesThatHoldTooMuchAreStopped() throws IOException {
        ticks(1_000, "a", LongStream.range(0, 50_000).toArray());
        Rules hoarding = project(
                "network.epn",
                "network Small(stateLimit = 100 KB)\n" + NETWORK,
                "rules.epl",
                SCHEMA + "@Name('hoard') select count(distinct n) from Tick#keepall;");

        assertThatThrownBy(() -> replay(rules("select n from Tick;"), hoarding, FIRST_MINUTE.listing(false, 0)))
                .isInstanceOf(NetworkException.class)
                .hasMessageContainingAll("the new rules hold", "most of them in 'hoard'");
    }

    @Test
    void atAPaceNoAlertComesBeforeItsTimeAndTheWarmUpIsNotWaitedFor() throws IOException {
        ticks(3_600_000, "a", 1);
        ticks(3_601_000, "a", 2);
        Rules deployed = rules("@Name('each') select n from Tick where n = 1;");
        Rules proposed = rules("@Name('each') select n from Tick;");
        long startNs = System.nanoTime();

        replay(deployed, proposed, DEFAULT.between(3_600_000, 3_601_001).withPace(4));
        assertThat(System.nanoTime() - startNs).isGreaterThanOrEqualTo(TimeUnit.MILLISECONDS.toNanos(250));
        assertThat(alerts).containsExactly("appears each 3601000 [2]");
    }

    @Test
    void historyThatIsGoneOrDamagedIsNeverPassedOverInSilence() throws IOException {
        for (long second = 1; second <= 200; second++) {
            ticks(second * 1_000, "a", second);
        }
        journal.setRetention(new Retention(Long.MAX_VALUE, 12 << 10));
        journal.keepFrom(journal.next());
        journal.retain(200_000);
        Rules each = rules("select n from Tick;");

        ReplayReport report = replay(each, each, DEFAULT.between(0, 300_000));
        assertThat(report.events()).isEqualTo(201 - journal.first()).isLessThan(200);
        assertThat(report.notes()).singleElement().asString().startsWith("The journal begins at 1970-01-01T00:0");
        assertThatThrownBy(() -> replay(each, each, DEFAULT.between(0, 1_000)))
                .hasMessageStartingWith("There is no history in that stretch. What is kept runs from 1970-01-01T00:0");
        assertThatThrownBy(() -> replay(each, each, DEFAULT.between(-1_000, -2_000)))
                .hasMessageContaining("which is not after its start");

        Path segment = disk.files().stream()
                .filter(file -> file.toString().endsWith(".journal"))
                .sorted()
                .findFirst()
                .orElseThrow();
        disk.flip(segment, 1_000);
        assertThatThrownBy(() -> replay(each, each, DEFAULT))
                .isInstanceOf(DamagedException.class)
                .hasMessageContaining(segment.toString());
    }
}
