package dev.weir.naive;

import dev.weir.differential.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A select over one window or a join of two, with any of {@code where}, aggregates, {@code group by} and {@code having}. */
final class SelectRule implements Rule {
    /** A row of the from clause. Without a join, both events are the same. */
    private record Pair(Event a, Event b) {}

    private final Feed left;
    private final @Nullable Feed right;
    private final Correlation correlation;
    private final Condition where;
    private final List<Aggregate> aggregates;
    private final boolean grouped;
    private final boolean rowPerEvent;
    private final int leastRows;

    private SelectRule(Dice dice, Feed left, @Nullable Feed right) {
        this.left = left;
        this.right = right;
        correlation = Correlation.random(dice);
        where = Condition.occasional(dice);
        aggregates = dice.percent(75) ? List.of(Aggregate.random(dice), Aggregate.random(dice)) : List.of();
        grouped = !aggregates.isEmpty() && dice.percent(50);
        rowPerEvent = aggregates.isEmpty() || dice.percent(35);
        leastRows = !aggregates.isEmpty() && dice.percent(30) ? dice.between(1, 2) : 0;
    }

    static Rule single(Dice dice) {
        return new SelectRule(dice, new Feed("A", Condition.occasional(dice), Window.any(dice)), null);
    }

    /** Only one side has a timer, so that the two never change at once. */
    static Rule join(Dice dice) {
        return new SelectRule(
                dice,
                new Feed("A", Condition.occasional(dice), dice.percent(30) ? Window.time(dice) : Window.untimed(dice)),
                new Feed("B", Condition.occasional(dice), Window.untimed(dice)));
    }

    @Override
    public String epl() {
        List<String> columns = new ArrayList<>();
        if (grouped) {
            columns.add("a.k");
        }
        if (rowPerEvent) {
            columns.addAll(List.of("a.id", right == null ? "a.id" : "b.id"));
        }
        aggregates.forEach(aggregate -> columns.add(aggregate.epl("a.")));
        return "select irstream " + Rule.columns(columns) + " from " + left.epl() + " as a"
                + (right == null ? " where " : ", " + right.epl() + " as b where " + correlation.epl() + " and ")
                + where.epl("a.") + (grouped ? " group by a.k" : "")
                + (leastRows > 0 ? " having count(*) >= " + leastRows : "");
    }

    @Override
    public void step(History before, History after, Output output) {
        List<Pair> old = rows(before);
        List<Pair> now = rows(after);
        List<Pair> entered = History.without(now, old);
        List<Pair> gone = History.without(old, now);
        if (rowPerEvent) {
            entered.forEach(row -> emit(row, now, output::insert));
            gone.forEach(row -> emit(row, now, output::remove));
            return;
        }
        List<Pair> reported = new ArrayList<>();
        for (Pair row : Stream.concat(entered.stream(), gone.stream()).toList()) {
            if (groupOf(row, reported).isEmpty()) {
                reported.add(row);
                emit(row, now, output::insert);
                emit(row, old, output::remove);
            }
        }
    }

    private List<Pair> rows(History history) {
        List<Pair> rows = new ArrayList<>();
        for (Event a : left.held(history)) {
            for (Event b : right == null ? List.of(a) : right.held(history)) {
                if (where.holds(a) && (right == null || correlation.holds(a, b))) {
                    rows.add(new Pair(a, b));
                }
            }
        }
        return rows;
    }

    private List<Event> groupOf(Pair row, List<Pair> rows) {
        return rows.stream()
                .map(Pair::a)
                .filter(event -> !grouped || Objects.equals(event.k(), row.a.k()))
                .toList();
    }

    private void emit(Pair row, List<Pair> held, Consumer<List<@Nullable Object>> stream) {
        List<Event> group = groupOf(row, held);
        if (group.size() < leastRows) {
            return;
        }
        List<@Nullable Object> columns = new ArrayList<>();
        if (grouped) {
            columns.add(row.a.k());
        }
        if (rowPerEvent) {
            columns.add(row.a.id());
            columns.add(row.b.id());
        }
        aggregates.forEach(aggregate -> columns.add(aggregate.of(group)));
        stream.accept(columns);
    }
}
