package dev.weir.engine.fused;

import static java.util.Objects.requireNonNull;

import dev.weir.engine.aggregate.Groups.Group;
import dev.weir.engine.fused.StreamTraits.Holding;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.runtime.Scope;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/** The event path of a {@link BatchedStream}, which {@link Copies} copies for each shape. */
final class BatchKernel extends BatchedStream {
    private static final StreamTraits IS = Copies.traits(MethodHandles.lookup(), StreamTraits.class);
    private static final FusedStream.@Nullable Code ONLY_CODE =
            Copies.code(MethodHandles.lookup(), FusedStream.Code.class);

    BatchKernel(FusedStream.Recipe recipe, Scope scope) {
        super(recipe, scope);
    }

    private Counter counter() {
        return (ONLY_CODE != null ? ONLY_CODE : code).counter();
    }

    @Override
    public void deliver(BaseRow event) {
        window().append(IS.rowClass().cast(event));
        if (IS.holding() == Holding.TIME_BATCH) {
            requireNonNull(timed).onArrival();
        } else if (gathered() >= length) {
            release();
        }
    }

    @Override
    void release() {
        if (IS.counts()) {
            enterGathered();
            counter().leaveOldest(this, released);
        }
        if (IS.perEvent()) {
            emitGathered();
        } else if (!IS.grouped() && !IS.hasWhere() && window().size() == 0) {
            // A forced update of the total, which reads no row.
            counter().emit(this, counter().read(this, 0), total());
        }
        counter().emitTouched(this, null);
        window().drop(released);
        released = window().size();
    }

    private void enterGathered() {
        RingHistory ring = window();
        for (int position = released; position < ring.size(); position++) {
            int cell = ring.cell(position);
            Group group = counter().enter(this, counter().read(this, cell));
            counter().touch(this, group, cell);
            if (IS.hasCodes()) {
                ((CodedRing) ring).setGroup(cell, group);
            }
        }
    }

    private void emitGathered() {
        RingHistory ring = window();
        for (int position = released; position < ring.size(); position++) {
            BaseRow row = counter().read(this, ring.cell(position));
            if (counter().passesWhere(this, row)) {
                counter().emit(this, row, IS.counts() ? counter().groupOf(this, row) : null);
            }
        }
    }
}
