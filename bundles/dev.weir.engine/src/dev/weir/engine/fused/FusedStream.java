package dev.weir.engine.fused;

import static java.util.Objects.requireNonNull;

import dev.weir.api.Row;
import dev.weir.engine.aggregate.FusedAggregates;
import dev.weir.engine.aggregate.Groups;
import dev.weir.engine.aggregate.Groups.Group;
import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.eval.Direct;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.eval.Totals;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.Key;
import dev.weir.engine.rows.ReadAhead;
import dev.weir.engine.rows.RowFactory;
import dev.weir.engine.rows.Slab;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.select.CurrentRows;
import dev.weir.engine.select.SelectRunner;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.time.Timer;
import dev.weir.plan.Body;
import dev.weir.plan.Source;
import dev.weir.plan.Stream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A statement on one stream as one operator: what {@link SlidingStream} and {@link BatchedStream} have in common.
 *
 * <p>As {@link Totals}, it stands for the one group of a statement without keys, so that no event need read that
 * object.
 */
abstract class FusedStream extends FusedOperator implements Totals {
    /**
     * @param filter the part that the index does not settle
     * @param findRing for {@code #groupwin}, and so is {@code ringKey}
     */
    record Code(
            Counter counter,
            Condition filter,
            Direct.@Nullable Time timestamp,
            Direct.Find findRing,
            Evaluator ringKey) {}

    /**
     * What all of a statement's running copies share.
     *
     * @param earlier to read a ring's rows into; other statements use it too
     * @param slab null in a context, whose partitions come and go
     */
    record Recipe(
            Body.Select plan,
            StreamTraits traits,
            Code code,
            FusedAggregates aggregates,
            RowFactory rows,
            RingForm form,
            BaseRow earlier,
            ReadAhead readAhead,
            @Nullable Slab slab) {
        Stream stream() {
            return plan.streams().getFirst();
        }

        /** @param limit {@link Integer#MAX_VALUE} for a ring from which rows are dropped */
        RingHistory.Recipe ring(int limit, boolean stamped) {
            return new RingHistory.Recipe(rows, limit, stamped, earlier, readAhead, slab);
        }
    }

    final Code code;

    /** With {@code #groupwin}, that of the latest event. */
    @Nullable
    RingHistory window;

    private @Nullable Group total;
    private long @Nullable [] totalWords;
    final Groups groups;

    /** The groups that have changed in this step. Each one's mark is the cell of the last row that changed it. */
    final List<Group> touched = new ArrayList<>(0);

    final Timer timer;
    private final @Nullable RecountedGroups recounted;

    FusedStream(Recipe recipe, Scope scope) {
        super(scope, (Source.Events) recipe.stream().source(), Phase.MAIN);
        code = recipe.code();
        groups = new Groups(recipe.aggregates(), recipe.traits().grouped(), scope);
        recounted = recipe.aggregates().isInOrder() ? new RecountedGroups(groups, recipe.plan(), scope) : null;
        timer = scope.timer(this::onTimer);
    }

    /** Adds the window to the scope's parts. */
    void register(Recipe recipe) {
        Stream stream = recipe.stream();
        scope().addPart(this, stream.source(), stream.windows(), stream.stage());
        scope().setResult(() -> CurrentRows.of(recipe.plan(), groups, heldRows(), scope()));
        if (recipe.traits().holding() != StreamTraits.Holding.NOTHING) {
            scope().addHolding(this::heldRows);
        }
    }

    /** Adds the groups, which must come after all other parts. */
    final void registerGroups(Recipe recipe) {
        if (recipe.traits().counts()) {
            groups.onStart(() -> countedRows().forEach(row -> code.counter().enter(this, (BaseRow) row)));
            SelectRunner.addAggregates(recounted == null ? groups : recounted, recipe.plan(), scope());
        }
    }

    final RingHistory newWindow(Recipe recipe, RingHistory.Recipe ring) {
        RingForm form = recipe.form();
        RingHistory made =
                recipe.traits().hasCodes() ? new CodedRing(ring, groups, form.codedColumn()) : new RingHistory(ring);
        if (form.holdsReferencesOnce()) {
            made.assumeConstantReferences();
        }
        return made;
    }

    final RingHistory window() {
        return requireNonNull(window);
    }

    /** The one group of a statement without keys. */
    final Group total() {
        if (total == null) {
            total = groups.group(Key.NONE);
            totalWords = total.words();
        }
        return total;
    }

    @Override
    public final long[] words() {
        return requireNonNull(totalWords);
    }

    @Override
    public final Aggregator aggregator(int index) {
        return total().aggregator(index);
    }

    @Override
    public final Aggregator[] aggregators() {
        return total().aggregators();
    }

    /** What users see in the window. */
    abstract List<Row> heldRows();

    /** The rows that the aggregates cover. */
    abstract List<Row> countedRows();

    abstract void onTimer();

    /** @param counted is to be given the very rows that are written, if the aggregates cover them */
    abstract void saveWindow(StateWriter out, Consumer<List<Row>> counted);

    @Override
    public final void save(StateWriter out) {
        if (recounted == null) {
            saveWindow(out, rows -> {});
        } else {
            recounted.forgetSaved();
            saveWindow(out, recounted::noteSaved);
        }
    }

    @Override
    public final void stop() {
        super.stop();
        timer.stop();
    }
}
