package dev.weir.engine.fused;

import dev.weir.api.RowListener;
import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Direct;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.rows.BaseRow;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The code of an {@link Output}, which {@link Copies} copies for each shape. */
final class OutputKernel extends Output {
    private static final Output.Traits IS = Copies.traits(MethodHandles.lookup(), Output.Traits.class);

    private final Direct.Test where;
    private final Direct.Test having;
    private final Direct.@Nullable Select projection;
    private final BaseRow built;
    private final @Nullable String target;

    OutputKernel(Output.Clauses clauses) {
        where = clauses.where();
        having = clauses.having();
        projection = clauses.projection();
        built = clauses.row();
        target = clauses.target();
    }

    @Override
    boolean passesWhere(FusedOperator from, @Nullable BaseRow event) {
        return !IS.hasWhere()
                || where.test(from.frame, Frame.NO_AGGREGATES, event)
                || refuse("where", from, Frame.NO_AGGREGATES, event);
    }

    @Override
    void emit(FusedOperator from, Aggregator[] group, @Nullable BaseRow event) {
        if (IS.hasHaving() && !having.test(from.frame, group, event)) {
            refuse("having", from, group, event);
            return;
        }
        BaseRow row = IS.rowClass()
                .cast(
                        IS.passedSlot() < 0
                                ? built
                                : Objects.requireNonNull(IS.slot() < 0 ? from.frame.slots[IS.passedSlot()] : event));
        if (IS.passedSlot() < 0) {
            Objects.requireNonNull(projection).write(from.frame, group, event, row);
        }
        RowListener listener = from.soleListener();
        if (IS.inserts() || listener == null) {
            showToTracer(from, group, event);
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

    private void emitInFull(BaseRow row, FusedOperator from) {
        from.statement.built(row, from.scope());
        if (target != null) {
            from.scope().insert(target, row);
        }
        from.statement.emit(row, true);
    }

    private static void showToTracer(FusedOperator from, Aggregator[] group, @Nullable BaseRow event) {
        if (IS.slot() >= 0 && from.isTraced()) {
            from.frame.show(IS.slot(), event, group);
        }
    }

    private static boolean refuse(String clause, FusedOperator from, Aggregator[] group, @Nullable BaseRow event) {
        if (from.isTraced()) {
            showToTracer(from, group, event);
            from.statement.refused(clause, from.scope());
        }
        return false;
    }
}
