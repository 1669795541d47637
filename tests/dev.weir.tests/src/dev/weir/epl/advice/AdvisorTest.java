package dev.weir.epl.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.weir.epl.Analysis;
import dev.weir.epl.Diagnostic;
import dev.weir.epl.Epl;
import dev.weir.epl.SourceFile;
import dev.weir.epl.format.TextEdit;
import dev.weir.ide.Corpus;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class AdvisorTest {
    private static final String SCHEMAS =
            "create schema T(symbol string, price double, qty int, orderId string, sensorId int);"
                    + " create schema U(symbol string, bid double);\n";

    private static List<Advice> advise(String statements) {
        SourceFile file = new SourceFile("rules.epl", SCHEMAS + statements);
        Analysis analysis = Epl.analyze(file);
        assertThat(analysis.errors()).isEmpty();
        return Advisor.advise(file, analysis, Set.of("wired"));
    }

    /** Each case is a module, then the code, the underlined text and the message, then the module after the fix. */
    static Stream<String> advised() {
        return Stream.of("""
                select * from T where symbol = 'A'
                WHERE_BELONGS_IN_FILTER
                symbol = 'A'
                Move 'symbol = 'A'' into the filter T(…). The answer is the same, and events that fail it never reach the statement.
                select * from T(symbol = 'A')

                select avg(price) from T(qty > 1)#time(1 min) as t where t.price > t.qty and current_timestamp() > 5
                WHERE_BELONGS_IN_FILTER
                t.price > t.qty
                Move 't.price > t.qty' into the filter T(…). The answer is the same, and events that fail it never reach the window.
                select avg(price) from T(qty > 1, t.price > t.qty)#time(1 min) as t where current_timestamp() > 5

                select * from T#time(1 sec) t, U#time(1 sec) u where t.symbol = u.symbol and bid > 1
                WHERE_BELONGS_IN_FILTER
                bid > 1
                Move 'bid > 1' into the filter U(…). The answer is the same, and events that fail it never reach the window.
                select * from T#time(1 sec) t, U(bid > 1)#time(1 sec) u where t.symbol = u.symbol

                select avg(price) from T#length(3) where symbol = 'A'
                WHERE_AFTER_WINDOW
                symbol = 'A'
                'symbol = 'A'' is tested after the window, so events that fail it still take up places there. To count only events that pass, move it into T(…); that changes the answer.

                select * from T#time(1 sec), U#time(1 sec)
                JOIN_WITHOUT_CONDITION
                U
                No condition relates T and U, so every row of one is paired with every row of the other. Compare their keys in where.

                select * from T#time(1 sec) t join U#time(1 sec) u on t.symbol = u.symbol where price > bid; select * from T#length(9) t, U#length(9) u where t.symbol = u.symbol or price > bid
                JOIN_WITHOUT_INDEX
                U
                No index fits what relates t and u, so each event is tested against all the rows that the other holds. Compare a property of each with = or <, outside any 'or'.

                select * from T#keepall
                UNBOUNDED_STATE
                #keepall
                This keeps every event, so memory grows without limit. Use a time or length window.

                SELECT * FROM T RETAIN ALL
                UNBOUNDED_STATE
                RETAIN ALL
                This keeps every event, so memory grows without limit. Use a time or length window.

                create window W#keepall as T
                UNBOUNDED_STATE
                #keepall
                This keeps every event, so memory grows without limit. Delete its rows with 'on … delete', or use a time or length window.

                select * from T#unique(orderId)
                UNBOUNDED_STATE
                orderId
                An event is kept for each value of 'orderId' for ever, and its values look open-ended. Add a time window.

                select * from T#groupwin(price)#length(2)
                UNBOUNDED_STATE
                price
                A window is kept for each value of 'price' for ever, and its values look open-ended. Add a time window.

                select orderId, countever(*) from T group by orderId
                UNBOUNDED_STATE
                orderId
                With no window, a group is kept for each value of 'orderId' for ever, and its values look open-ended. Add a time window.

                select * from pattern [every-distinct(a.orderId) a=T]
                UNBOUNDED_STATE
                a.orderId
                Each value of 'a.orderId' is remembered for ever, and its values look open-ended. Add a period after the keys.

                select * from pattern [every a=T -> U(symbol = a.symbol)]
                UNGUARDED_EVERY
                every
                Each match of this 'every' waits for 'U(symbol = a.symbol)' without limit, so those that never see it pile up. Add a guard to that step, such as: where timer:within(1 hour)

                select symbol, max(price) from T group by symbol
                AGGREGATE_WITHOUT_WINDOW
                max(price)
                T has no window, so 'max(price)' covers every event since deployment. For recent ones, write T#time(1 min).

                select symbol, qty + 1, avg(price) from T#time(1 sec) group by symbol
                COLUMN_OUTSIDE_GROUP_BY
                qty + 1
                'qty + 1' is neither grouped nor aggregated, so there is a row for each event rather than for each group. Add it to group by, or use an aggregate such as last(…).

                select * from T(symbol != null)
                CONSTANT_COMPARISON
                symbol != null
                A comparison with null is always null, which never passes. Use 'is not null'.
                select * from T(symbol is not null)

                select * from pattern [a=T -> b=T(symbol = symbol)]
                CONSTANT_COMPARISON
                symbol = symbol
                'symbol = symbol' is always true: it compares a value with itself. Correct it or remove it.

                select * from T(2 < -1)
                CONSTANT_COMPARISON
                2 < -1
                '2 < -1' is always false: both sides are literals. Correct it or remove it.

                select * from T(qty > 5, 5 > qty)
                CONSTANT_COMPARISON
                5 > qty
                '5 > qty' is always false: it contradicts 'qty > 5'. Correct it or remove it.

                select * from T(symbol = 'A' and symbol = 'B')
                CONSTANT_COMPARISON
                symbol = 'B'
                'symbol = 'B'' is always false: it contradicts 'symbol = 'A''. Correct it or remove it.

                select count(*) from T#length(2) having count(*) >= 0
                CONSTANT_COMPARISON
                count(*) >= 0
                'count(*) >= 0' is always true: a count is never negative. Correct it or remove it.

                insert into Big select * from T(qty > 9)
                UNUSED_STREAM
                Big
                Nothing reads Big. Select from it, name it in the network's brackets, or remove 'insert into'.

                select * from T#time(1 min) order by price desc, qty limit 3
                ORDER_BY_WITHOUT_EFFECT
                order by price desc, qty
                This statement puts out one row at a time, so there is nothing to sort. Sort several with a batch window or 'output snapshot every …', or remove the clause.
                select * from T#time(1 min) limit 3

                insert into V select * from U; insert into U select * from V
                ENDLESS_LOOP
                U
                An event that enters the loop V -> U -> V never leaves it. Add a condition that it will fail in the end.

                insert into U select * from U(bid > 0)
                ENDLESS_LOOP
                U
                An event that enters the loop U -> U never leaves it. Add a condition that it will fail in the end.
                """.split("\n\n"));
    }

    @ParameterizedTest
    @MethodSource("advised")
    void advises(String example) {
        List<String> lines = example.lines().toList();
        String text = SCHEMAS + lines.getFirst();
        List<Advice> advice = advise(lines.getFirst());

        assertThat(advice)
                .extracting(Advice::diagnostic)
                .extracting(Diagnostic::code, found -> found.range().in(text), Diagnostic::message)
                .containsExactly(tuple(lines.get(1), lines.get(2), lines.get(3)));
        Optional<String> fixed = Optional.ofNullable(advice.getFirst().fix())
                .map(fix -> TextEdit.apply(text, fix.edits()).substring(SCHEMAS.length()));
        assertThat(fixed).isEqualTo(lines.stream().skip(4).findFirst());
        fixed.ifPresent(module -> assertThat(advise(module)).isEmpty());
    }

    @Test
    void everyKindHasAnExample() {
        assertThat(advised().map(example -> AdviceCode.valueOf(example.split("\n")[1])))
                .contains(AdviceCode.values());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "select avg(price) from T(symbol = 'A')#length(3)",
                "select * from T where price > qty",
                "select * from T#time(1 sec) where qty > 1.5",
                "select prior(1, price) from T where symbol = 'A'",
                "select * from T#unique(symbol) where qty > 1",
                "select sum(qty) from T#time_batch(1 sec) where qty > 1",
                "create variable int low = 1; select * from T#time(1 sec) where qty > low",
                "select * from T#time(1 sec) t left outer join U#time(1 sec) u on t.symbol = u.symbol where bid > 1",
                "select * from T#time(1 sec), U#lastevent",
                "select * from T#time(1 sec), U#time(1 sec) where price > bid",
                "select * from T#unique(sensorId)",
                "select * from T#unique(orderId)#time(1 hour)",
                "select orderId, count(*) from T#time(1 min) group by orderId",
                "create window W#keepall as T; insert into W select * from T; on U as u delete from W as w where w.symbol = u.symbol",
                "create context Hourly start @now end after 1 hour; context Hourly select count(*) from T group by orderId",
                "create table Totals(symbol string primary key, n count(*)); into table Totals select count(*) as n from T group by symbol",
                "select * from pattern [every a=T -> U(symbol = a.symbol) where timer:within(1 min)]",
                "select * from pattern [every a=T -> timer:interval(1 min) and not U(symbol = a.symbol)]",
                "select * from pattern [every (T -> U)]",
                "select maxever(price) from T",
                "select symbol || '!', count(*) from T#time(1 sec) group by symbol",
                "select * from T(price != price)",
                "select * from T(qty >= 5, qty <= 5)",
                "select * from T(symbol = 'A' or symbol = 'B')",
                "@Name('wired') insert into Big select * from T",
                "select * from T#length_batch(5) order by price",
                "select symbol, sum(qty) from T#time(1 min) group by symbol output snapshot every 1 sec order by sum(qty)",
                "insert into U select symbol, bid - 1 as bid from U(bid > 0)"
            })
    void saysNothingAboutGoodRules(String module) {
        assertThat(advise(module)).isEmpty();
    }

    @Test
    void offersNoFixThatWouldLoseAComment() {
        assertThat(advise("select * from T where /* why */ qty = 1"))
                .singleElement()
                .extracting(Advice::fix)
                .isNull();
    }

    @Test
    void everyFixOnTheConformanceModulesCompiles() {
        int fixes = 0;
        for (SourceFile module : Corpus.conformanceModules()) {
            Analysis analysis = Epl.analyze(module);
            for (Advice advice : Advisor.advise(module, analysis, Set.of())) {
                if (advice.fix() != null && analysis.errors().isEmpty()) {
                    String fixed = TextEdit.apply(module.text(), advice.fix().edits());
                    assertThat(Epl.analyze(new SourceFile("fixed", fixed)).errors())
                            .as(fixed)
                            .isEmpty();
                    fixes++;
                }
            }
        }
        assertThat(fixes).isGreaterThan(10);
    }
}
