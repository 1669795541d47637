package dev.weir.engine.select;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.engine.aggregate.Groups;
import dev.weir.engine.aggregate.ScratchGroup;
import dev.weir.engine.codegen.Compiler;
import dev.weir.engine.eval.Accumulator;
import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.eval.SubqueryResults;
import dev.weir.engine.filter.Subscription;
import dev.weir.engine.index.HeldRows;
import dev.weir.engine.index.IndexedRows;
import dev.weir.engine.index.Lookup;
import dev.weir.engine.index.RowIndex;
import dev.weir.engine.rows.Key;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.source.StreamRunner;
import dev.weir.engine.store.NamedWindow;
import dev.weir.engine.store.RowStore;
import dev.weir.engine.store.Table;
import dev.weir.plan.Access;
import dev.weir.plan.Expr;
import dev.weir.plan.Exprs;
import dev.weir.plan.Source;
import dev.weir.plan.Stream;
import dev.weir.plan.Subquery;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A subquery. An aggregate that depends on no outer row is kept up to date as rows come and go; anything else is worked
 * out when asked, from the rows that an index finds.
 */
public final class SubqueryRunner implements SubqueryResults {
    private final Subquery plan;
    private final Scope scope;
    private final Frame frame;
    private final Binding binding;
    private final Condition where;
    private final Condition having;
    private final Evaluator key;
    private final Evaluator value;
    private final Groups groups;
    private final ScratchGroup aggregators;
    private final Accumulator accumulator;
    private final boolean aggregated;
    private final boolean running;
    private final IndexedRows rows;
    private final Lookup lookup;
    /** The column that {@code in} can search by; null if there is none, or the condition gives a better index. */
    private final Access.@Nullable Path selectedColumn;

    private @Nullable RowIndex bySelectedColumn;
    private boolean bounded;

    private SubqueryRunner(Subquery plan, Scope scope) {
        this.plan = plan;
        this.scope = scope;
        frame = scope.frame();
        Stream stream = plan.stream();
        Compiler compiler = scope.compiler();
        RowStore shared =
                Table.readBy(stream, scope) instanceof Table table ? table : NamedWindow.sharedWith(stream, scope);
        Expr condition = compiler.once(
                        "where",
                        plan,
                        () -> Optional.ofNullable(
                                shared == null
                                        ? plan.where()
                                        : Exprs.both(((Source.Store) stream.source()).filter(), plan.where())))
                .orElse(null);
        binding = new Binding(scope, stream.slot());
        where = compiler.condition(condition);
        having = compiler.condition(plan.having());
        key = compiler.key(plan.groupBy());
        value = compiler.value(plan.value());
        groups = new Groups(plan.aggregates(), !plan.groupBy().isEmpty(), scope);
        aggregators = new ScratchGroup(plan.aggregates(), compiler);
        accumulator = compiler.accumulator(plan.aggregates());
        aggregated = !plan.aggregates().isEmpty() || !plan.groupBy().isEmpty();
        boolean correlated = compiler.once(
                "correlated",
                plan,
                () -> plan.isCorrelated(scope.partition().properties().size()));
        running = aggregated && shared == null && !correlated;
        rows = shared == null ? follow(stream) : shared.rows();
        Access access = compiler.once(
                "access", plan, () -> Access.forLookup(Exprs.conjuncts(condition), stream.slot(), new BitSet()));
        lookup = running ? rows::all : Lookup.of(rows, access, scope);
        selectedColumn = aggregated || correlated && !access.equalities().isEmpty() ? null : selectedColumn(plan);
    }

    private static Access.@Nullable Path selectedColumn(Subquery plan) {
        return plan.value() instanceof Expr.Field(Expr.Slot event, int column)
                        && event.slot() == plan.stream().slot()
                ? new Access.Path(
                        (EventType) event.type(), List.of(column), plan.value().type())
                : null;
    }

    /** Starts all of a statement's subqueries. */
    public static void addAll(Scope scope) {
        addAll(scope, subquery -> null);
    }

    /** @param instead gives another operator for a subquery, or null */
    public static void addAll(Scope scope, Function<Subquery, @Nullable SubqueryResults> instead) {
        List<Subquery> subqueries = scope.statement().plan().subqueries();
        scope.withLateTimers(() -> Arrays.setAll(
                scope.frame().subqueries,
                i -> Objects.requireNonNullElseGet(
                        instead.apply(subqueries.get(i)), () -> new SubqueryRunner(subqueries.get(i), scope))));
    }

