package dev.weir.engine.codegen;

import static org.objectweb.asm.Opcodes.ACONST_NULL;

import dev.weir.engine.aggregate.FusedAggregates;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.rows.RowCells;
import dev.weir.engine.rows.RowFactory;
import dev.weir.engine.rows.Storage;
import dev.weir.plan.Expr;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/**
 * Where a {@link Direct} method finds the row of one slot, and the group.
 *
 * @param held null if the row is an argument; otherwise its type, and the arguments are the cells and its number there
 * @param aggregates null if the method neither reads nor feeds any
 */
record Arguments(
        int slot, @Nullable RowFactory held, @Nullable FusedAggregates aggregates) {
    static final Local ROW = new Local(2, Storage.REFERENCE);
    static final Local GROUP = new Local(3, Storage.REFERENCE);

    private static final Local CELLS = ROW;
    private static final Local CELL = new Local(4, Storage.INT);

    /** Null if the field is to be read from a row. */
    @Nullable
    Local heldField(Expr.Field field, Code code, Label ifNull) {
        return held != null && field.event() instanceof Expr.Slot event && event.slot() == slot
                ? new CellEmitter(code, held.layout(), CELLS, CELL).column(field.column(), ifNull)
                : null;
    }

    Local row(Code code) {
        if (held == null) {
            return ROW;
        }
        code.load(CELLS);
        code.load(CELL);
        code.loadConstant(held, RowFactory.class);
        code.call(RowCells.class, "toRow", 2);
        return code.store(Storage.REFERENCE);
    }

    /** Puts both into the frame, for code that looks there. */
    void spill(Code code) {
        Local row = row(code);
        code.loadFrame();
        code.out.visitLdcInsn(slot);
        code.load(row);
        if (aggregates == null) {
            code.out.visitInsn(ACONST_NULL);
        } else {
            code.load(GROUP);
        }
        code.call(Frame.class, "show", 3);
    }
}
