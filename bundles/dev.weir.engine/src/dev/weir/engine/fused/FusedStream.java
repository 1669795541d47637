package dev.weir.engine.fused;

import dev.weir.api.Row;
import dev.weir.api.Scalar;
import dev.weir.engine.aggregate.Groups;
import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.eval.Direct;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.Layout;
import dev.weir.engine.rows.RowFactory;
import dev.weir.engine.rows.Storage;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.select.CurrentRows;
import dev.weir.engine.select.SelectRunner;
import dev.weir.engine.source.Arrivals;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.time.Span;
import dev.weir.engine.time.Timer;
import dev.weir.plan.Access;
import dev.weir.plan.Body;
import dev.weir.plan.Expr;
import dev.weir.plan.Exprs;
import dev.weir.plan.Nodes;
import dev.weir.plan.Selection;
import dev.weir.plan.Shape;
import dev.weir.plan.Source;
import dev.weir.plan.Stream;
import dev.weir.plan.Window;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A statement on one stream as one operator. This class sets it up and saves it; {@link StreamKernel} runs it. */
abstract class FusedStream extends FusedOperator {
    /**
     * @param filters whether the index leaves part of the filter to test
     * @param ownClock whether the window is {@code #ext_timed}
     * @param groupsRows whether there is a {@code #groupwin}
     * @param counts whether there are groups or aggregates, so that a row which leaves can change something
     * @param keyColumn the text or whole-number column by which a group can be looked up; negative if there is none
     * @param keyPosition where that column lies among a held row's words or references
     * @param hasWhere whether a row that leaves must be tested again
     */
    record Traits(
            Class<? extends BaseRow> rowClass,
            int slot,
            boolean filters,
            boolean windowed,
            boolean timed,
            boolean ownClock,
            boolean groupsRows,
            boolean readsPrevious,
            int priorDepth,
            boolean counts,
            boolean grouped,
            boolean perEvent,
            int keyColumn,
            boolean textKey,
            int keyPosition,
            boolean hasWhere) {

        static Traits of(Body.Select plan, Scope scope) {
            Stream stream = plan.streams().getFirst();
            Selection selection = plan.selection();
            Shape shape = plan.shape();
            Expr.Field key = selection.groupBy().size() == 1
                            && selection.groupBy().getFirst() instanceof Expr.Field field
                            && field.event() instanceof Expr.Slot slot
                            && slot.slot() == stream.slot()
                            && field.type() instanceof Scalar type
                            && (type.isWhole() || type == Scalar.STRING)
                            && Groups.allowShortcut(selection.aggregates(), scope)
                    ? field
                    : null;
            Layout layout = scope.compiler().rows(stream.type()).layout();
            return new Traits(
                    layout.rowClass(),
                    stream.slot(),
                    restOf((Source.Events) stream.source(), scope) != Condition.ALWAYS,
                    windowOf(stream) != null,
                    windowOf(stream) instanceof Window.Time,
                    windowOf(stream) instanceof Window.ExternallyTimed,
                    !stream.windows().groupBy().isEmpty(),
                    Nodes.contains(plan, Expr.Previous.class::isInstance),
                    Arrivals.depth(plan, stream.slot()),
                    !selection.aggregates().isEmpty() || shape == Shape.GROUPS,
                    shape.isGrouped(),
                    shape.isPerEvent(),
                    key == null ? -1 : key.column(),
                    key != null && key.type() == Scalar.STRING,
                    key == null ? -1 : layout.position(key.column()),
                    plan.where() != null);
        }
    }

    /** What all of a statement's running copies share. The rows, to read a ring into, are other statements' too. */
    record Recipe(
            Body.Select plan,
            Traits traits,
            Output output,
            Direct.@Nullable Time timestamp,
            Evaluator windowKey,
            Evaluator key,
            Direct.Enter enter,
            Direct.Leave leave,
            BaseRow earlier,
            BaseRow leaving) {}

    final Output output;
    /** With {@link #rings}, that of the latest event. */
    @Nullable
    RingHistory window;

    final @Nullable GroupedRings rings;
    final Evaluator windowKey;
    final Direct.@Nullable Time timestamp;
    final Direct.Enter enter;
    final Direct.Leave leave;
    final BaseRow leaving;
    /** The aggregates of a statement without keys, once they have been looked up. */
    Aggregator @Nullable [] total;

