package dev.weir.engine.join;

import dev.weir.api.Row;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.index.Lookup;
import dev.weir.engine.rows.Tuple;
import dev.weir.engine.runtime.Scope;
import dev.weir.plan.Body;
import dev.weir.plan.Exprs;
import dev.weir.plan.JoinOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Nested index look-ups, in the {@link JoinOrder} for the stream that the row is on. */
final class InnerJoiner implements Joiner {
    private record Step(int stream, Side side, Lookup lookup) {}

    private final Body.Select plan;
    private final List<Side> sides;
    private final Scope scope;
    private final Condition on;
    /** Planned on first use, so that a stream that never starts a join costs the others no index. */
    private final List<List<Step>> routes;

    /** The result being put together. */
    private final Row[] rows;

    InnerJoiner(Body.Select plan, List<Side> sides, Scope scope) {
        this.plan = plan;
        this.sides = sides;
        routes = new ArrayList<>(Collections.nCopies(sides.size(), List.of()));
        rows = new Row[sides.size()];
        this.scope = scope;
        on = scope.compiler()
                .once(
                        "on",
                        plan,
                        () -> scope.compiler()
                                .condition(Exprs.allOf(plan.joins().stream()
                                        .flatMap(join -> Exprs.conjuncts(join.on()).stream())
                                        .toList())));
    }

    @Override
    public void resultsWith(int stream, Row row, List<Tuple> out) {
        if (routes.get(stream).isEmpty()) {
            routes.set(stream, route(stream));
        }
        rows[stream] = row;
        if (sides.get(stream).bind(row)) {
            extend(routes.get(stream), 0, out);
        }
    }

    private List<Step> route(int first) {
        List<JoinOrder.Step> order =
                scope.compiler().once("order", plan.streams().get(first), () -> JoinOrder.from(first, plan));
        return order.stream()
                .map(step -> new Step(
                        step.stream(),
                        sides.get(step.stream()),
                        Lookup.of(sides.get(step.stream()).rows, step.access(), scope)))
                .toList();
    }

    private void extend(List<Step> route, int depth, List<Tuple> out) {
        if (depth == route.size()) {
            if (scope.holds(on)) {
                out.add(new Tuple(rows.clone()));
            }
            return;
        }
        Step step = route.get(depth);
        for (Row candidate : step.lookup().candidates()) {
            if (step.side().bind(candidate)) {
                rows[step.stream()] = candidate;
                extend(route, depth + 1, out);
            }
        }
    }
}
