package dev.weir.engine.fused;

import dev.weir.api.Row;
import dev.weir.engine.aggregate.Groups;
import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Direct;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.ReadAhead;
import dev.weir.engine.rows.RowCells;
import dev.weir.engine.rows.RowFactory;
import dev.weir.engine.rows.Storage;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.select.CurrentRows;
import dev.weir.engine.select.SelectRunner;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.time.Span;
import dev.weir.engine.time.Timer;
import dev.weir.plan.Access;
import dev.weir.plan.Body;
import dev.weir.plan.Exprs;
import dev.weir.plan.Source;
import dev.weir.plan.Stream;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A statement on one stream as one operator. This class sets it up and saves it; {@link StreamKernel} runs it. */
abstract class FusedStream extends FusedOperator {

    /** What all of a statement's running copies share. The rows, to read a ring into, are other statements' too. */
    record Recipe(
            Body.Select plan,
            StreamTraits traits,
            Output output,
            Direct.@Nullable Time timestamp,
            Evaluator windowKey,
            Evaluator key,
            Direct.Enter enter,
            Direct.Leave leave,
            BaseRow earlier,
            BaseRow leaving,
            ReadAhead readAhead) {}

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
        StreamTraits traits = recipe.traits();
        RowFactory rows = scope.compiler().rows(stream.type());
        output = recipe.output();
        key = recipe.key();
        enter = recipe.enter();
        leave = recipe.leave();
        leaving = recipe.leaving();
        period = periodOf(stream, scope);
        int length = lengthOf(stream, scope);
        groups = new Groups(recipe.plan().selection().aggregates(), traits.grouped(), scope);
        Supplier<RingHistory> newRing =
                () -> new RingHistory(rows, length, period != null, recipe.earlier(), recipe.readAhead());
        if (traits.hasDictionary()) {
            window = new DictionaryRing(rows, recipe, groups);
        } else if (traits.windowed() && !traits.groupsRows()) {
            window = newRing.get();
        }

        rings = traits.groupsRows() ? new GroupedRings(newRing, scope) : null;
        windowKey = recipe.windowKey();
        timestamp = recipe.timestamp();
        arrivals = traits.priorDepth() > 0
                ? new RingHistory(rows, traits.priorDepth(), false, recipe.earlier(), recipe.readAhead())
                : null;
        timer = scope.timer(this::expire);
    }

    final void register(Recipe recipe) {
        Body.Select plan = recipe.plan();
        Stream stream = plan.streams().getFirst();
        Scope scope = scope();
        scope.addPart(this, stream.source(), stream.windows(), stream.stage());
        scope.setResult(() -> CurrentRows.of(plan, groups, heldRows(), scope));
        if (window != null
                && !recipe.traits().hasDictionary()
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

    @Override
    protected final @Nullable RowCells cells() {
        return rings == null ? window : null;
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
