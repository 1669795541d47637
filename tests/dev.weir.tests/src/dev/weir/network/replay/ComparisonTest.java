package dev.weir.network.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.api.Input;
import dev.weir.api.Row;
import dev.weir.api.RowListener;
import dev.weir.api.admin.ReplayReport;
import dev.weir.engine.Engine;
import dev.weir.engine.EngineOptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Which alerts of two versions count as the same. */
class ComparisonTest extends ReplayTestBase {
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
}
