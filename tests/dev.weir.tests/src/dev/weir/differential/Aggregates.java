package dev.weir.differential;

/** Calls of aggregate functions. */
final class Aggregates {
    private final Dice dice;
    private final Expressions values;

    Aggregates(Dice dice, Expressions values) {
        this.dice = dice;
        this.values = values;
    }

    /** A number that does not depend on the order in which rows arrived. */
    String numeric() {
        String value = values.property("n", "n", "x", "w");
        String filter = values.simpleCondition();
        if (dice.percent(65)) {
            return dice.pick(
                    "count(*)", "sum(" + value + ")", dice.pick("avg(", "min(", "max(", "count(") + value + ")");
        }
        return dice.pick(
                dice.pick("count", "sum", "avg", "median", "max") + "(distinct " + value + ")",
                dice.pick("count", "sum", "avg", "fmin", "fmax") + "(" + value + ", " + filter + ")",
                dice.pick("count(*", "sum(" + value, "min(" + value) + ", filter: " + filter + ")",
                dice.pick("median(", "avedev(") + value + ")",
                "sum(" + value + " * " + values.property("g") + ")",
                "max(" + value + ") - min(" + value + ")");
    }

    /** Any aggregate. The deviation is of distinct values, because Esper's drifts when it should be zero. */
    String any() {
        if (dice.percent(65)) {
            return numeric();
        }
        String value = values.property("n", "id", "k");
        String filter = dice.maybe(15, ", filter: " + values.simpleCondition());
        return dice.pick(
                dice.pick("first(", "last(", "window(") + value + filter + ")",
                dice.pick("first(", "last(", "window(") + value + filter + ")",
                dice.pick("first(", "last(", "nth(") + value + ", " + dice.between(0, 2) + ")",
                dice.pick("firstever(", "lastever(", "countever(", "minever(", "maxever(") + value + ")",
                dice.pick("maxby(", "minby(", "maxbyever(", "minbyever(") + values.property("n", "g") + ").id",
                dice.pick("stddev(" + values.property("id") + ")", "leaving()", "max(" + values.property("k") + ")"));
    }

    String condition() {
        return dice.pick(
                "count(*)" + dice.pick(" > 1", " >= 2", " = 2", " < 3"),
                dice.pick("sum(", "max(") + values.property("n") + ")" + dice.pick(" > 3", " <= 4"),
                "avg(" + values.property("n") + ") >= 2");
    }
}
