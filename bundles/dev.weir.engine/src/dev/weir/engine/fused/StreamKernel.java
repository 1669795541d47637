package dev.weir.engine.fused;

import static java.util.Objects.requireNonNull;

import dev.weir.engine.aggregate.Groups;
import dev.weir.engine.eval.Accumulator;
import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Direct;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.Key;
import dev.weir.engine.rows.Stamps;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.time.Span;
import dev.weir.engine.window.WindowSite;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The event path of a {@link FusedStream}, which {@link Copies} copies for each shape. It allocates nothing. */
final class StreamKernel extends FusedStream {
    private static final StreamTraits IS = Copies.traits(MethodHandles.lookup(), StreamTraits.class);

    /** The groups that rows have left in this step. Each one's mark is the cell of the last such row. */
    private final List<Groups.Group> touched = new ArrayList<>(0);

    StreamKernel(FusedStream.Recipe recipe, Scope scope) {
        super(recipe, scope);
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
            return rest().test(frame);
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            statement.fail(row, e);
            return false;
        }
    }

    @Override
    public void deliver(BaseRow event) {
        BaseRow row = exact(event);
        if (IS.groupsRows()) {
            bind(IS.slot(), row);
            window = requireNonNull(rings).ringFor(windowKey.require(frame));
        }
        showHistory();
        if (IS.ownClock()) {
            deliverWithTime(row);
        } else if (IS.grouped()) {
            deliverToGroup(row);
        } else if (IS.counts()) {
            deliverToTotal(row);
        } else {
            admit(row);
            if (passesWhere(row)) {
                output.emit(this, Frame.NO_AGGREGATES, row);
            }
        }
    }

    private void deliverToTotal(BaseRow row) {
        Aggregator[] aggregates = total();
        boolean entered = countIn(aggregates, row);
        boolean left = isFull() && countOut(aggregates, held().oldestCell());
        admit(row);
        if (entered || left && !IS.perEvent()) {
            emit(aggregates, row);
        }
    }

    private void deliverToGroup(BaseRow row) {
        Groups.Group entered = enterGroup(row);
        boolean evicts = isFull();
        Groups.Group left = evicts ? leaveGroup(held().oldestCell()) : null;
        Groups.Group alsoChanged = IS.perEvent() || left == entered ? null : left;
        if (alsoChanged != null) {
            read(held().oldestCell());
        }
        admit(row);
        noteGroupOfNewest(entered);
        if (entered != null) {
            emit(entered.aggregates, row);
        }
        if (alsoChanged != null) {
            emit(alsoChanged.aggregates, exact(leaving));
        }
        if (evicts || IS.keyColumn() < 0) {
            groups.endStep();
        }
    }

    /** The row moves the window's clock, so any number of others may leave. */
    private void deliverWithTime(BaseRow row) {
        long timeMs = requireNonNull(timestamp).millis(frame, Frame.NO_AGGREGATES, row);
        if (timeMs == Direct.Time.NULL) {
            throw WindowSite.nullTimestamp();
        }
        admit(row);
        Stamps stamps = requireNonNull(held().stamps);
        stamps.add(timeMs);
        int expired = stamps.dropUpTo(requireNonNull(period).before(timeMs));
        if (IS.grouped()) {
            Groups.Group entered = enterGroup(row);
            noteGroupOfNewest(entered);
            leaveGroups(expired);
            if (entered != null) {
                emit(entered.aggregates, row);
            }
            emitTouched(entered);
            held().drop(expired);
        } else {
            boolean entered = IS.counts() && countIn(total(), row);
            boolean left = IS.counts() && leaveTotal(expired) >= 0;
            held().drop(expired);
            if (IS.counts() ? entered || left && !IS.perEvent() : passesWhere(row)) {
                emit(IS.counts() ? total() : Frame.NO_AGGREGATES, row);
            }
        }
    }

    private boolean isFull() {
        return IS.windowed() && !IS.timed() && held().isFull();
    }

    private void admit(BaseRow row) {
        if (IS.windowed()) {
            held().push(row);
        }
        if (IS.timed() && requireNonNull(held().stamps).add(scope().nowMs())) {
            timer.set(requireNonNull(period).after(scope().nowMs()));
        }
        if (IS.priorDepth() > 0) {
            requireNonNull(arrivals).push(row);
        }
    }

    private void noteGroupOfNewest(Groups.@Nullable Group group) {
        if (IS.hasDictionary()) {
            ((DictionaryRing) held()).setGroupOfNewest(requireNonNull(group));
        }
    }

    @Override
    void expire() {
        showHistory();
        Stamps stamps = requireNonNull(held().stamps);
        Span length = requireNonNull(period);
        long nowMs = scope().nowMs();
        int expired = 0;
        while (!stamps.isEmpty() && length.after(stamps.oldestMs()) <= nowMs) {
            expired += stamps.dropOldest();
        }
        if (!stamps.isEmpty()) {
            timer.set(length.after(stamps.oldestMs()));
        }
        try {
            if (IS.grouped()) {
                leaveGroups(expired);
                emitTouched(null);
            } else if (IS.counts()) {
                int lastCell = leaveTotal(expired);
                if (!IS.perEvent() && lastCell >= 0) {
                    emit(total(), read(lastCell));
                }
            }
        } finally {
            held().drop(expired);
        }
    }

    /** Counts out so many of the oldest rows, and returns the cell of the last that mattered, or -1. */
    private int leaveTotal(int count) {
        Aggregator[] aggregates = total();
        int lastCell = -1;
        for (int position = 0; position < count; position++) {
            int cell = held().cell(position);
            lastCell = countOut(aggregates, cell) ? cell : lastCell;
        }
        return lastCell;
    }

    private void leaveGroups(int count) {
        for (int position = 0; position < count; position++) {
            int cell = held().cell(position);
            Groups.Group group = leaveGroup(cell);
            if (!IS.perEvent() && group != null) {
                if (group.mark < 0) {
                    touched.add(group);
                }
                group.mark = cell;
            }
        }
    }

    private void emitTouched(Groups.@Nullable Group except) {
        for (int i = 0; i < touched.size(); i++) {
            Groups.Group group = touched.get(i);
            BaseRow last = read(group.mark);
            group.mark = -1;
            if (group != except) {
                emit(group.aggregates, last);
            }
        }
        touched.clear();
        groups.endStep();
    }

    @Override
    void recount(BaseRow row) {
        if (IS.grouped()) {
            enterGroup(exact(row));
        } else {
            countIn(total(), exact(row));
        }
    }

    // These four answer false or null for a row that "where" refuses. One that fails to be counted still gives a
    // result.

    private boolean countIn(Aggregator[] aggregates, BaseRow row) {
        if (!passesWhere(row)) {
            return false;
        }
        try {
            enter.apply(frame, aggregates, row);
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            statement.fail(row, e);
        }
        return true;
    }

    private boolean countOut(Aggregator[] aggregates, int cell) {
        frame.inserting = false;
        boolean counted = !IS.hasWhere() || passesWhere(read(cell));
        if (counted) {
            leave(aggregates, cell);
        }
        frame.inserting = true;
        return counted;
    }

    private Groups.@Nullable Group enterGroup(BaseRow row) {
        if (!passesWhere(row)) {
            return null;
        }
        Groups.Group group = groupOf(row);
        group.grow();
        try {
            enter.apply(frame, group.aggregates, row);
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            statement.fail(row, e);
        }
        return group;
    }

    private Groups.@Nullable Group leaveGroup(int cell) {
        frame.inserting = false;
        Groups.Group group = !IS.hasWhere() || passesWhere(read(cell)) ? groupOf(cell) : null;
        if (group != null) {
            groups.resize(group, Accumulator.LEAVE);
            leave(group.aggregates, cell);
        }
        frame.inserting = true;
        return group;
    }

    private void leave(Aggregator[] aggregates, int cell) {
        try {
            leave.apply(frame, aggregates, held(), cell);
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            statement.fail(read(cell), e);
        }
    }

    private boolean passesWhere(BaseRow row) {
        try {
            return output.passesWhere(this, row);
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            statement.fail(row, e);
            return false;
        }
    }

    private Aggregator[] total() {
        if (total == null) {
            total = groups.group(Key.NONE).aggregates;
        }
        return total;
    }

    private Groups.Group groupOf(BaseRow row) {
        Groups.Group group = null;
        if (IS.textKey()) {
            group = findText(row.getString(IS.keyColumn()));
        } else if (IS.keyColumn() >= 0 && !row.isNull(IS.keyColumn())) {
            group = groups.table().getWhole(row.getLong(IS.keyColumn()));
        }
        return group != null ? group : groups.group(keyOf(row));
    }

    private Object keyOf(BaseRow row) {
        bind(IS.slot(), row);
        try {
            return key.require(frame);
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            statement.fail(row, e);
            return Key.NONE;
        }
    }

    private Groups.Group groupOf(int cell) {
        if (IS.hasDictionary()) {
            return ((DictionaryRing) held()).groupOf(cell);
        }
        Groups.Group group = null;
        if (IS.textKey()) {
            group = findText((String) held().reference(cell, IS.keyPosition()));
        } else if (IS.keyColumn() >= 0 && !held().hasHadNulls()) {
            group = groups.table().getWhole(held().word(cell, IS.keyPosition()));
        }
        return group != null ? group : groupOf(read(cell));
    }

    private Groups.@Nullable Group findText(@Nullable String text) {
        return text == null ? null : groups.table().getText(text);
    }

    private void emit(Aggregator[] aggregates, BaseRow row) {
        try {
            output.emit(this, aggregates, row);
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            statement.fail(row, e);
        }
    }

    private RingHistory held() {
        return requireNonNull(window);
    }

    private BaseRow read(int cell) {
        BaseRow row = exact(leaving);
        held().read(cell, row);
        return row;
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
