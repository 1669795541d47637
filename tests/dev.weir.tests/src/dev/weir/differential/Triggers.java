package dev.weir.differential;

import java.util.List;

/** Statements and queries that read or change a named window or table with the columns id, k, g and n. */
final class Triggers {
    private final Dice dice;
    private final String store;

    Triggers(Dice dice, String store) {
        this.dice = dice;
        this.store = store;
    }

    /** Reads or changes the rows that an event of the type picks out. */
    String any(String type) {
        String on = "on " + type + " as e ";
        String rows = store + " as r" + dice.maybe(88, " where " + Joins.correlation(dice, "e", "r"));
        return dice.oneOf(
                () -> on + "delete from " + rows,
                () -> on + "update " + rows.replace(" as r", " as r set " + assignments()),
                () -> on + "select " + dice.maybe(25, "and delete ") + "e.id as cause, r.id as id, r.n as n from "
                        + rows,
                () -> on + "select " + total() + " from " + rows,
                () -> on + "select r.k as k, " + total() + " from " + rows + " group by r.k"
                        + dice.maybe(30, " having count(*) > 1"),
                () -> merge(type));
    }

    String merge(String type) {
        Expressions event = new Expressions(dice, "e.");
        Expressions both = new Expressions(dice, List.of("e.", "r."));
        String insert = " when not matched" + dice.maybe(20, " and e.n > 1")
                + " then insert select e.id as id, e.k as k, e.g as g, e.n as n";
        String guarded = " when matched and " + both.property("n") + event.comparison() + dice.between(1, 4) + " then "
                + dice.pick("delete", "update set " + assignments());
        String update = " when matched then update set " + assignments() + dice.maybe(20, " where e.g = 1");
        return "on " + type + " as e merge " + store + " as r where r.k = e.k"
                + dice.pick(insert + update, guarded + update + insert, insert + guarded, insert);
    }

    String query() {
        String where = dice.maybe(60, " where " + dice.pick("k = 'a'", "n > 2", "g = 1 and n <= 3", "n in (1, 2)"));
        return dice.pick(
                "select id, n from " + store + where,
                "select count(*) as c, sum(n) as total from " + store + where,
                "select g, max(n) as top from " + store + where + " group by g",
                "select id from " + store + where + " order by id desc limit 2",
                "select distinct g from " + store + where,
                "update " + store + " set n = n + 1" + where,
                "delete from " + store + where);
    }

    private String total() {
        return dice.pick("count(*)", "sum(r.n)", "max(r.id)", "count(distinct r.g)") + " as total";
    }

    private String assignments() {
        return dice.pick("n = e.n", "n = r.n + e.n", "r.n = r.n + 1, g = e.g", "n = e.n, g = coalesce(initial.n, 0)");
    }
}