    final @Nullable RingHistory arrivals;
    final @Nullable Span period;
    final Evaluator key;
    final Timer timer;
    final Groups groups;

    FusedStream(Recipe recipe, Scope scope) {
        super(scope, (Source.Events) recipe.plan().streams().getFirst().source(), Phase.MAIN);
        Stream stream = recipe.plan().streams().getFirst();
        Traits traits = recipe.traits();
        RowFactory rows = scope.compiler().rows(stream.type());
        output = recipe.output();
        key = recipe.key();
        enter = recipe.enter();
        leave = recipe.leave();
        leaving = recipe.leaving();
        period = periodOf(stream, scope);
        int length = lengthOf(stream, scope);
        Supplier<RingHistory> newRing = () -> new RingHistory(rows, length, period != null, recipe.earlier());
        window = traits.windowed() && !traits.groupsRows() ? newRing.get() : null;
        rings = traits.groupsRows() ? new GroupedRings(newRing, scope) : null;
        windowKey = recipe.windowKey();
        timestamp = recipe.timestamp();
        arrivals = traits.priorDepth() > 0 ? new RingHistory(rows, traits.priorDepth(), false, recipe.earlier()) : null;
        timer = scope.timer(this::expire);
        groups = new Groups(recipe.plan().selection().aggregates(), traits.grouped(), scope);
    }

    final void register(Recipe recipe) {
        Body.Select plan = recipe.plan();
        Stream stream = plan.streams().getFirst();
        Scope scope = scope();
        scope.addPart(this, stream.source(), stream.windows(), stream.stage());
        scope.setResult(() -> CurrentRows.of(plan, groups, heldRows(), scope));
        if (window != null
                && scope.compiler().once("pinned", plan, () -> pinsAllReferences((Source.Events) stream.source()))) {
            window.assumeConstantReferences();
        }
        if (recipe.traits().windowed()) {
            scope.addHolding(this::heldRows);
            scope.setNewestFirst(near -> newestFirst());
        }
        if (arrivals != null) {
            scope.addPart(arrivals, stream.source(), "fused prior");
        }
        if (recipe.traits().counts()) {
            groups.onStart(() -> heldRows().forEach(row -> recount((BaseRow) row)));
            SelectRunner.addAggregates(groups, plan, scope);
        }
    }

    private java.util.stream.Stream<Row> newestFirst() {
        RingHistory latest = window;
        if (rings != null && (latest == null || rings.areFew())) {
            return rings.newestFirst();
        }
        return Objects.requireNonNull(latest).newestFirst();
    }

    private List<Row> heldRows() {
        return rings != null
                ? rings.rows()
                : window == null ? List.of() : window.toQueue().toList();
    }

    /** Whether the filter allows each column that is not a primitive only one value, as {@code symbol = 'WSC'} does. */
    private static boolean pinsAllReferences(Source.Events events) {
        BitSet pinned = new BitSet();
        for (Access.Equality equality : Access.of(Exprs.conjuncts(events.filter()), events.slot(), Exprs::isStable)
                .equalities()) {
            if (equality.values().size() == 1 && equality.path().columns().size() == 1) {
                pinned.set(equality.path().columns().getFirst());
            }
        }
        return IntStream.range(0, events.type().size())
                .allMatch(column -> pinned.get(column)
                        || Storage.of(events.type().property(column).type()).isPrimitive());
    }

    /** Counts a row that the window already holds into its group. */
    abstract void recount(BaseRow row);

    abstract void expire();

    @Override
    public final void save(StateWriter out) {
        if (rings != null) {
            rings.save(out);
        } else if (window != null) {
            window.save(out);
        }
        if (period != null && timestamp == null) {
            timer.save(out);
        }
    }

    @Override
    public final void restore(StateReader in) {
        if (rings != null) {
            rings.restore(in);
        } else if (window != null) {
            window.restore(in);
        }
        if (period != null && timestamp == null) {
            timer.restore(in);
        }
        start();
    }

    @Override
    public final void stop() {
        super.stop();
        timer.stop();
    }
}
