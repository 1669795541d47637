package dev.weir.engine.fused;

import static java.util.Objects.requireNonNull;

import dev.weir.engine.aggregate.Groups;
import dev.weir.engine.eval.Accumulator;
import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.Key;
import dev.weir.engine.rows.Stamps;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.time.Span;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The event path of a {@link FusedStream}, which {@link Copies} copies for each shape. It allocates nothing. */
final class StreamKernel extends FusedStream {
    private static final FusedStream.Traits IS = Copies.traits(MethodHandles.lookup(), FusedStream.Traits.class);

    /** The groups that rows have left in this clock step. Each one's mark is the cell of the last such row. */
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
        showHistory();
        boolean evicted = IS.windowed() && admit(row, requireNonNull(window));
        if (IS.priorDepth() > 0) {
            requireNonNull(arrivals).push(row);
        }
        if (IS.grouped()) {
            aggregateGroups(row, evicted);
        } else if (IS.counts()) {
            aggregateTotal(row, evicted);
        } else {
            bind(IS.slot(), row);
            if (output.passesWhere(this)) {
                output.emit(this);
            }
        }
    }

    /** True if that pushed out a row that matters, which is then in {@link #leaving}. */
    private boolean admit(BaseRow row, RingHistory held) {
        boolean evicts = IS.counts() && !IS.timed() && held.isFull();
        if (evicts) {
            readLeaving(held, held.cell(0));
        }
        held.push(row);
        if (IS.timed()) {
            long nowMs = scope().nowMs();
            requireNonNull(held.stamps).add(nowMs);
            if (!timer.isSet()) {
                timer.set(requireNonNull(period).after(nowMs));
            }
        }
        return evicts;
    }

    private void readLeaving(RingHistory held, int cell) {
        if (IS.countsReferences()) {
            held.read(cell, exact(leaving));
        } else {
            held.readPrimitives(cell, exact(leaving));
        }
    }

    private void aggregateTotal(BaseRow row, boolean evicted) {
        boolean entered = countTotal(row, Accumulator.ENTER);
        boolean left = evicted && countTotal(exact(leaving), Accumulator.LEAVE);
        if (entered || left && !IS.perEvent()) {
            emitFor(requireNonNull(total), entered ? row : leaving);
        }
    }

    private void aggregateGroups(BaseRow row, boolean evicted) {
        Groups.Group entered = count(row, Accumulator.ENTER);
        Groups.Group left = evicted ? count(exact(leaving), Accumulator.LEAVE) : null;
        if (entered != null) {
            emitFor(entered.aggregates, row);
        }
        if (!IS.perEvent() && left != null && left != entered) {
            emitFor(left.aggregates, leaving);
        }
        if (evicted || IS.keyColumn() < 0) {
            groups.endStep();
        }
    }

    @Override
    void expire() {
        showHistory();
        RingHistory held = requireNonNull(window);
        Stamps stamps = requireNonNull(held.stamps);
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
                countOutOfGroups(held, expired);
            } else if (IS.counts()) {
                countOutOfTotal(held, expired);
            }
        } finally {
            held.drop(expired);
        }
    }

    private void countOutOfTotal(RingHistory held, int expired) {
        int lastCell = -1;
        for (int position = 0; position < expired; position++) {
            readLeaving(held, held.cell(position));
            if (countTotal(exact(leaving), Accumulator.LEAVE)) {
                lastCell = held.cell(position);
            }
        }
        if (!IS.perEvent() && lastCell >= 0) {
            held.read(lastCell, exact(leaving));
            emitFor(requireNonNull(total), leaving);
        }
    }

    private void countOutOfGroups(RingHistory held, int expired) {
        for (int position = 0; position < expired; position++) {
            int cell = held.cell(position);
            readLeaving(held, cell);
            Groups.Group group = count(exact(leaving), Accumulator.LEAVE);
            if (!IS.perEvent() && group != null) {
                if (group.mark < 0) {
                    touched.add(group);
                }
                group.mark = cell;
            }
        }
        for (int i = 0; i < touched.size(); i++) {
            Groups.Group group = touched.get(i);
            held.read(group.mark, exact(leaving));
            group.mark = -1;
            emitFor(group.aggregates, leaving);
        }
        touched.clear();
        groups.endStep();
    }

    @Override
    void recount(BaseRow row) {
        if (IS.grouped()) {
            count(exact(row), Accumulator.ENTER);
        } else {
            countTotal(exact(row), Accumulator.ENTER);
        }
    }

    /** Counts a row in or out; false if {@code where} refuses it. */
    private boolean countTotal(BaseRow row, int sign) {
        bind(IS.slot(), row);
        frame.inserting = sign > 0;
        try {
            if (!output.passesWhere(this)) {
                return false;
            }
            if (total == null) {
                total = groups.group(Key.NONE).aggregates;
            }
            accumulator.apply(frame, total, sign);
            return true;
        } catch (RuntimeException e) {
            failToCount(row, sign, e);
            return false;
        } finally {
            frame.inserting = true;
        }
    }

    private void failToCount(BaseRow row, int sign, RuntimeException cause) {
        // A row that was read only in part would mislead.
        statement.fail(sign > 0 || IS.countsReferences() ? row : null, cause);
    }

    /** Counts a row into its group or out of it, and returns the group; null if {@code where} refuses the row. */
    private Groups.@Nullable Group count(BaseRow row, int sign) {
        bind(IS.slot(), row);
        frame.inserting = sign > 0;
        try {
            if (!output.passesWhere(this)) {
                return null;
            }
            Groups.Group group = groupOf(row);
            if (sign < 0) {
                groups.resize(group, sign);
            } else {
                group.grow(sign);
            }
            accumulator.apply(frame, group.aggregates, sign);
            return group;
        } catch (RuntimeException e) {
            failToCount(row, sign, e);
            return null;
        } finally {
            frame.inserting = true;
        }
    }

    private Groups.Group groupOf(BaseRow row) {
        Groups.Group group = findByColumn(row);
        return group != null ? group : groups.group(key.require(frame));
    }

    private Groups.@Nullable Group findByColumn(BaseRow row) {
        if (IS.textKey()) {
            String text = row.getString(IS.keyColumn());
            return text == null ? null : groups.table().getText(text);
        }
        return IS.keyColumn() < 0 || row.isNull(IS.keyColumn())
                ? null
                : groups.table().getWhole(row.getLong(IS.keyColumn()));
    }

    private void emitFor(Aggregator[] aggregates, BaseRow row) {
        bind(IS.slot(), row);
        frame.group = aggregates;
        try {
            output.emit(this);
        } catch (RuntimeException e) {
            statement.fail(row, e);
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