    private IndexedRows follow(Stream stream) {
        StreamRunner runner = new StreamRunner(stream, scope, Subscription.Phase.SUBQUERY, this::update);
        bounded = stream.holdsRows();
        HeldRows held = new HeldRows(runner::passedOn);
        if (keepsRows()) {
            scope.addPart(held, stream, "subquery", running);
        }
        if (running) {
            groups.onStart(() -> count(runner.passedOn(), Accumulator.ENTER));
            scope.addPart(groups, stream, plan.where(), plan.groupBy(), plan.aggregates());
        }
        return held.rows();
    }

    private boolean keepsRows() {
        return !running || !plan.groupBy().isEmpty();
    }

    private void update(List<Row> inserted, List<Row> removed) {
        if (running) {
            if (!bounded && keepsRows()) {
                // One row is enough to stand for a group that nothing ever leaves.
                inserted.stream()
                        .filter(row -> passes(row) && !groups.has(key.require(frame)))
                        .forEach(rows::add);
            }
            count(inserted, Accumulator.ENTER);
            count(removed, Accumulator.LEAVE);
            groups.endStep();
        }
        if (bounded && keepsRows()) {
            rows.update(inserted, removed);
        }
    }

    private void count(List<Row> changed, int sign) {
        for (int i = 0; i < changed.size(); i++) {
            if (passes(changed.get(i))) {
                scope.guarded(() -> groups.apply(key.require(frame), sign));
            }
        }
    }

    private boolean passes(Row row) {
        binding.bind(row);
        return scope.holds(where);
    }

    @Override
    public @Nullable Object single() {
        List<@Nullable Object> values = evaluate(2, lookup);
        if (values.size() == 1) {
            return values.getFirst();
        }
        return plan.value() instanceof Expr.NewRow columns
                ? scope.compiler().rows(columns.type()).absentRow()
                : null;
    }

    @Override
    public boolean exists() {
        return !evaluate(1, lookup).isEmpty();
    }

    @Override
    public @Nullable Object[] all() {
        return evaluate(Integer.MAX_VALUE, lookup).toArray();
    }

    /** One row settles it: one with that value, or else one with null. Any row does if the value is itself null. */
    @Override
    public @Nullable Object[] candidatesFor(@Nullable Object wanted) {
        if (wanted == null) {
            return evaluate(1, lookup).toArray();
        }
        if (selectedColumn == null) {
            return all();
        }
        if (bySelectedColumn == null) {
            bySelectedColumn = rows.hashed(List.of(selectedColumn));
        }
        RowIndex index = bySelectedColumn;
        List<@Nullable Object> equal = evaluate(1, () -> index.get(wanted));
        return (equal.isEmpty() ? evaluate(1, () -> index.get(Key.NONE)) : equal).toArray();
    }

    /** The outer expression is half-way through, so the frame is put back as it was. */
    private List<@Nullable Object> evaluate(int limit, Lookup among) {
        Aggregator[] outerGroup = frame.group;
        Object outerElement = frame.element;
        boolean outerInserting = frame.inserting;
        frame.inserting = true;
        try {
            return !aggregated ? rowValues(limit, among) : plan.groupBy().isEmpty() ? totalValue() : groupValues();
        } finally {
            frame.group = outerGroup;
            frame.element = outerElement;
            frame.inserting = outerInserting;
        }
    }

    private List<@Nullable Object> rowValues(int limit, Lookup among) {
        List<@Nullable Object> values = List.of();
        for (Row row : among.candidates()) {
            if (passes(row) && having.test(frame)) {
                values = values.isEmpty() ? new ArrayList<>(Math.min(limit, 4)) : values;
                values.add(value.get(frame));
                if (values.size() == limit) {
                    break;
                }
            }
        }
        return values;
    }

    private List<@Nullable Object> totalValue() {
        Aggregator[] total = running ? groups.of(Key.NONE) : aggregators.next();
        Row last = null;
        if (!running) {
            for (Row row : lookup.candidates()) {
                if (passes(row)) {
                    last = row;
                    accumulator.apply(frame, total, Accumulator.ENTER);
                }
            }
        }
        frame.slots[plan.stream().slot()] = last;
        frame.group = total;
        return having.test(frame) ? Collections.singletonList(value.get(frame)) : List.of();
    }

    private List<@Nullable Object> groupValues() {
        Map<Object, Row> representatives = new LinkedHashMap<>();

        for (Row row : lookup.candidates()) {
            if (passes(row)) {
                Object group = key.require(frame);
                representatives.put(group, row);
                if (!running) {
                    groups.apply(group, Accumulator.ENTER);
                }
            }
        }
        List<@Nullable Object> values = new ArrayList<>(1);
        try {
            representatives.forEach((group, row) -> {
                frame.slots[plan.stream().slot()] = row;
                frame.group = groups.of(group);
                if (having.test(frame)) {
                    values.add(value.get(frame));
                }
            });
        } finally {
            if (!running) {
                groups.clear();
            }
        }
        return values;
    }
}
