package dev.weir.engine;

import static dev.weir.engine.Running.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.DayOfWeek;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Date;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SnapshotTest {
    private static final String A = "create schema A(n int);";

    public record Place(String city, int[] codes) {}

    @Test
    void aChangedSelectionKeepsTheWindowAndRecountsItsAggregates() {
        var before = new Running(A + "@name('out') select sum(n) from A#length(2) having sum(n) > 100;");
        before.send("A", 1);
        before.send("A", 2);

        var after = new Running(A + "@name('out') select window(n).countOf(), min(n) from A#length(2);");
        after.engine.restore(before.engine.save());
        assertThat(after.send("A", 3)).isEqualTo(row(2, 2));
    }

    /** Five events leave one batch of three released, and two gathered. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            select count(*) from A#length_batch(3)                  | select sum(n) from A#length_batch(3)
            select count(*) from A#length_batch(3)#unique(n)        | select sum(n) from A#length_batch(3)#unique(n)
            select count(*) from A#length_batch(3), B#keepall       | select sum(n) from A#length_batch(3), B#keepall
            select (select count(*) from A#length_batch(3)) from A  | select (select sum(n) from A#length_batch(3)) from A
            select count(*) from W                                  | select sum(n) from W
            select count(*) from B#keepall, A#lastevent             | select sum(n) from B#keepall, W
            select count(*) from A                                  | select (select sum(n) from W) from A
            select count(*) from A                                  | select total from W#uni(n)
            """)
    void aChangedRuleOverAKeptBatchWindowAnswersAsIfItHadAlwaysRun(String first, String second) {
        String shared = A + """
                create schema B(m int);
                create window W#length_batch(3) as A;
                insert into W select * from A;
                @name('out')
                """;
        var before = new Running(shared + first);
        var always = new Running(shared + second);
        for (Running rules : List.of(before, always)) {
            rules.send("B", 0);
            List.of(1, 2, 4, 8, 16).forEach(n -> rules.send("A", n));
        }

        var after = new Running(shared + second);
        after.engine.restore(before.engine.save());

        for (int n = 32; n <= 256; n *= 2) {
            assertThat(after.send("A", n)).as("for %d", n).isEqualTo(always.send("A", n));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void fusedAndGeneralOperatorsReadEachOthersState(boolean fusedFirst) {
        String epl = A + "@name('out') select sum(n) from A#time(10 sec);";
        var before = new Running(epl, fusedFirst);
        before.send("A", 1);
        before.advanceTo(4000);
        before.send("A", 2);

        var after = new Running(epl, !fusedFirst);
        assertThat(after.engine.restore(before.engine.save()).reset()).isEmpty();
        assertThat(after.engine.nowMs()).isEqualTo(4000);
        assertThat(after.advanceTo(10_000)).isEqualTo(row(2));
    }

    @Test
    void theReportNamesWhatWasKeptResetAddedAndRemoved() {
        var before = new Running(
                A
                        + "@name('same') select * from A#length(2); @name('longer') select * from A#length(2); @name('gone') select * from A;");
        before.send("A", 1);

        var after = new Running(
                A
                        + "@name('new') select * from A; @name('longer') select * from A#length(3); @name('same') select n + 1 from A#length(2);");
        RestoreReport report = after.engine.restore(before.engine.save());
        assertThat(report.kept()).contains("same");
        assertThat(report.reset()).containsExactly("longer");
        assertThat(report.added()).containsExactly("new");
        assertThat(report.removed()).containsExactly("gone");
        assertThat(after.engine.retained("same")).hasSize(1);
        assertThat(after.engine.retained("longer")).isEmpty();
    }

    @Test
    void anUnnamedStatementIsFoundByItsPlanNotItsPlace() {
        String evens = "insert into Total select sum(n) as total from A(n % 2 = 0);";
        String odds = "insert into Total select sum(n) as total from A(n % 2 = 1);";
        String out = "@name('out') select total from Total;";
        var before = new Running(A + evens + odds + out);
        before.send("A", 10);
        before.send("A", 1);

        var after = new Running(A + odds + evens + out);
        after.engine.restore(before.engine.save());
        assertThat(after.send("A", 2)).isEqualTo(row(12));
    }

    @ParameterizedTest
    @ValueSource(strings = {"having sum(n) > 1 output every 1 sec", "output last every 1 sec", "output every 1 events"})
    void stepsThatWaitForAnOutputAreCountedOnceWhateverChanges(String changed) {
        String rule = A + "@name('out') select sum(n) from A#length(2) ";
        var before = new Running(rule + "having sum(n) > 0 output every 1 sec");
        before.send("A", 1);
        before.send("A", 2);

        var after = new Running(rule + changed);
        after.engine.restore(before.engine.save());
        var rows = new ArrayList<>(after.send("A", 4));
        rows.addAll(after.advanceTo(1000));
        assertThat(rows.getLast()).containsExactly(6);
    }

    @Test
    void aChangedSchemaResetsWhatHoldsItsEvents() {
        String rule = "@name('out') select count(*) from A#length(5);";
        var before = new Running(A + rule);
        before.send("A", 1);

        var after = new Running("create schema A(n string);" + rule);
        assertThat(after.engine.restore(before.engine.save()).reset()).containsExactly("out");
        assertThat(after.send("A", "x")).isEqualTo(row(1L));
    }

    @Test
    void everyKindOfValueComesBack() {
        String epl = "create schema V(v object); @name('out') select prev(v) from V#length(2);";
        List<Object> values = List.of(
                true,
                (byte) -1,
                (short) 2,
                'c',
                Integer.MIN_VALUE,
                Long.MAX_VALUE,
                1.5f,
                -0.0,
                Double.NaN,
                "lone \ud800 half",
                new BigDecimal("1.50"),
                Instant.ofEpochMilli(5),
                new Date(7),
                DayOfWeek.MONDAY,
                List.of(1, "two"),
                Map.of("k", List.of(1L)),
                new Place("Oslo", new int[] {47}));
        for (Object value : values) {
            var before = new Running(epl);
            before.send("V", value);
            var after = new Running(epl);
            after.engine.restore(before.engine.save());
            Object restored = after.send("V", 0).getFirst().getFirst();
            assertThat(Arrays.asList(restored))
                    .usingRecursiveComparison()
                    .withEqualsForType(Double::equals, Double.class)
                    .isEqualTo(List.of(value));
        }
    }

    /** A rule calls the methods of a column's declared class. */
    @Test
    void databaseTimesAndKindsOfCollectionKeepTheirClasses() {
        String epl = "create schema V(v object); @name('out') select prev(v) from V#length(2);";
        List<Object> values = List.of(
                Timestamp.from(Instant.ofEpochSecond(-5, 123_456_789)),
                new java.sql.Date(86_400_007),
                new Time(7),
                new LinkedList<>(List.of(2, 1)),
                new TreeSet<>(List.of(2, 1)),
                new TreeMap<>(Map.of("b", 1, "a", 2)));
        for (Object value : values) {
            var rules = new Running(epl);
            rules.send("V", value);
            rules.engine.restore(rules.engine.save());
            assertThat(rules.send("V", 0).getFirst().getFirst())
                    .hasSameClassAs(value)
                    .isEqualTo(value);
        }
    }

    @Test
    void aValueThatCannotBeSavedIsReportedWithItsStatement() {
        var rules = new Running("create schema V(v object); @name('holder') select * from V#lastevent;");
        rules.send("V", new StringBuilder());
        assertThatThrownBy(rules.engine::save)
                .isInstanceOf(RuleException.class)
                .hasMessageStartingWith("Statement 'holder' cannot be saved: it holds a java.lang.StringBuilder");
        assertThat(rules.status("holder").rowsHeld()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "select count(*) from T#keepall",
                "select id, count(*) from T#time(1 hour) group by id",
                "select * from T#unique(id)",
                "select * from T#groupwin(id)#length(2)",
                "select t.id from T#keepall t, U#keepall u where u.id = t.id",
                "select t.id from pattern [every t = T -> U(id = t.id)]"
            })
    void aLargeStateIsMeasuredFromASampleWithItsTexts(String statement) {
        for (boolean rewrites : new boolean[] {true, false}) {
            var rules = new Running(
                    "create schema T(id int, text string); create schema U(id int); @name('out') " + statement,
                    rewrites);
            for (int id = 0; id < 5_000; id++) {
                rules.send("T", id, "x".repeat(1_000));
            }
            assertThat(rules.status("out").rowsHeld()).isBetween(4_900L, 5_100L);
            assertThat(rules.status("out").bytesHeld()).isBetween(5_000_000L, 7_000_000L);
        }
    }

    @Test
    void damageIsRefusedAndCostsNoState() {
        var rules = new Running(A + "@name('out') select count(*) from A#keepall;");
        rules.send("A", 1);
        byte[] good = rules.engine.save();
        for (int at = 0; at < good.length; at++) {
            byte[] flipped = good.clone();
            flipped[at] ^= 0x10;
            byte[] cut = Arrays.copyOf(good, at);
            assertThatThrownBy(() -> rules.engine.restore(flipped)).isInstanceOf(IllegalArgumentException.class);
            assertThatThrownBy(() -> rules.engine.restore(cut)).isInstanceOf(IllegalArgumentException.class);
        }
        assertThat(rules.send("A", 2)).isEqualTo(row(2L));
    }

    @Test
    void aLaterFormatIsNamed() {
        var rules = new Running(A);
        byte[] snapshot = ByteBuffer.wrap(rules.engine.save()).putInt(4, 99).array();
        assertThatThrownBy(() -> rules.engine.restore(snapshot)).hasMessageContaining("has format 99");
    }
}
