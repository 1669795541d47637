package dev.weir.engine.fused;

import dev.weir.engine.aggregate.Groups;
import dev.weir.engine.eval.Accumulator;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.RowRing;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.time.Span;
import dev.weir.plan.Body;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The event path of a fused statement, which allocates nothing. {@link Kernels} copies this class for each shape, so
 * that the JIT sees one receiver at each call and inlines the generated code. A copy cannot have lambdas or nested
 * classes, since those would name the original.
 */
final class FusedKernel extends FusedStatement {
    private final List<Groups.Group> touched = new ArrayList<>(0);

    FusedKernel(Body.Select plan, Compiled code, Scratch scratch, Scope scope) {
        super(plan, code, scratch, scope);
    }

    @Override
    public void deliver(BaseRow row) {
        showHistory();
        boolean evicted = window != null && admit(row, window);
        if (arrivals != null) {
            arrivals.push(row);
        }
        if (followsRemovals) {
            aggregate(row, evicted);
        } else {
            bind(row);
            if (passesWhere()) {
                emit(row);
            }
        }
    }

    /** True if that pushed out a row that matters, which is then in {@link #leaving}. */
    private boolean admit(BaseRow row, RingHistory held) {
        if (period != null) {
            long nowMs = frame.environment.nowMs();
            held.add(row, nowMs);
            if (!timer.isSet()) {
                timer.set(period.after(nowMs));
            }
            return false;
        }
        boolean evicts = followsRemovals && held.isFull();
        if (evicts) {
            held.read(0, leaving);
        }
        held.push(row);
        return evicts;
    }

    private void aggregate(BaseRow row, boolean evicted) {
        Groups.Group entered = count(row, Accumulator.ENTER);
        Groups.Group left = evicted ? count(leaving, Accumulator.LEAVE) : null;
        boolean perGroup = !shape.isPerEvent();
        if (entered != null) {
            emitFor(entered, row);
        }
        if (perGroup && left != null && left != entered) {
            emitFor(left, leaving);
        }
        groups.endStep();
    }

    @Override
    void expire() {
        showHistory();
        RowRing ring = Objects.requireNonNull(window);
        Span length = Objects.requireNonNull(period);
        long nowMs = frame.environment.nowMs();
        int expired = 0;
        while (expired < ring.size() && length.after(ring.stamp(expired)) <= nowMs) {
            long stamp = ring.stamp(expired);
            do {
                expired++;
            } while (expired < ring.size() && ring.stamp(expired) == stamp);
        }
        if (expired < ring.size()) {
            timer.set(length.after(ring.stamp(expired)));
        }
        if (followsRemovals) {
            countOut(ring, expired);
        }
        for (int i = 0; i < expired; i++) {
            ring.dropOldest();
        }
    }

    private void countOut(RowRing ring, int expired) {
        boolean perGroup = !shape.isPerEvent();
        for (int position = 0; position < expired; position++) {
            ring.read(position, leaving);
            Groups.Group group = count(leaving, Accumulator.LEAVE);
            if (perGroup && group != null) {
                if (group.mark < 0) {
                    touched.add(group);
                }
                group.mark = position;
            }
        }
        for (int i = 0; i < touched.size(); i++) {
            Groups.Group group = touched.get(i);
            ring.read(group.mark, leaving);
            group.mark = -1;
            emitFor(group, leaving);
        }
        touched.clear();
        groups.endStep();
    }

    @Override
    Groups.@Nullable Group count(BaseRow row, int sign) {
        bind(row);
        frame.inserting = sign > 0;
        try {
            if (!passesWhere()) {
                return null;
            }
            Groups.Group group = total;
            if (group == null) {
                group = groups.group(key.require(frame));
                total = shape.isGrouped() ? null : group;
            }
            groups.resize(group, sign);
            accumulator.apply(frame, group.aggregates, sign);
            return group;
        } catch (RuntimeException e) {
            statement.fail(row, e);
            return null;
        } finally {
            frame.inserting = true;
        }
    }

    private boolean passesWhere() {
        if (where.test(frame)) {
            return true;
        }
        if (isTraced()) {
            statement.refused("where", scope());
        }
        return false;
    }

    private void emitFor(Groups.Group group, BaseRow row) {
        bind(row);
        if (frame.group != group.aggregates) {
            frame.group = group.aggregates;
        }
        try {
            emit(row);
        } catch (RuntimeException e) {
            statement.fail(row, e);
        }
    }

    private void emit(BaseRow row) {
        if (!having.test(frame)) {
            if (isTraced()) {
                statement.refused("having", scope());
            }
            return;
        }
        BaseRow result = row;
        if (projection != null) {
            projection.write(frame, output);
            result = output;
        }
        if (isTraced()) {
            statement.built(result, scope());
        }
        if (target != null) {
            scope().insert(target, result);
        }
        statement.emit(result, true);
    }

    /** Other statements may share the frame. */
    private void showHistory() {
        if (looksBack) {
            frame.windowRing = window;
            if (arrivals != null) {
                frame.arrivalRing = arrivals;
            }
        }
    }

    /** The row is usually the one that is already there, and storing a reference costs a collector's barrier. */
    private void bind(BaseRow row) {
        if (frame.slots[slot] != row) {
            frame.slots[slot] = row;
        }
    }
}
