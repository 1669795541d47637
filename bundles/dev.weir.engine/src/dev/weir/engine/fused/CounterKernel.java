package dev.weir.engine.fused;

import dev.weir.engine.aggregate.Groups.Group;
import dev.weir.engine.eval.Accumulator;
import dev.weir.engine.eval.Totals;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.Key;
import dev.weir.engine.rows.KeyTable;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/** The event path of a {@link Counter}, which {@link Copies} copies for each shape. */
final class CounterKernel extends Counter {
    private static final StreamTraits IS = Copies.traits(MethodHandles.lookup(), StreamTraits.class);
    private static final Counter.@Nullable Code ONLY_CODE = Copies.code(MethodHandles.lookup(), Counter.Code.class);

    private final Counter.Code code;

    CounterKernel(Counter.Code code) {
        this.code = code;
    }

    private Counter.Code code() {
        return ONLY_CODE != null ? ONLY_CODE : code;
    }

    @Override
    boolean passesWhere(FusedStream from, BaseRow row) {
        try {
            return !IS.hasWhere() || code().output().passesWhere(from, row);
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            from.statement.fail(row, e);
            return false;
        }
    }

    @Override
    @Nullable
    Group enter(FusedStream from, BaseRow row) {
        if (!passesWhere(from, row)) {
            return null;
        }
        Group group = groupOf(from, row);
        if (IS.grouped()) {
            group.grow();
        }
        try {
            code().enter().apply(from.frame, row, totalsOf(from, group));
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            from.statement.fail(row, e);
        }
        return group;
    }

    @Override
    @Nullable
    Group leave(FusedStream from, int cell) {
        if (IS.readsDirection()) {
            from.frame.inserting = false;
        }
        Group group = groupOf(from, cell);
        if (group != null) {
            countOut(from, group, cell);
        }
        if (IS.readsDirection()) {
            from.frame.inserting = true;
        }
        return group;
    }

    private void countOut(FusedStream from, Group group, int cell) {
        if (IS.grouped()) {
            from.groups.resize(group, Accumulator.LEAVE);
        }
        try {
            code().leave().apply(from.frame, from.window(), totalsOf(from, group), cell);
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            from.statement.fail(read(from, cell), e);
        }
    }

    @Override
    void leaveOldest(FusedStream from, int count) {
        RingHistory window = from.window();
        for (int position = 0; position < count; position++) {
            int cell = window.cell(position);
            touch(from, leave(from, cell), cell);
        }
    }

    @Override
    void touch(FusedStream from, @Nullable Group group, int cell) {
        if (!IS.perEvent() && group != null) {
            if (group.mark < 0) {
                from.touched.add(group);
            }
            group.mark = cell;
        }
    }

    @Override
    void emitTouched(FusedStream from, @Nullable Group except) {
        if (!IS.perEvent()) {
            for (int i = 0; i < from.touched.size(); i++) {
                Group group = from.touched.get(i);
                BaseRow last = read(from, group.mark);
                group.mark = -1;
                if (group != except) {
                    emit(from, last, group);
                }
            }
            from.touched.clear();
        }
        from.groups.endStep();
    }

    @Override
    void emit(FusedStream from, BaseRow row, @Nullable Group group) {
        try {
            code().output().emit(from, row, group == null ? null : totalsOf(from, group));
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            from.statement.fail(row, e);
        }
    }

    @Override
    BaseRow read(FusedStream from, int cell) {
        BaseRow row = IS.rowClass().cast(code().held());
        from.window().read(cell, row);
        return row;
    }

    private static Totals totalsOf(FusedStream from, Group group) {
        return IS.grouped() ? group : from;
    }

    /** Null if {@code where} refuses the row. */
    private @Nullable Group groupOf(FusedStream from, int cell) {
        Group coded = IS.hasCodes() ? ((CodedRing) from.window()).groupOf(cell) : null;
        if (coded != null) {
            return coded;
        }
        if (!IS.grouped() && !IS.hasWhere()) {
            return from.total();
        }
        BaseRow row = read(from, cell);
        return passesWhere(from, row) ? groupOf(from, row) : null;
    }

    @Override
    Group groupOf(FusedStream from, BaseRow row) {
        if (!IS.grouped()) {
            return from.total();
        }
        KeyTable.Entry found = IS.findsGroups() ? code().findGroup().in(from.frame, row, from.groups.table()) : null;
        return found != null ? (Group) found : from.groups.group(keyOf(from, row));
    }

    private Object keyOf(FusedStream from, BaseRow row) {
        from.bind(IS.slot(), row);
        try {
            return code().key().require(from.frame);
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            from.statement.fail(row, e);
            return Key.NONE;
        }
    }
}
