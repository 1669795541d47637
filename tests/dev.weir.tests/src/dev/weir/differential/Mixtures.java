package dev.weir.differential;

import java.util.List;

/** Any source under any clauses, for the faults that show only where constructs meet. */
final class Mixtures {
    private Mixtures() {}

    static void write(Dice dice, Draft draft) {
        Source source = switch (dice.between(0, 4)) {
            case 0 -> new Joins(dice).source(List.of("A", "C"));
            case 1 -> windowedPattern(dice);
            case 2 -> new NamedWindows(dice, draft).source();
            case 3 -> new DerivedStreams(dice, draft).copy();
            default -> Source.aliased("A" + new Windows(dice).any(), "a");
        };
        Select select = new Select(dice, source).maybeWhere(25).maybeHaving(20).maybeOutput(35);
        String prefix = source.prefixes().getFirst();
        if (prefix.matches("[ar]\\.") && dice.percent(40)) {
            select.where(new Subqueries(dice, "B" + new Windows(dice).length(), prefix.substring(0, 1)).condition());
        }
        if (dice.percent(25)) {
            select.column(new Expressions(dice, source.prefixes()).any(1));
        }
        if (dice.percent(25)) {
            draft.add("insert into Result " + select.insertsOnly());
            draft.observe("select * from Result");
        } else {
            draft.observe(select.toString());
        }
    }

    private static Source windowedPattern(Dice dice) {
        Source pattern = new Patterns(dice).source();
        return new Source(pattern.from() + new Windows(dice).time(), pattern.prefixes(), List.of(), false);
    }
}
