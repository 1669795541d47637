package dev.weir.engine.why;

import dev.weir.api.Row;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.rows.Sequences;
import dev.weir.engine.runtime.Scope;
import dev.weir.plan.Body;
import dev.weir.plan.Expr;
import dev.weir.plan.Exprs;
import dev.weir.plan.Nodes;
import dev.weir.plan.Recognize;
import dev.weir.plan.Source;
import dev.weir.plan.Stream;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the events behind the output row that a statement has just built. */
final class Provenance {
    static final int MAX_EVENTS = 20;

    /** Keeps the cost of an event the same however much the window holds. */
    private static final int MAX_SEARCHED = 2_000;

    private Provenance() {}

    static List<String> of(Scope scope) {
        Set<Row> events = new LinkedHashSet<>();
        Body body = scope.statement().plan().body();
        if (body instanceof Body.Select select) {
            boolean overWindow = !select.selection().aggregates().isEmpty()
                    || Nodes.contains(select, Expr.Previous.class::isInstance);
            if (overWindow && select.streams().size() == 1) {
                events.addAll(sameGroup(select, scope));
            }
            if (events.isEmpty()) {
                select.streams().forEach(stream -> addCurrent(stream, scope, events));
            }
        } else if (body instanceof Body.On on) {
            Nodes.walk(on, node -> {
                if (node instanceof Source source) {
                    add(scope.frame().slots[source.slot()], source instanceof Source.Matches, events);
                }
                return !(node instanceof Source);
            });
        }
        return events.stream()
                .skip(Math.max(0, events.size() - MAX_EVENTS))
                .map(Tracer::describe)
                .toList();
    }

    private static void addCurrent(Stream stream, Scope scope, Set<Row> events) {
        @Nullable Object[] slots = scope.frame().slots;
        if (stream.stage() instanceof Recognize recognize) {
            recognize
                    .variables()
                    .forEach(variable -> add(
                            slots[variable.arraySlot() < 0 ? variable.slot() : variable.arraySlot()], false, events));
        } else {
            add(slots[stream.source().slot()], stream.source() instanceof Source.Matches, events);
        }
    }

    /** The held rows that pass {@code where} and share the group of the row at hand. */
    private static List<Row> sameGroup(Body.Select select, Scope scope) {
        Stream stream = select.streams().getFirst();
        if (stream.stage() != null) {
            return List.of();
        }
        Frame frame = scope.frame();
        boolean aggregates = !select.selection().aggregates().isEmpty();
        Evaluator key = scope.compiler()
                .key(
                        aggregates
                                ? select.selection().groupBy()
                                : stream.windows().groupBy());
        Condition where = scope.compiler()
                .condition(
                        aggregates && !Nodes.contains(select.where(), Exprs::dependsOnStatement)
                                ? select.where()
                                : null);
        Object current = frame.slots[stream.slot()];
        Object group = key.get(frame);
        List<Row> rows = scope.newestFirst(current instanceof Row row ? row : null)
                .limit(MAX_SEARCHED)
                .filter(row -> {
                    frame.slots[stream.slot()] = row;
                    return row.type().equals(stream.type())
                            && Objects.equals(group, key.get(frame))
                            && where.test(frame);
                })
                .limit(MAX_EVENTS)
                .toList();
        frame.slots[stream.slot()] = current;
        return rows.reversed();
    }

    private static void add(@Nullable Object value, boolean match, Set<Row> events) {
        for (Object item : value == null ? List.of() : Sequences.view(value)) {
            if (item instanceof Row row && match) {
                IntStream.range(0, row.type().size()).forEach(tag -> add(row.get(tag), false, events));
            } else if (item instanceof Row row) {
                events.add(row);
            }
        }
    }
}
