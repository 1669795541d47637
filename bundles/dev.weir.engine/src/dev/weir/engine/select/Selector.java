package dev.weir.engine.select;

import dev.weir.api.Row;
import dev.weir.engine.aggregate.Aggregation;
import dev.weir.engine.codegen.Compiler;
import dev.weir.engine.eval.Accumulator;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.eval.Projection;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.Key;
import dev.weir.engine.runtime.Scope;
import dev.weir.plan.Expr;
import dev.weir.plan.Selection;
import dev.weir.plan.Shape;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Turns what enters and leaves into result rows, as the selection's {@link Shape} says. A row for an event shows the
 * aggregates after the whole step. A group, or the total, leaves as it was before the step and enters as it is after.
 *
 * <p>An expression that fails costs only its own row, so that the aggregates still follow the window.
 */
public final class Selector {
    private static final Object[] UNSORTED = {};

    final Shape shape;
    /** Whether anyone wants the remove stream. */
    final boolean removing;

    private final Scope scope;
    private final Frame frame;
    private final Binding binding;
    private final Aggregation aggregation;
    private final boolean aggregates;
    private final Evaluator key;
    private final Condition having;
    private final Evaluator row;
    private final Evaluator sortKeys;
    private @Nullable Projection projection;
    private @Nullable BaseRow reused;
    private Runnable beforeStep = () -> {};

    public Selector(
            Selection plan, Shape shape, boolean removing, Binding binding, Aggregation aggregation, Scope scope) {
        this.shape = shape;
        this.removing = removing;
        this.binding = binding;
        this.aggregation = aggregation;
        this.scope = scope;
        frame = scope.frame();
        aggregates = !plan.aggregates().isEmpty();
        Compiler compiler = scope.compiler();
        key = compiler.key(plan.groupBy());
        having = compiler.condition(plan.having());
        row = compiler.value(plan.row());
        sortKeys = plan.orderBy().isEmpty() ? unused -> UNSORTED : compiler.sortKeys(plan.orderBy());
    }

    /** Prepares for {@link #processOne}. */
    void reuseRow(Selection plan) {
        if (plan.row() instanceof Expr.NewRow columns) {
            projection = scope.compiler().projection(columns);
            reused = scope.compiler().rows(columns.type()).newReusedRow();
        }
    }

    void beforeEachStep(Runnable action) {
        beforeStep = action;
    }

    public Results process(Delta delta) {
        beforeStep.run();
        Results results = new Results();
        if (shape.isPerEvent()) {
            apply(delta);
            addRows(removing ? delta.removed() : List.of(), false, results);
            addRows(delta.inserted(), true, results);
        } else {
            Collection<Object> changed = groupsOf(delta).values();
            addRows(removing ? changed : List.of(), false, results);
            apply(delta);
            addRows(changed, true, results);
        }
        endStep();
        return results;
    }

    /**
     * As {@link #process}, for a step in which one element enters, if each gives a row and none is wanted as it leaves.
     * The result is null if there is none, and is overwritten by the next.
     */
    @Nullable
    Row processOne(Object element, List<?> removed) {
        beforeStep.run();
        if (aggregates) {
            apply(element, Accumulator.ENTER);
            applyAll(removed, Accumulator.LEAVE);
        }
        try {
            return passes(element, true) ? buildInPlace() : null;
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            scope.fail(e);
            return null;
        } finally {
            endStep();
        }
    }

    private @Nullable Row buildInPlace() {
        if (projection != null && reused != null) {
            projection.write(frame, reused);
        }
        Row built = reused != null ? reused : (Row) row.get(frame);
        if (built != null) {
            scope.statement().built(built, scope);
        }
        return built;
    }

    /** The rows for all that the {@code from} clause holds. */
    public Results snapshot(List<?> contents) {
        Results results = new Results();
        addRows(shape.isPerEvent() ? contents : groupsOf(Delta.of(contents)).values(), true, results);
        return results;
    }

    /** An element to stand for each group that the step touches. The total is always touched. */
    Map<Object, Object> groupsOf(Delta delta) {
        if (!shape.isGrouped()) {
            return Map.of(Key.NONE, Key.NONE);
        }
        if (delta.inserted().size() == 1 && delta.removed().isEmpty()) {
            Object only = delta.inserted().get(0);
            return Map.of(keyOf(only), only);
        }
        Map<Object, Object> groups = new LinkedHashMap<>();
        delta.inserted().forEach(element -> groups.put(keyOf(element), element));
        delta.removed().forEach(element -> groups.put(keyOf(element), element));
        return groups;
    }

    public void apply(Delta delta) {
        beforeStep.run();
        if (aggregates) {
            applyAll(delta.inserted(), Accumulator.ENTER);
            applyAll(delta.removed(), Accumulator.LEAVE);
        }
    }

    private void applyAll(List<?> elements, int sign) {
        for (int i = 0; i < elements.size(); i++) {
            apply(elements.get(i), sign);
        }
    }

    void apply(Object element, int sign) {
        Object group = keyOf(element);
        frame.inserting = sign > 0;
        try {
            aggregation.apply(group, sign);
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            scope.fail(e);
        }
        frame.inserting = true;
    }

    boolean hasHaving() {
        return having != Condition.ALWAYS;
    }

    void beginStep() {
        beforeStep.run();
    }

    void endStep() {
        aggregation.endStep();
    }

    /** Also binds the element. */
    Object keyOf(Object element) {
        if (element == Key.NONE) {
            return element;
        }
        binding.bind(element);
        try {
            return key.require(frame);
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            scope.fail(e);
            return Key.NONE;
        }
    }

    void addRows(Collection<?> elements, boolean inserting, Results results) {
        for (Object element : elements) {
            results.add(rowFor(element, inserting), inserting);
        }
    }

    /**
     * Null if {@code having} refuses it.
     *
     * @param element {@link Key#NONE} for the total
     */
    @Nullable
    Result rowFor(Object element, boolean inserting) {
        try {
            return passes(element, inserting) ? build(inserting) : null;
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            scope.fail(e);
            return null;
        } finally {
            frame.inserting = true;
        }
    }

    boolean passes(Object element, boolean inserting) {
        Object group = keyOf(element);
        if (aggregates) {
            frame.group = aggregation.of(group);
        }
        frame.inserting = inserting;
        boolean passes = scope.holds(having);
        if (!passes) {
            scope.statement().refused("having", scope);
        }
        frame.inserting = true;
        return passes;
    }

    private @Nullable Result build(boolean inserting) {
        frame.inserting = inserting;
        // Only "select b.*" on the missing side of an outer join has no row.
        if (!(row.get(frame) instanceof Row built)) {
            return null;
        }
        scope.statement().built(built, scope);
        return new Result(built, (Object[]) sortKeys.require(frame));
    }
}
