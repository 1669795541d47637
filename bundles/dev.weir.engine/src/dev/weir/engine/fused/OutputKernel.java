package dev.weir.engine.fused;

import dev.weir.api.RowListener;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.eval.Projection;
import dev.weir.engine.rows.BaseRow;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The code of an {@link Output}, which {@link Copies} copies for each shape. */
final class OutputKernel extends Output {
    private static final Output.Traits IS = Copies.traits(MethodHandles.lookup(), Output.Traits.class);

    private final Condition where;
    private final Condition having;
    private final @Nullable Projection projection;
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
    boolean passesWhere(FusedOperator from) {
        return !IS.hasWhere() || where.test(from.frame) || refuse("where", from);
    }

    @Override
    void emit(FusedOperator from) {
        if (IS.hasHaving() && !having.test(from.frame)) {
            refuse("having", from);
            return;
        }
        BaseRow row = IS.rowClass()
                .cast(IS.passedSlot() < 0 ? built : Objects.requireNonNull(from.frame.slots[IS.passedSlot()]));
        if (IS.passedSlot() < 0) {
            Objects.requireNonNull(projection).write(from.frame, row);
        }

        RowListener listener = from.soleListener();
        if (IS.inserts() || listener == null) {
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

    private static boolean refuse(String clause, FusedOperator from) {
        if (from.isTraced()) {
            from.statement.refused(clause, from.scope());
        }
        return false;
    }
}
