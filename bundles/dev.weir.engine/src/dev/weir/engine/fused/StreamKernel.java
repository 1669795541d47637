package dev.weir.engine.fused;

import static java.util.Objects.requireNonNull;

import dev.weir.engine.aggregate.Groups.Group;
import dev.weir.engine.eval.Direct;
import dev.weir.engine.fused.StreamTraits.Holding;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.Stamps;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.time.Span;
import dev.weir.engine.window.WindowSite;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/** The event path of a {@link SlidingStream}, which {@link Copies} copies for each shape. */
final class StreamKernel extends SlidingStream {
    private static final StreamTraits IS = Copies.traits(MethodHandles.lookup(), StreamTraits.class);
    private static final FusedStream.@Nullable Code ONLY_CODE =
            Copies.code(MethodHandles.lookup(), FusedStream.Code.class);

    StreamKernel(FusedStream.Recipe recipe, Scope scope) {
        super(recipe, scope);
    }

    private FusedStream.Code code() {
        return ONLY_CODE != null ? ONLY_CODE : code;
    }

    private Counter counter() {
        return code().counter();
    }

    @Override
    protected void offer(BaseRow event) {
        if (!IS.filters() || passesFilter(exact(event))) {
            take(event);
        }
    }

    private boolean passesFilter(BaseRow row) {
        bind(IS.slot(), row);
        try {
            return code().filter().test(frame);
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            statement.fail(row, e);
            return false;
        }
    }

    @Override
    public void deliver(BaseRow event) {
        BaseRow row = exact(event);
        if (IS.groupsRows()) {
            window = ringFor(row);
        }
        showHistory();
        if (IS.holding() == Holding.EXTERNAL_TIME) {
            addWithTime(row);
        } else if (IS.holding() == Holding.LENGTH && window().isFull()) {
            replaceOldest(row);
        } else {
            add(row);
        }
    }

    private RingHistory ringFor(BaseRow row) {
        GroupedRings all = requireNonNull(rings);
        RingHistory found = all.ringFor(row, code().findRing(), frame);
        if (found != null) {
            return found;
        }
        bind(IS.slot(), row);
        return all.ringFor(code().ringKey().require(frame));
    }

    private void add(BaseRow row) {
        Group entered = enter(row);
        admit(row, entered);
        emit(row, entered);
        if (IS.grouped() && !IS.findsGroups()) {
            groups.endStep();
        }
    }

    /**
     * A method apart from {@link #add}, so that it has a profile of its own. The JIT sees long windows fill before it
     * sees them slide, and would take all that only sliding does for rare.
     */
    private void replaceOldest(BaseRow row) {
        RingHistory ring = window();
        int cell = ring.oldestCell();
        Group entered = enter(row);
        Group left = IS.counts() ? counter().leave(this, cell) : null;
        BaseRow leaver = IS.perEvent() || left == null || left == entered
                ? null
                : counter().read(this, cell);
        noteGroup(ring, ring.replaceOldest(row), entered);
        emit(row, entered);
        if (leaver != null) {
            counter().emit(this, leaver, left);
        }
        if (IS.grouped()) {
            groups.endStep();
        }
    }

    /** The row moves the window's clock, so any number of others may leave. */
    private void addWithTime(BaseRow row) {
        long timeMs = requireNonNull(code().timestamp()).millis(frame, row);
        if (timeMs == Direct.Time.NULL) {
            throw WindowSite.nullTimestamp();
        }
        Group entered = enter(row);
        admit(row, entered);
        Stamps stamps = requireNonNull(window().stamps);
        stamps.add(timeMs);
        int expired = stamps.dropUpTo(requireNonNull(period).before(timeMs));
        if (IS.counts()) {
            counter().leaveOldest(this, expired);
        }
        // A row for an event may look back through the window. One for a group reads the last row that left.
        window().drop(IS.perEvent() ? expired : 0);
        emit(row, entered);
        counter().emitTouched(this, entered);
        window().drop(IS.perEvent() ? 0 : expired);
    }

    private @Nullable Group enter(BaseRow row) {
        return IS.counts() ? counter().enter(this, row) : null;
    }

    private void admit(BaseRow row, @Nullable Group entered) {
        if (IS.holding() == Holding.NOTHING) {
            return;
        }
        RingHistory ring = window();
        noteGroup(ring, ring.append(row), entered);
        if (IS.holding() == Holding.TIME && requireNonNull(ring.stamps).add(nowMs())) {
            timer.set(requireNonNull(period).after(nowMs()));
        }
    }

    private static void noteGroup(RingHistory ring, int cell, @Nullable Group group) {
        if (IS.hasCodes()) {
            ((CodedRing) ring).setGroup(cell, group);
        }
    }

    /**
     * The row becomes the one from which to look back. Without aggregates, {@code where} may do so, and comes only now.
     */
    private void emit(BaseRow row, @Nullable Group entered) {
        if (IS.priorDepth() > 0) {
            requireNonNull(arrivals).push(row);
        }
        if (IS.counts() ? entered != null : counter().passesWhere(this, row)) {
            counter().emit(this, row, entered);
        }
    }

    @Override
    void onTimer() {
        showHistory();
        Stamps stamps = requireNonNull(window().stamps);
        Span length = requireNonNull(period);
        long nowMs = nowMs();
        int expired = 0;
        while (!stamps.isEmpty() && length.after(stamps.oldestMs()) <= nowMs) {
            expired += stamps.dropOldest();
        }
        if (!stamps.isEmpty()) {
            timer.set(length.after(stamps.oldestMs()));
        }
        try {
            if (IS.counts()) {
                counter().leaveOldest(this, expired);
                counter().emitTouched(this, null);
            }
        } finally {
            window().drop(expired);
        }
    }

    /** Other statements may share the frame. */
    private void showHistory() {
        if (IS.readsPrevious()) {
            frame.windowRing = window;
        }
        if (IS.priorDepth() > 0) {
            frame.arrivalRing = arrivals;
        }
    }

    /** Tells the JIT the row's class, so that it calls the row's methods directly even from shared code. */
    private static BaseRow exact(BaseRow row) {
        return IS.rowClass().cast(row);
    }
}
