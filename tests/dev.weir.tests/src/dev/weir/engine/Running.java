package dev.weir.engine;

import dev.weir.api.Row;
import dev.weir.embed.Rules;
import dev.weir.plan.ModulePlan;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** An engine under test, with the rows of its statement {@code out} as lists of values. */
final class Running {
    final Engine engine;
    final List<StatementFailure> failures = new ArrayList<>();

    private final List<List<Object>> rows = new ArrayList<>();

    Running(String epl) {
        this(epl, true);
    }

    Running(String epl, boolean rewrites) {
        ModulePlan plan = Rules.compile(epl).plan();
        EngineOptions options = EngineOptions.defaults()
                .withClasses(Running.class.getClassLoader())
                .withRewrites(rewrites)
                .withStepBudget(1000)
                .withFailures(failures::add);
        engine = Engine.start(plan, options, 0);
        plan.statement("out").ifPresent(out -> engine.addListener("out", row -> rows.add(valuesOf(row))));
    }

    /** Sends the values in column order, and returns the rows that came out. */
    List<List<Object>> send(String type, Object... values) {
        var input = engine.input(type);
        Map<String, Object> event = new HashMap<>();
        for (int column = 0; column < values.length; column++) {
            event.put(input.type().property(column).name(), values[column]);
        }
        rows.clear();
        input.send(event);
        return List.copyOf(rows);
    }

    List<List<Object>> advanceTo(long timeMs) {
        rows.clear();
        engine.advanceTo(timeMs);
        return List.copyOf(rows);
    }

    StatementStatus status(String statement) {
        return engine.status().stream()
                .filter(status -> status.name().equals(statement))
                .findFirst()
                .orElseThrow();
    }

    static List<List<Object>> row(Object... values) {
        return List.of(Arrays.asList(values));
    }

    private static List<Object> valuesOf(Row row) {
        return IntStream.range(0, row.type().size()).mapToObj(row::get).toList();
    }
}
