package dev.weir.engine.select;

import dev.weir.api.Row;
import dev.weir.engine.eval.Ordering;
import dev.weir.engine.rows.Key;
import dev.weir.engine.runtime.Scope;
import dev.weir.plan.Expr;
import dev.weir.plan.InsertInto;
import dev.weir.plan.Selection;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The end of a selection: orders and limits its rows, drops duplicates, and hands them to listeners and streams. */
public final class Outlet {
    private final Selection plan;
    private final @Nullable InsertInto into;
    private final Scope scope;
    private final Comparator<Result> order;

    public Outlet(Selection plan, @Nullable InsertInto into, Scope scope) {
        this.plan = plan;
        this.into = into;
        this.scope = scope;
        order = scope.compiler()
                .once("ordering", plan, () -> Comparator.comparing(Result::sortKeys, new Ordering(plan.orderBy())));
    }

    /** Whether listeners or the stream inserted into get rows that leave. */
    public boolean wantsRemovals() {
        return plan.streams() != Selection.Streams.INSERT || into != null && into.streams() != Selection.Streams.INSERT;
    }

    public void emit(Results results) {
        if (results.isEmpty()) {
            return;
        }
        List<Row> inserted = finish(results.inserted);
        List<Row> removed = finish(results.removed);
        if (into != null) {
            String target = into.target();
            if (into.streams() != Selection.Streams.REMOVE) {
                inserted.forEach(row -> scope.insert(target, row));
            }
            if (into.streams() != Selection.Streams.INSERT) {
                removed.forEach(row -> scope.insert(target, row));
            }
        }
        switch (plan.streams()) {
            case INSERT -> scope.statement().emit(inserted, List.of());
            case REMOVE -> scope.statement().emit(removed, List.of());
            case BOTH -> scope.statement().emit(inserted, removed);
        }
    }

    /** As {@link #emit(Results)}, where there is no {@code limit} and nobody {@link #wantsRemovals}. */
    void emit(@Nullable Row only) {
        if (only != null) {
            if (into != null) {
                scope.insert(into.target(), only);
            }
            scope.statement().emit(only, true);
        }
    }

    List<Row> finish(List<Result> results) {
        if (results.isEmpty()) {
            return List.of();
        }
        if (results.size() == 1 && plan.limit() == null && plan.offset() == null) {
            return List.of(results.getFirst().row());
        }
        if (!plan.orderBy().isEmpty()) {
            results.sort(order);
        }
        int from = Math.min(results.size(), number(plan.offset(), 0));
        int count = Math.min(results.size() - from, number(plan.limit(), Integer.MAX_VALUE));
        List<Row> rows = new ArrayList<>(count);
        Set<Object> seen = plan.distinct() ? new HashSet<>() : null;
        for (Result result : results.subList(from, from + count)) {
            if (seen == null || seen.add(Key.of(result.row()))) {
                rows.add(result.row());
            }
        }
        return rows;
    }

    private int number(@Nullable Expr expr, int otherwise) {
        return expr != null && scope.evaluate(expr) instanceof Integer number && number >= 0 ? number : otherwise;
    }
}
