package dev.weir.differential;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One select statement, built a clause at a time. */
final class Select {
    /** The five ways in which aggregates and {@code group by} decide which rows come out. */
    enum Shape {
        PLAIN,
        TOTAL,
        TOTAL_PER_EVENT,
        GROUPS,
        GROUPS_PER_EVENT
    }

    private final Dice dice;
    private final Source source;
    private final Shape shape;
    private final Expressions values;
    private final Aggregates aggregates;
    private final List<String> columns = new ArrayList<>();
    private final List<String> conditions;
    private final List<String> keys = new ArrayList<>();
    private String streams;
    private String having = "";
    private String output = "";
    private String order = "";

    Select(Dice dice, Source source) {
        this(dice, source, dice.percent(35) ? Shape.PLAIN : dice.pick(List.of(Shape.values())));
    }

    Select(Dice dice, Source source, Shape shape) {
        this.dice = dice;
        this.source = source;
        this.shape = shape;
        values = new Expressions(dice, source.prefixes());
        aggregates = new Aggregates(dice, values);
        conditions = new ArrayList<>(source.conditions());
        streams = dice.pick("irstream ", "irstream ", "irstream ", "", "", dice.pick("", "rstream "));
        if (shape == Shape.GROUPS || shape == Shape.GROUPS_PER_EVENT) {
            keys.addAll(dice.some(1, dice.between(1, 2), List.of(values.property("k"), values.property("g"))));
            columns.addAll(keys);
        }
        if (hasRowPerEvent()) {
            source.prefixes().forEach(prefix -> columns.add(prefix + "id"));
        }
        for (int i = shape == Shape.PLAIN ? 0 : dice.between(1, 2); i > 0; i--) {
            columns.add(source.inOrder() ? aggregates.any() : aggregates.numeric());
        }
    }

    Select column(String expression) {
        columns.add(expression);
        return this;
    }

    Select where(String condition) {
        conditions.add(condition);
        return this;
    }

    Select insertsOnly() {
        streams = "";
        return this;
    }

    Select maybeWhere(int chance) {
        return dice.percent(chance) ? where(values.simpleCondition()) : this;
    }

    Select maybeHaving(int chance) {
        if (dice.percent(chance)) {
            having = " having " + (shape == Shape.PLAIN ? values.simpleCondition() : aggregates.condition());
        }
        return this;
    }

    Select output(String clause) {
        output = " output " + clause;
        return this;
    }

    Select maybeOutput(int chance) {
        boolean canChooseRow = source.inOrder() || shape == Shape.TOTAL;
        return dice.percent(chance) ? output(OutputClauses.any(dice, canChooseRow)) : this;
    }

    /** Sorts by keys that leave no ties, so that a limit always keeps the same rows. */
    Select ordered() {
        List<String> by = new ArrayList<>();
        if (dice.percent(70)) {
            by.add(shape == Shape.PLAIN ? values.property("n", "k", "x") : "c" + (columns.size() - 1));
        }
        by.addAll(
                hasRowPerEvent() ? source.prefixes().stream().map(p -> p + "id").toList() : keys);
        if (shape != Shape.TOTAL && !columns.getLast().contains("window(")) {
            order = by.stream()
                    .map(key -> key + dice.pick("", " desc", " desc", " asc"))
                    .collect(Collectors.joining(", ", " order by ", ""));
            // Esper fails to compile most limits on several keys when there are aggregates.
            boolean mayLimit = shape == Shape.PLAIN || by.size() == 1;
            order += dice.maybe(
                    mayLimit ? 60 : 0, " limit " + dice.between(1, 3) + dice.maybe(30, dice.pick(" offset 1", ", 2")));
        }
        return this;
    }

    boolean isOrdered() {
        return !order.isEmpty();
    }

    private boolean hasRowPerEvent() {
        return shape != Shape.TOTAL && shape != Shape.GROUPS;
    }

    /** The columns, named {@code c0}, {@code c1} and so on. */
    static String named(List<String> columns) {
        return IntStream.range(0, columns.size())
                .mapToObj(i -> columns.get(i) + " as c" + i)
                .collect(Collectors.joining(", "));
    }

    @Override
    public String toString() {
        return "select " + streams + named(columns) + " from " + source.from()
                + (conditions.isEmpty() ? "" : " where " + String.join(" and ", conditions))
                + (keys.isEmpty() ? "" : " group by " + String.join(", ", keys))
                + having + output + order;
    }
}
