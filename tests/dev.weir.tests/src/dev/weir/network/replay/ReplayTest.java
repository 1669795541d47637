package dev.weir.network.replay;

import static dev.weir.api.admin.ReplayOptions.DEFAULT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Scalar;
import dev.weir.api.admin.ReplayOptions;
import dev.weir.api.admin.ReplayReport;
import dev.weir.journal.DamagedException;
import dev.weir.journal.Retention;
import dev.weir.network.NetworkException;
import dev.weir.network.journal.Entry;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** How history reaches the rules, and what stops a replay. */
class ReplayTest extends ReplayTestBase {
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
