package dev.weir.differential;

/** Subqueries, correlated or not, in each place that takes one. */
final class Subqueries {
    private final Dice dice;
    private final String from;
    private final String outer;
    private final Expressions inner;

    /** Subqueries that read {@code from} and may refer to the stream called {@code outer}. */
    Subqueries(Dice dice, String from, String outer) {
        this.dice = dice;
        this.from = from;
        this.outer = outer;
        inner = new Expressions(dice, "s.");
    }

    static void write(Dice dice, Draft draft) {
        Windows windows = new Windows(dice);
        String from = dice.pick("B", "B", "B", "A") + new Expressions(dice, "").filter(15) + windows.usual();
        Subqueries subqueries = new Subqueries(dice, from, "a");
        if (from.startsWith("B") && dice.percent(12)) {
            draft.observe("select id from A(" + subqueries.condition() + ") as a");
            return;
        }
        Source source = Source.aliased("A" + dice.maybe(30, windows.common()), "a");
        Select select = dice.percent(75) ? new Select(dice, source, Select.Shape.PLAIN) : new Select(dice, source);
        draft.observe(
                (dice.percent(70) ? select.column(subqueries.any()) : select.where(subqueries.condition())).toString());
    }

    String any() {
        return dice.oneOf(this::value, this::value, this::condition, this::row);
    }

    String value() {
        Aggregates aggregates = new Aggregates(dice, inner);
        return dice.percent(40)
                ? singleRow(inner.property("id", "n"))
                : query(aggregates.numeric(), dice.maybe(15, " having " + aggregates.condition()));
    }

    String condition() {
        String not = dice.maybe(40, "not ");
        String quantified = outer + ".n" + inner.comparison() + dice.pick("any ", "all ", "some ");
        return dice.oneOf(
                () -> not + "exists " + query("*", ""),
                () -> outer + ".k " + not + "in " + query("s.k", ""),
                () -> outer + ".n " + not + "in " + query(inner.property("n", "w", "x"), ""),
                () -> quantified + query(inner.property("n", "x"), ""),
                () -> quantified + "(select sum(s.n) from " + from + " as s group by s.k)",
                () -> outer + ".n" + inner.comparison() + value());
    }

    private String row() {
        return dice.percent(65)
                ? singleRow(dice.pick("*", "s.id as i, s.n as v"))
                : query("count(*) as c, max(s.n) as top", "");
    }

    /** The condition is never null, because here Esper takes null for true. */
    private String singleRow(String columns) {
        String condition = dice.pick("s.g = O.g", "s.k is O.k", "s.g < O.g", "s.g = 1", "s.id = O.id - 1");
        return "(select " + columns + " from " + from + " as s"
                + dice.maybe(80, " where " + condition.replace("O", outer)) + ")";
    }

    private String query(String columns, String tail) {
        String condition = dice.percent(80) ? Joins.correlation(dice, outer, "s") : inner.simpleCondition();
        return "(select " + columns + " from " + from + " as s" + dice.maybe(70, " where " + condition) + tail + ")";
    }
}
