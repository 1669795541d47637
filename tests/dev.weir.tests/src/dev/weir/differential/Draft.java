package dev.weir.differential;

import java.util.ArrayList;
import java.util.List;

/** A module being written: its statements, which of them are observed, and the queries to ask while it runs. */
final class Draft {
    private final List<String> statements = new ArrayList<>();
    private final List<String> observed = new ArrayList<>();
    private final List<String> queries = new ArrayList<>();
    private boolean ordered;

    void add(String statement) {
        statements.add(statement + ";");
    }

    void observe(String statement) {
        String name = observed.isEmpty() ? "out" : "out" + (observed.size() + 1);
        observed.add(name);
        add("@name('" + name + "') " + statement);
    }

    void query(String query) {
        queries.add(query);
    }

    /** Says that the observed rows come in an order that the language defines. */
    void compareInOrder() {
        ordered = true;
    }

    Trial toTrial(String name, Dice dice) {
        Script script = new Script(dice, String.join("\n", statements) + "\n" + String.join("\n", queries));
        List<String> module = new ArrayList<>(script.schemas());
        module.addAll(statements);
        return new Trial(name, module, observed, ordered, script.steps(queries));
    }
}
