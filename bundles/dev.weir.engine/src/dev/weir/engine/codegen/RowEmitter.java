package dev.weir.engine.codegen;

import dev.weir.api.EventType;
import dev.weir.api.Scalar;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.Layout;
import dev.weir.engine.rows.RowFactory;
import dev.weir.engine.rows.Storage;
import dev.weir.plan.Expr;
import org.objectweb.asm.Label;

/** Writes the code that fills a row's fields. */
record RowEmitter(Code code) {
    Local emit(Expr.NewRow plan) {
        code.loadConstant(code.compiler.rows(plan.type()), RowFactory.class);
        code.call(RowFactory.class, "newRow", 0);
        Local row = code.store(Storage.REFERENCE);
        fill(plan, row);
        return row;
    }

    void fill(Expr.NewRow plan, Local untyped) {
        Layout layout = code.compiler.rows(plan.type()).layout();
        code.loadAs(untyped, layout.className());
        Local row = code.store(Storage.REFERENCE);
        // Marking them all at once leaves only a null with work to do.
        layout.markAllPresent(code.out, () -> code.load(row));
        for (int column = 0; column < plan.values().size(); column++) {
            write(plan.values().get(column), layout, row, column, false);
        }
        if (plan.origin() != null) {
            Local origin = code.boxedOrNull(plan.origin());
            code.load(row);
            code.load(origin);
            code.call(BaseRow.class, plan.origin().type() == Scalar.OBJECT ? "standFor" : "takeSourceOf", 1);
        }
    }

    /** Sets one column of a row, and leaves the others. */
    void assign(EventType type, int column, Expr value, Local untyped) {
        Layout layout = code.compiler.rows(type).layout();
        code.loadAs(untyped, layout.className());
        Local row = code.store(Storage.REFERENCE);
        write(value, layout, row, column, true);
    }

    /** @param marksPresent false if the column is already marked as holding a value */
    private void write(Expr expr, Layout layout, Local row, int column, boolean marksPresent) {
        Storage storage = layout.storage(column);
        Label isNull = new Label();
        Label done = new Label();
        Local value = code.value(expr, isNull);
        code.load(row);
        code.load(value);
        layout.putField(code.out, column);
        if (marksPresent) {
            mark(layout, row, column, true);
        }
        code.jump(done);
        code.mark(isNull);
        code.load(row);
        if (expr instanceof Expr.TableRow missing) {
            code.loadConstant(code.compiler.rows(missing.type()).absentRow(), storage);
        } else {
            storage.pushZero(code.out);
        }
        layout.putField(code.out, column);
        mark(layout, row, column, false);
        code.mark(done);
    }

    private void mark(Layout layout, Local row, int column, boolean present) {
        if (layout.storage(column).isPrimitive()) {
            code.load(row);
            layout.markPresent(code.out, column, present);
        }
    }
}
