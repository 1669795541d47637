package dev.weir.engine.select;

import dev.weir.engine.aggregate.Aggregation;
import dev.weir.engine.aggregate.Groups;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.filter.Subscription;
import dev.weir.engine.join.JoinRunner;
import dev.weir.engine.join.LookupJoin;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.source.StreamRunner;
import dev.weir.engine.state.Stateful;
import dev.weir.engine.store.Table;
import dev.weir.plan.Body;
import dev.weir.plan.Grouping;
import dev.weir.plan.OutputRate;
import dev.weir.plan.Selection;
import dev.weir.plan.Shape;
import dev.weir.plan.Source;
import dev.weir.plan.Stream;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A {@code select} statement at work: from its streams through {@code where} and the selection to its output. */
public final class SelectRunner {
    /**
     * The {@code from} clause at work.
     *
     * @param counted what the aggregates cover, which in a batch window is not its contents
     * @param oneWay whether it is a join that nothing ever leaves, so that each event's results are aggregated by themselves
     */
    private record From(Supplier<List<?>> contents, Supplier<List<?>> counted, boolean holdsRows, boolean oneWay) {}

    private final Body.Select plan;
    private final Binding binding;
    private final Condition where;
    private final From from;
    private final Groupings groupings;
    private final Selector selector;
    private final Outlet outlet;
    private final @Nullable RateLimiter limiter;
    /** Whether a lone event's row can go straight out. */
    private final boolean direct;

    /** A pattern reports its matches one by one, so those of a step wait here to be ordered together. */
    private final @Nullable Results ofStep;

    public SelectRunner(Body.Select plan, Scope scope) {
        this.plan = plan;
        Selection selection = plan.selection();
        binding = new Binding(
                scope, plan.streams().stream().mapToInt(Stream::slot).toArray());
        where = scope.compiler().condition(plan.where());
        from = openFrom(scope);
        outlet = new Outlet(selection, plan.into(), scope);
        Groups groups = new Groups(selection.aggregates(), !selection.groupBy().isEmpty(), scope);
        groupings = new Groupings(plan, selection, plan.streams().stream().mapToInt(Stream::slot), groups, scope);
        Aggregation aggregation = plan.intoTable() == null
                ? groupings.aggregation
                : Table.aggregationFor(plan.intoTable(), selection.aggregates(), scope);
        Shape shape = scope.compiler().once("shape", plan, plan::shape);
        selector = new Selector(selection, shape, outlet.wantsRemovals(), groupings.binding, aggregation, scope);
        scope.setResult(() -> CurrentRows.of(plan, selector, groups, contents(), scope));
        direct = shape.isPerEvent() && !selector.removing && takesRowsAsTheyCome(plan);
        if (direct) {
            selector.reuseRow(selection);
        }
        if (from.oneWay() && !OutputPolicy.keepsRunningTotals(plan, shape, scope)) {
            selector.beforeEachStep(groupings::clear);
        }
        if (!selection.aggregates().isEmpty()) {
            groups.onStart(() -> preload(scope));
            addAggregates(groups, plan, scope);
        } else if (plan.rate() == null
                && startsOnHeldRows(scope)
                && Table.readBy(plan.streams().getFirst(), scope) == null
                && plan.streams().getFirst().stage() == null) {
            scope.atStart(() -> preload(scope));
        }
        ofStep = ordersMatches(plan) ? gatherEachStep(scope) : null;
        limiter = plan.rate() == null ? null : addLimiter(plan.rate(), scope);
    }

    private From openFrom(Scope scope) {
        if (plan.streams().size() == 1) {
            Stream only = plan.streams().getFirst();
            StreamRunner stream = new StreamRunner(only, scope, Subscription.Phase.MAIN, this::update);
            return new From(stream::contents, stream::passedOn, only.holdsRows(), false);
        }
        if (plan.streams().getLast().isLookup()) {
            LookupJoin join = new LookupJoin(plan, scope, this::update);
            return new From(join::contents, join::passedOn, join.holdsRows(), join.isOneWay());
        }
        JoinRunner join = new JoinRunner(plan, scope, this::update);
        return new From(join::contents, join::contents, true, join.isOneWay());
    }

