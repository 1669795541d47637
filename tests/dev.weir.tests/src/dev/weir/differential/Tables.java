package dev.weir.differential;

import java.util.List;

/** A table {@code T}, of plain columns or of aggregates. */
final class Tables {
    private static final List<String> AGGREGATES = List.of(
            "count(*)=count(*)",
            "sum(int)=sum(n)",
            "avg(double)=avg(x)",
            "max(int)=max(n)",
            "minever(int)=minever(n)",
            "count(distinct int)=count(distinct g)",
            "median(int)=median(n)",
            "lastever(int)=lastever(id)");

    private final Dice dice;
    private final Draft draft;

    Tables(Dice dice, Draft draft) {
        this.dice = dice;
        this.draft = draft;
    }

    void write() {
        if (dice.percent(50)) {
            plain();
        } else {
            aggregated();
        }
        draft.query("select * from T");
    }

    private void plain() {
        Triggers triggers = new Triggers(dice, "T");
        draft.add("create table T(k string primary key, id int, g int, n int, x double, w long)");
        if (dice.percent(25)) {
            draft.add("create index Lookup on T(" + dice.pick("g", "n btree", "g, n btree") + ")");
        }
        draft.add(triggers.merge("A(k is not null)"));
        if (dice.percent(70)) {
            draft.observe(triggers.any("B(k is not null)"));
        }
        if (dice.percent(30)) {
            draft.query(triggers.query());
        }
        draft.observe(dice.oneOf(
                () -> "select T[k].n as v, T[k] as whole from C",
                () -> "select id from C(n > T[k].n)",
                () -> "select " + new Subqueries(dice, "T", "c").value() + " as v from C as c",
                () -> "select c.id as c, r.id as r from C as c, T as r where " + Joins.correlation(dice, "c", "r"),
                () -> "select c.id as c, r.id as r from C as c left outer join T as r on c.k = r.k"));
    }

    private void aggregated() {
        List<String> keys = dice.some(0, 2, List.of("k", "g"));
        StringBuilder columns = new StringBuilder();
        keys.forEach(key -> columns.append(key + (key.equals("k") ? " string" : " int") + " primary key, "));
        String[] first = dice.pick(AGGREGATES).split("=");
        String[] second = dice.pick(AGGREGATES).split("=");
        draft.add("create table T(" + columns + "c0 " + first[0] + ", c1 " + second[0] + ")");
        draft.observe("into table T select " + first[1] + " as c0, " + second[1] + " as c1 from A"
                + new Windows(dice).common()
                + (keys.isEmpty() ? "" : " group by " + String.join(", ", keys)));
        String row = keys.isEmpty() ? "T" : "T" + keys;
        draft.observe("select " + row + ".c0 as v0, " + row + ".c1 as v1 from B");
    }
}
