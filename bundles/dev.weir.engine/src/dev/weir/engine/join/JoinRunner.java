package dev.weir.engine.join;

import dev.weir.api.Row;
import dev.weir.engine.rows.Tuple;
import dev.weir.engine.runtime.Scope;
import dev.weir.plan.Body;
import dev.weir.plan.Join;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Joins once a step, after the event or clock step has reached every stream. Rows that left are joined with what the
 * other streams held before the step, and rows that entered with what they hold after it.
 */
public final class JoinRunner {
    private final List<Side> sides = new ArrayList<>();
    private final List<Integer> drivers;
    private final Joiner joiner;
    private final boolean needsRemovals;
    private final boolean withinEvents;
    private final boolean unidirectional;
    private final BiConsumer<List<Tuple>, List<Tuple>> out;

    public JoinRunner(Body.Select plan, Scope scope, BiConsumer<List<Tuple>, List<Tuple>> out) {
        this.out = out;
        needsRemovals = plan.needsRemovals();
        withinEvents = plan.joinsWithinEvents();
        unidirectional = plan.isUnidirectional();
        plan.streams().forEach(stream -> sides.add(new Side(stream, scope)));
        drivers = IntStream.range(0, sides.size())
                .filter(i -> !plan.isUnidirectional() || plan.streams().get(i).unidirectional())
                .boxed()
                .toList();
        boolean inner = plan.joins().stream().allMatch(join -> join.kind() == Join.Kind.INNER);
        joiner = inner ? new InnerJoiner(plan, sides, scope) : new OuterJoiner(plan, sides, scope);
        scope.atEndOfStep(this::joinStep);
    }

    /** Whether only rows that pass through start a join, so that no result ever leaves. */
    public boolean isOneWay() {
        return withinEvents ? unidirectional : drivers.stream().noneMatch(stream -> sides.get(stream).keepsRows);
    }

    /** Every result of the rows now held. */
    public List<Tuple> contents() {
        return join(side -> side.rows.toList(), joiner instanceof InnerJoiner ? List.of(0) : drivers);
    }

    private void joinStep() {
        List<Tuple> removed;
        List<Tuple> inserted;
        try {
            removed = needsRemovals ? join(side -> side.removed, drivers) : List.of();
            for (int i = 0; i < sides.size(); i++) {
                sides.get(i).applyStep();
            }
            if (withinEvents) {
                sides.forEach(side -> side.rows.update(side.inserted, List.of()));
            }
            inserted = join(side -> side.inserted, drivers);
        } finally {
            if (withinEvents) {
                sides.forEach(side -> side.rows.update(List.of(), side.inserted));
            }
            for (int i = 0; i < sides.size(); i++) {
                sides.get(i).inserted.clear();
                sides.get(i).removed.clear();
            }
        }
        if (!inserted.isEmpty() || !removed.isEmpty()) {
            out.accept(inserted, removed);
        }
    }

    private List<Tuple> join(Function<Side, List<Row>> rowsOf, List<Integer> streams) {
        List<Tuple> results = new ArrayList<>(2);
        int contributors = 0;
        for (int i = 0; i < streams.size(); i++) {
            int stream = streams.get(i);
            List<Row> rows = rowsOf.apply(sides.get(stream));
            contributors += rows.isEmpty() ? 0 : 1;
            for (int row = 0; row < rows.size(); row++) {
                joiner.resultsWith(stream, rows.get(row), results);
            }
        }
        // Two streams that changed together find the results that they share twice.
        return contributors > 1 ? new ArrayList<>(new LinkedHashSet<>(results)) : results;
    }
}
