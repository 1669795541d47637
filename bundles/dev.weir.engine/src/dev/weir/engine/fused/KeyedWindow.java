package dev.weir.engine.fused;

import dev.weir.api.Row;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.eval.Hasher;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.KeyedRing;
import dev.weir.engine.rows.RowQueue;
import dev.weir.engine.rows.Tuple;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import dev.weir.engine.time.Span;
import dev.weir.engine.time.Timer;
import dev.weir.plan.Source;
import dev.weir.plan.Stream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One side of a fused join, or the stream of a fused subquery: a sliding window that is searched by key. It saves
 * itself as the general window and its index do. {@link JoinKernel} runs it.
 */
abstract class KeyedWindow extends FusedOperator {
    /**
     * @param holds false for a unidirectional stream
     * @param otherSlot that of the stream in which an event looks for partners; negative if it does not
     * @param copiesRows whether the statement may keep a whole event, which then cannot be a reused row
     */
    record Traits(
            Class<? extends BaseRow> rowClass,
            int slot,
            boolean holds,
            boolean timed,
            Class<? extends BaseRow> otherClass,
            int otherSlot,
            boolean copiesRows) {}

    /**
     * @param on the join's own condition, besides {@code where}
     * @param output null for a subquery
     * @param held to read this window's rows into, and {@code partner} the other's
     */
    record Code(Hasher hasher, Condition on, @Nullable Output output, BaseRow held, BaseRow partner) {}

    record Recipe(Stream stream, Phase phase, Code code) {}

    final KeyedRing ring;
    final Code code;
    final int length;
    final @Nullable Span period;
    final Timer timer;

    /** The join's other side. A subquery has none, and keeps itself here. */
    KeyedWindow other = this;

    private final Stream stream;

    /** The rows that the window has just saved. The index must name the very same. */
    private List<Row> saved = List.of();

    KeyedWindow(Recipe recipe, Scope scope) {
        super(scope, (Source.Events) recipe.stream().source(), recipe.phase());
        stream = recipe.stream();
        code = recipe.code();
        length = lengthOf(stream, scope);
        period = periodOf(stream, scope);
        ring = new KeyedRing(scope.compiler().rows(stream.type()), period != null);
        timer = scope.timer(this::expire);
    }

    /** @param indexShapedBy what the general operator registers its index under */
    final void register(@Nullable Object... indexShapedBy) {
        scope().addPart(this, stream.source(), stream.windows(), stream.stage());
        if (windowOf(stream) != null) {
            scope().addHolding(() -> toQueue().toList());
            scope().addPart(new Index(), indexShapedBy);
        }
    }

    /** Puts a saved row back. */
    abstract void hold(BaseRow row, long stampMs);

    private void expire() {
        Span span = Objects.requireNonNull(period);
        long nowMs = nowMs();
        while (ring.size() > 0 && span.after(ring.stamp(ring.oldest())) <= nowMs) {
            ring.dropOldest();
        }
        if (ring.size() > 0) {
            timer.set(span.after(ring.stamp(ring.oldest())));
        }
        ring.trim();
    }

    private RowQueue toQueue() {
        RowQueue queue = new RowQueue();
        for (int number = ring.oldest(); number < ring.end(); number++) {
            queue.add(rowAt(number), period == null ? 0 : ring.stamp(number));
        }
        return queue;
    }

    /** Each held row with each of the other window's whose key has the same hash. */
    final List<Tuple> pairs() {
        List<Tuple> pairs = new ArrayList<>();
        for (int number = ring.oldest(); number < ring.end(); number++) {
            for (int i = other.ring.find(ring.hashOf(number)) - 1; i >= 0; i--) {
                pairs.add(new Tuple(new Row[] {rowAt(number), other.rowAt(other.ring.found(i))}));
            }
        }
        return pairs;
    }

    private BaseRow rowAt(int number) {
        BaseRow row = code.held().copy();
        ring.read(ring.cell(number), row);
        return row;
    }

    @Override
    public final void save(StateWriter out) {
        if (out.isMeasuring()) {
            ring.measure(out);
        } else if (windowOf(stream) != null) {
            RowQueue queue = toQueue();
            queue.save(out);
            saved = queue.toList();
        }
        if (period != null) {
            timer.save(out);
        }
    }

    @Override
    public final void restore(StateReader in) {
        RowQueue queue = new RowQueue();
        if (windowOf(stream) != null) {
            queue.restore(in);
        }
        if (period != null) {
            timer.restore(in);
        }
        for (; !queue.isEmpty(); queue.removeOldest()) {
            hold((BaseRow) queue.oldest(), queue.oldestStamp());
        }
        start();
    }

    @Override
    public final void stop() {
        super.stop();
        timer.stop();
    }

    private final class Index implements Stateful {
        @Override
        public void save(StateWriter out) {
            out.write(saved);
            saved = List.of();
        }

        @Override
        public void restore(StateReader in) {
            // The window has indexed its rows.
        }
    }
}
