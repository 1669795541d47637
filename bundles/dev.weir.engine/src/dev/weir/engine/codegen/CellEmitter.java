package dev.weir.engine.codegen;

import static org.objectweb.asm.Opcodes.IFNE;

import dev.weir.engine.rows.Layout;
import dev.weir.engine.rows.RowCells;
import dev.weir.engine.rows.Storage;
import org.objectweb.asm.Label;

/** Writes the code that reads a held row's column from its {@link RowCells}, without copying the row out. */
record CellEmitter(Code code, Layout layout, Local cells, Local cell) {
    Local column(int column, Label ifNull) {
        Storage storage = layout.storage(column);
        if (!storage.isPrimitive()) {
            ask("reference", layout.position(column));
            return code.storeNullable(storage, ifNull);
        }
        ask("isNull", layout.presenceWord(column), layout.presenceBit(column));
        code.out.visitJumpInsn(IFNE, ifNull);
        ask("word", layout.position(column));
        storage.fromWord(code.out);
        return code.store(storage);
    }

    private void ask(String method, int... arguments) {
        code.load(cells);
        code.load(cell);
        for (int argument : arguments) {
            code.out.visitLdcInsn(argument);
        }
        code.call(RowCells.class, method, 1 + arguments.length);
    }
}
