package dev.weir.engine.select;

import dev.weir.engine.aggregate.Aggregation;
import dev.weir.engine.aggregate.Groups;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.filter.Subscription;
import dev.weir.engine.join.JoinRunner;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.source.StreamRunner;
import dev.weir.engine.store.Table;
import dev.weir.plan.Body;
import dev.weir.plan.OutputRate;
import dev.weir.plan.Selection;
import dev.weir.plan.Shape;
import dev.weir.plan.Stream;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A {@code select} statement at work: from its streams through {@code where} and the selection to its output. */
public final class SelectRunner {
    private final Body.Select plan;
    private final Binding binding;
    private final Condition where;
    private final Supplier<List<?>> held;
    private final Groups groups;
    private final Selector selector;
    private final Outlet outlet;
    private final @Nullable RateLimiter limiter;

    public SelectRunner(Body.Select plan, Scope scope) {
        this.plan = plan;
        Selection selection = plan.selection();
        binding = new Binding(
                scope, plan.streams().stream().mapToInt(Stream::slot).toArray());
        where = scope.compiler().condition(plan.where());
        boolean bounded = true;
        if (plan.streams().size() == 1) {
            StreamRunner stream =
                    new StreamRunner(plan.streams().getFirst(), scope, Subscription.Phase.MAIN, this::update);
            held = stream::contents;
            bounded = stream.holdsRows();
        } else {
            held = new JoinRunner(plan, scope, this::update)::contents;
        }
        outlet = new Outlet(selection, plan.into(), scope);
        groups = new Groups(selection.aggregates(), !selection.groupBy().isEmpty(), scope);
        Aggregation aggregation = plan.intoTable() == null
                ? groups
                : Table.aggregationFor(plan.intoTable(), selection.aggregates(), scope);
        Shape shape = scope.compiler().once("shape", plan, plan::shape);
        selector = new Selector(selection, shape, outlet.wantsRemovals(), binding, aggregation, scope);
        if (!selection.aggregates().isEmpty()) {
            groups.onStart(() -> selector.apply(Delta.of(contents())));
            addAggregates(groups, plan, scope);
        }
        OutputRate rate = plan.rate();
        limiter = rate == null
                ? null
                : scope.addPart(
                        new RateLimiter(
                                rate,
                                selector,
                                outlet,
                                OutputPolicy.of(rate, selection, selector, bounded ? this::contents : null, scope),
                                plan.streams().stream().allMatch(stream -> Table.readBy(stream, scope) != null),
                                scope),
                        plan);
    }

    /** Registers a statement's aggregates under all that decides their values. */
    public static void addAggregates(Groups groups, Body.Select plan, Scope scope) {
        scope.addPart(
                groups,
                plan.streams(),
                plan.joins(),
                plan.where(),
                plan.selection().groupBy(),
                plan.selection().aggregates(),
                plan.intoTable());
    }

    /** Puts out the rows for all that the streams hold, as an on-demand query does. */
    public void emitSnapshot() {
        outlet.emit(selector.snapshot(contents()));
    }

    private List<?> contents() {
        return binding.filter(held.get(), where, true);
    }

    private void update(List<?> inserted, List<?> removed) {
        Delta delta = new Delta(binding.filter(inserted, where, true), binding.filter(removed, where, false));
        if (where != Condition.ALWAYS
                && delta.inserted().isEmpty()
                && delta.removed().isEmpty()) {
            return;
        }
        if (plan.isUnidirectional()) {
            // Nothing ever leaves such a join, so each event's results are aggregated by themselves.
            groups.clear();
        }
        if (limiter == null) {
            outlet.emit(selector.process(delta));
        } else {
            limiter.update(delta);
        }
    }
}
