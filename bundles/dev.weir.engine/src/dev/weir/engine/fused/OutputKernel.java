package dev.weir.engine.fused;

import static java.util.Objects.requireNonNull;

import dev.weir.api.RowListener;
import dev.weir.engine.eval.Totals;
import dev.weir.engine.rows.BaseRow;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/** The event path of an {@link Output}, which {@link Copies} copies for each shape. */
final class OutputKernel extends Output {
    private static final Output.Traits IS = Copies.traits(MethodHandles.lookup(), Output.Traits.class);
    private static final Output.@Nullable Code ONLY_CODE = Copies.code(MethodHandles.lookup(), Output.Code.class);

    private final Output.Code code;

    OutputKernel(Output.Code code) {
        this.code = code;
    }

    private Output.Code code() {
        return ONLY_CODE != null ? ONLY_CODE : code;
    }

    @Override
    boolean passesWhere(FusedOperator from, @Nullable BaseRow event) {
        return !IS.hasWhere() || code().where().test(from.frame, event, null) || refuse("where", from, event, null);
    }

    @Override
    void emit(FusedOperator from, @Nullable BaseRow event, @Nullable Totals group) {
        if (IS.hasHaving() && !code().having().test(from.frame, event, group)) {
            refuse("having", from, event, group);
            return;
        }
        BaseRow row = build(from, event, group);
        RowListener listener = from.soleListener();
        if (IS.inserts() || listener == null) {
            showToTracer(from, event, group);
            emitInFull(row, from);
            return;
        }
        from.countRow();
        try {
            listener.onInsert(row);
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            from.statement.fail(row, e);
        }
    }

    private BaseRow build(FusedOperator from, @Nullable BaseRow event, @Nullable Totals group) {
        if (IS.passedSlot() >= 0) {
            return IS.rowClass().cast(requireNonNull(IS.slot() < 0 ? from.frame.slots[IS.passedSlot()] : event));
        }
        BaseRow row = IS.rowClass().cast(code().row());
        requireNonNull(code().projection()).write(from.frame, event, group, row);
        return row;
    }

    private void emitInFull(BaseRow row, FusedOperator from) {
        from.statement.built(row, from.scope());
        String target = code().target();
        if (target != null) {
            from.scope().insert(target, row);
        }
        from.statement.emit(row, true);
    }

    private static void showToTracer(FusedOperator from, @Nullable BaseRow event, @Nullable Totals group) {
        if (IS.slot() >= 0 && from.isTraced()) {
            from.frame.show(IS.slot(), event, group);
        }
    }

    private static boolean refuse(String clause, FusedOperator from, @Nullable BaseRow event, @Nullable Totals group) {
        if (from.isTraced()) {
            showToTracer(from, event, group);
            from.statement.refused(clause, from.scope());
        }
        return false;
    }
}