    private static boolean takesRowsAsTheyCome(Body.Select plan) {
        Selection selection = plan.selection();
        return plan.rate() == null
                && selection.orderBy().isEmpty()
                && selection.grouping().equals(Grouping.PLAIN)
                && selection.limit() == null
                && selection.offset() == null;
    }

    private static boolean ordersMatches(Body.Select plan) {
        return plan.rate() == null
                && !plan.selection().orderBy().isEmpty()
                && plan.streams().getFirst().source() instanceof Source.Matches;
    }

    private Results gatherEachStep(Scope scope) {
        Results waiting = new Results();
        scope.atEndOfStep(() -> outlet.emit(waiting.drain()));
        return waiting;
    }

    private RateLimiter addLimiter(OutputRate rate, Scope scope) {
        OutputPolicy policy =
                OutputPolicy.of(rate, plan.selection(), selector, from.holdsRows() ? this::contents : null, scope);
        boolean readsOnlyTables = plan.streams().stream().allMatch(stream -> Table.readBy(stream, scope) != null);
        return scope.addPart(
                new RateLimiter(rate, selector, outlet, policy, readsOnlyTables ? this::recount : null, scope),
                counted(plan),
                paced(plan));
    }

    /** A table tells no one of its changes, so aggregates of it are worked out for each output. */
    private void recount() {
        if (plan.intoTable() == null && !plan.selection().aggregates().isEmpty()) {
            groupings.clear();
            selector.apply(Delta.of(contents()));
        }
    }

    /** Registers a statement's aggregates under all that decides their values. */
    public static void addAggregates(Stateful groups, Body.Select plan, Scope scope) {
        // Steps that wait for an output are not counted yet, so they and the aggregates are kept or reset together.
        OutputRate rate = plan.rate();
        boolean late = rate != null && OutputPolicy.isLate(rate, plan.selection(), plan.shape());
        scope.addPart(groups, counted(plan), late ? paced(plan) : null, "aggregates");
    }

    private static List<@Nullable Object> counted(Body.Select plan) {
        Selection selection = plan.selection();
        return Arrays.asList(
                plan.streams(),
                plan.joins(),
                plan.where(),
                selection.groupBy(),
                selection.grouping(),
                selection.aggregates(),
                plan.intoTable());
    }

    /** What shapes the rows that wait for an output. A changed {@code having} keeps them. */
    private static List<@Nullable Object> paced(Body.Select plan) {
        Selection selection = plan.selection();
        return Arrays.asList(
                plan.rate(), plan.shape(), selection.streams(), selection.type(), selection.orderBy(), plan.into());
    }

    /** Puts out the rows for all that the streams hold, as an on-demand query does. */
    public void emitSnapshot() {
        outlet.emit(selector.snapshot(contents()));
    }

    private boolean startsOnHeldRows(Scope scope) {
        Stream first = plan.streams().getFirst();
        return plan.streams().size() == 1 && first.source() instanceof Source.Store && scope.runsInContext();
    }

    /** A context partition that starts on a filled named window reports its rows, or its first aggregates. */
    private void preload(Scope scope) {
        Delta delta = Delta.of(passing(from.counted().get()));
        if (startsOnHeldRows(scope) && limiter == null && !delta.inserted().isEmpty()) {
            outlet.emit(selector.process(delta));
        } else {
            selector.apply(delta);
        }
    }

    private List<?> contents() {
        return passing(from.contents().get());
    }

    private List<?> passing(List<?> elements) {
        return groupings.expand(binding.filter(elements, where, true));
    }

    private void update(List<?> inserted, List<?> removed) {
        List<?> entered = binding.filter(inserted, where, true);
        List<?> left = binding.filter(removed, where, false);
        if (direct && entered.size() == 1) {
            outlet.emit(selector.processOne(entered.get(0), left));
        } else {
            process(new Delta(entered, left));
        }
    }

    private void process(Delta events) {
        Delta delta = groupings.expand(events);
        if (where != Condition.ALWAYS
                && delta.inserted().isEmpty()
                && delta.removed().isEmpty()) {
            return;
        }

        if (ofStep != null) {
            ofStep.addAll(selector.process(delta));

        } else if (limiter == null) {
            outlet.emit(selector.process(delta));
        } else {
            limiter.update(delta, events);
        }
    }
}
