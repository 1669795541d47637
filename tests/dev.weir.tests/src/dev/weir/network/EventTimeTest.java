package dev.weir.network;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Await;
import dev.weir.api.Row;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EventTimeTest extends NetworkTestBase {
    private static final String EVERY_TICK = "select n, current_timestamp() as now from Tick;";

    private static String timed(String settings) {
        return STRAIGHT.replace("\"rules.epl\"", "\"rules.epl\"(timeField = n, " + settings + ")");
    }

    @Test
    void shuffledInputGivesTheRowsOfSortedInputThroughRedeployments() {
        String rules = """
                select key, count(*) as c, sum(n) as total from Tick#time(300 msec) group by key;
                select count(*) as batch, max(n) as last from Tick#time_batch(250 msec);
                select a.n as lonely from pattern [every a=Tick -> timer:interval(90 msec) and not Tick(key = a.key)];
                select n - prev(1, n) as gap from Tick#length(2);
                """;
        Random random = new Random(8);
        long[] sorted =
                random.longs(2_000, 1_000_000, 1_040_000).sorted().distinct().toArray();
        long[] shuffled = LongStream.of(sorted)
                .mapToObj(n -> new long[] {n, n + random.nextInt(501)})
                .sorted(Comparator.comparingLong(pair -> pair[1]))
                .mapToLong(pair -> pair[0])
                .toArray();
        assertThat(shuffled).isNotEqualTo(sorted);

        List<Map<String, Object>> expected;
        try (TestNetwork plain = new TestNetwork(folder.resolve("sorted"))) {
            plain.deploy(timed("partitions = 1"), rules);
            plain.send(sorted);
            expected = plain.kept.stream().map(Row::toMap).toList();
        }
        Release release = network.compile(timed("maxDelay = 500 ms"), rules);
        for (int i = 0; i < shuffled.length; i++) {
            if (i % 400 == 0 || i == 2) {
                network.deploy(release);
            }
            network.send(shuffled[i]);
        }
        network.application.stop();
        assertThat(expected).hasSizeGreaterThan(5_000);
        assertThat(network.kept.stream().map(Row::toMap).toList()).isEqualTo(expected);
    }

    @Test
    void laterEventsLeaveByTheLateStream() {
        List<Long> late = new CopyOnWriteArrayList<>();
        network.script("late", (event, origin, emitter) -> late.add(event.getLong("n")));
        network.deploy(timed("maxDelay = 10 ms") + """
                channel queue(capacity = 16)
                pojo stragglers: Sink(script = late)
                rules[late] -> queue -> stragglers
                """, EVERY_TICK);
        network.send(100, 95, 110, 100, 99, 121);
        assertThat(network.column("n")).containsExactly(95L, 100L, 100L, 110L);
        assertThat(network.column("now")).isEqualTo(network.column("n"));
        assertThat(late).containsExactly(99L);
        assertThat(network.node("rules").queued()).isEqualTo(1);
        assertThat(network.node("rules").dropped()).isZero();
    }

    @Test
    void lateEventsThatNothingTakesAreCounted() {
        network.deploy(timed("maxDelay = 0 ms"), EVERY_TICK);
        network.send(100, 99, 98, 100);
        assertThat(network.column("n")).containsExactly(100L, 100L);
        assertThat(network.node("rules").dropped()).isEqualTo(2);
        assertThat(network.log)
                .filteredOn(entry -> entry.message().contains("connect rules[late]"))
                .hasSize(1);
    }

    @Test
    void anAbsenceRuleFiresWhenTheSourceIsIdle() {
        network.deploy(
                timed("maxDelay = 20 ms, idleAfter = 30 ms"),
                "select current_timestamp() as now from pattern [every Tick -> timer:interval(80 msec) and not Tick];");
        network.send(5_000);
        Await.equal(() -> network.column("now"), List.of(5_080L));
    }

    @Test
    void theClockWaitsForTheSlowerSource() {
        network.deploy(
                timed("maxDelay = 0 ms, idleAfter = 1 hour") + """
                adapter second: tcp(port = 0) emits Tock
                second -> rules
                """,
                "create schema Tock(n long); select n from Tock; select n from Tick;");
        network.send(10, 20, 30);
        assertThat(network.kept).isEmpty();
        network.application.send("Tock", List.of(Map.of("n", 5), Map.of("n", 25)));
        assertThat(network.column("n")).containsExactly(5L, 10L, 20L, 25L);
    }

    @Test
    void eventsWithoutATimeAreNotLostBeforeTheClockStarts() {
        network.deploy(timed("partitions = 1"), "select count(*) as c from Tick;");
        network.application.send("Tick", List.of(Map.of("key", "no time")));
        network.send(1_000);
        assertThat(network.column("c")).containsExactly(1L, 2L);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void rowsThatAreInsertedBeforeTheFirstEventStay(boolean redeployed) {
        String rules = """
                create variable long bonus = 100;
                create table Limits(key string primary key, most long);
                create window Extras#keepall(extra long);
                create window Recent#time_batch(1 sec, "FORCE_UPDATE")(extra long);
                select Limits[key].most + (select sum(extra) from Extras) + bonus as n from Tick;
                select current_timestamp() as n from pattern [every timer:interval(1 sec)];
                """;
        network.deploy(timed("partitions = 1"), rules);
        network.query("insert into Limits select 'k0' as key, 5L as most");
        network.query("insert into Extras select 20L as extra");
        network.query("insert into Recent select 1L as extra");
        if (redeployed) {
            network.deploy(timed("partitions = 1"), rules);
        }

        long startMs = 1_750_000_000_000L;
        network.send(startMs, startMs + 1_001);

        assertThat(network.column("n")).containsExactly(125L, startMs + 1_000, 125L);
    }

    @Test
    void rowsThatTheRulesInsertAsTheyStartAreThereOnce() {
        network.deploy(timed("partitions = 1"), """
                create window Seeds#keepall(seed long);
                insert into Seeds select 1L as seed from pattern [not Tick];
                select (select count(*) from Seeds) as n from Tick;
                """);
        assertThat(network.query("select * from Seeds")).hasSize(1);

        network.send(1_000);

        assertThat(network.column("n")).containsExactly(1L);
    }
}
