package dev.weir.engine.select;

import dev.weir.engine.runtime.Scope;
import dev.weir.engine.state.Stateful;
import dev.weir.plan.Body;
import dev.weir.plan.OutputRate;
import dev.weir.plan.Selection;
import dev.weir.plan.Shape;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a statement with an {@code output} clause keeps between outputs, and puts out when the time comes. */
interface OutputPolicy extends Stateful {
    /** Takes in a step, and returns what goes out at once, which is nothing except for {@code output first}. */
    Results accept(Delta delta);

    /** Ends an interval. */
    Results flush();

    /** Whether the step just taken in counts towards the end of the interval. */
    default boolean lastStepCounts() {
        return true;
    }

    /** Whether it takes in the steps that come before {@code output after} lets rows out. */
    default boolean collectsWhileWithheld() {
        return true;
    }

    /** Whether the statement's one trigger is of use; {@code output first} with groups keeps its own for each. */
    default boolean needsTrigger() {
        return true;
    }

    /** @param contents what the {@code from} clause holds; null if it has no window */
    static OutputPolicy of(
            OutputRate rate,
            Selection selection,
            Selector selector,
            @Nullable Supplier<List<?>> contents,
            Scope scope) {
        Shape shape = selector.shape;
        boolean eager = isEager(selection, scope);
        boolean rollsUp = selection.grouping().levels() != null;
        OutputPolicy policy = switch (rate.kind()) {
            case DEFAULT -> new EveryRow(selector, false);
            case ALL -> shape.isGrouped() ? new AllGroups(selector, eager, rollsUp) : new EveryRow(selector, eager);
            case LAST -> new LastRows(selector, eager, rollsUp);
            case FIRST ->
                shape.isGrouped() && rate.trigger() != null
                        ? new FirstOfEachGroup(rate.trigger(), selector, scope)
                        : new FirstRows(selector, selection);
            case SNAPSHOT ->
                new Snapshot(selector, contents, scope.statement().plan().has("IterableUnbound"));
        };
        return isLate(rate, selection, shape)
                ? new Deferred(
                        policy,
                        shape != Shape.PLAIN
                                || rate.kind() == OutputRate.Kind.ALL
                                        && selection.orderBy().isEmpty())
                : policy;
    }

    /** Esper has two ways to collect rows, which differ in corners. An "order by" or the hint picks the second. */
    private static boolean isEager(Selection selection, Scope scope) {
        return selection.orderBy().isEmpty() && scope.statement().plan().hint("disable_outputlimit_opt") == null;
    }

    /** Whether, as in Esper, the aggregates of a one-way join go on from event to event, and do not start afresh. */
    static boolean keepsRunningTotals(Body.Select plan, Shape shape, Scope scope) {
        OutputRate rate = plan.rate();
        return rate != null
                && switch (rate.kind()) {
                    case ALL, LAST -> shape != Shape.EVENTS && isEager(plan.selection(), scope);
                    case FIRST -> shape.isGrouped();
                    case DEFAULT, SNAPSHOT -> false;
                };
    }

    /**
     * Whether steps wait, uncounted, until the interval ends. When an expression is evaluated shows in {@code
     * current_timestamp}, variables and subqueries, so this follows Esper.
     */
    static boolean isLate(OutputRate rate, Selection selection, Shape shape) {
        return switch (rate.kind()) {
            case DEFAULT -> true;
            case ALL -> shape == Shape.PLAIN || !selection.orderBy().isEmpty();
            case LAST -> !selection.orderBy().isEmpty();
            case FIRST, SNAPSHOT -> false;
        };
    }
}
