package dev.weir.engine.codegen;

import static org.objectweb.asm.Opcodes.DDIV;
import static org.objectweb.asm.Opcodes.DMUL;
import static org.objectweb.asm.Opcodes.DSUB;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IF_ICMPLT;
import static org.objectweb.asm.Opcodes.IMUL;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.api.Scalar;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.eval.History;
import dev.weir.engine.eval.Values;
import dev.weir.engine.rows.Layout;
import dev.weir.engine.rows.RowRing;
import dev.weir.engine.rows.Storage;
import dev.weir.plan.Expr;
import dev.weir.plan.Exprs;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/** Writes {@code prev}, {@code prior}, {@code perc}, {@code trend} and their kin over a {@link History}. */
final class HistoryEmitter {
    private static final int BLIND_STEPS = 4;

    private final Code code;
    private final Expr.Previous plan;
    private final Local history;

    HistoryEmitter(Code code, Expr.Previous plan) {
        this.code = code;
        this.plan = plan;
        this.history = code.newLocal(Storage.REFERENCE);
    }

    Local emit(Label ifNull) {
        boolean prior = plan.kind() == Expr.Previous.Kind.PRIOR;
        if (!prior) {
            // A row that has left the window has no neighbours in it.
            code.loadFrameField("inserting", boolean.class);
            code.out.visitJumpInsn(IFEQ, ifNull);
        }
        if (code.compiler.historiesAreRings()) {
            code.loadFrameField(prior ? "arrivalRing" : "windowRing", RowRing.class);
        } else {
            code.loadFrameItem(prior ? "arrivals" : "windows", History[].class, plan.slot());
        }
        code.storeInto(history);
        return switch (plan.kind()) {
            case PREV, PRIOR -> valueAt("previous", code.value(plan.index(), ifNull), ifNull, ifNull);
            case TAIL -> valueAt("tail", code.value(plan.index(), ifNull), ifNull, ifNull);
            case COUNT -> count(ifNull);
            case WINDOW ->
                code.evaluate(allValues(plan.slot(), code.compiler.value(plan.value())), plan.type(), ifNull);
            case PERC -> percentChange(ifNull);
            case TREND -> trend(ifNull);
        };
    }

    /** A ring's newest row is the one at hand. */
    private Local newest(Label ifNull) {
        if (!code.compiler.historiesAreRings()) {
            return valueAt("previous", integer(0), ifNull, ifNull);
        }
        return code.value(plan.value(), ifNull);
    }

    private Local valueAt(String method, Local distance, Label ifNoRow, Label ifNull) {
        Expr read = plan.value() instanceof Expr.Convert convert ? convert.value() : plan.value();
        if (code.compiler.historiesAreRings()
                && "previous".equals(method)
                && read instanceof Expr.Field field
                && field.event() instanceof Expr.Slot slot
                && slot.slot() == plan.slot()
                && Storage.of(field.type()).isNumber()) {
            return new ValueEmitter(code)
                    .convert(
                            fromRing(field, distance, ifNoRow, ifNull),
                            plan.value().type(),
                            ifNull);
        }
        loadHistoryAndCurrentRow(ifNull);
        code.load(distance);
        code.call(History.class, method, 2);
        return code.valueWith(plan.slot(), code.storeNullable(Storage.REFERENCE, ifNoRow), plan.value(), ifNull);
    }

    /** Reads one number where it lies, rather than copying its row out of the ring. */
    private Local fromRing(Expr.Field field, Local distance, Label ifNoRow, Label ifNull) {
        Layout layout = code.compiler.rows((EventType) field.event().type()).layout();
        code.load(history);
        code.load(distance);
        code.call(RowRing.class, "cellFromNewest", 1);
        Local cell = code.store(Storage.INT);
        code.load(cell);
        code.out.visitJumpInsn(IFLT, ifNoRow);
        return new CellEmitter(code, layout, history, cell).column(field.column(), ifNull);
    }

    private void loadHistoryAndCurrentRow(Label ifNull) {
        Local current = code.value(new Expr.Slot(plan.slot(), Scalar.OBJECT), ifNull);
        code.loadAs(history, Code.nameOf(History.class));
        code.loadAs(current, Code.nameOf(Row.class));
    }

    private Local count(Label ifNull) {
        loadHistoryAndCurrentRow(ifNull);
        code.call(History.class, "size", 1);
        Storage.INT.convertTo(Storage.of(plan.type()), code.out);
        return code.store(Storage.of(plan.type()));
    }

    private static Evaluator allValues(int slot, Evaluator value) {
        return frame -> {
            Row row = (Row) Objects.requireNonNull(frame.slots[slot]);
            History window = frame.windowRing instanceof History ring ? ring : frame.windows[slot];
            @Nullable Object[] values = new Object[window.size(row)];
            for (int i = 0; i < values.length; i++) {
                frame.slots[slot] = window.fromNewest(row, i);
                values[i] = value.get(frame);
            }
            frame.slots[slot] = row;
            return values.length == 0 ? null : values;
        };
    }

    private Local percentChange(Label ifNull) {
        Local newest = newest(ifNull);
        Local before = valueAt("previous", integer(1), ifNull, ifNull);
        new ConditionEmitter(code).jumpIfZero(before, ifNull);
        code.out.visitLdcInsn(100.0);
        code.load(newest);
        code.load(before);
        code.out.visitInsn(DSUB);
        code.out.visitInsn(DMUL);
        code.load(before);
        code.out.visitInsn(DDIV);
        return code.store(Storage.DOUBLE);
    }

    /**
     * Walks back while each step goes the way that the first one did. Prices rise and fall at random, and the processor
     * would guess a branch on them wrong half the time. So the way is computed, and the walk does not stop for it
     * within the first few rows.
     */
    private Local trend(Label ifNull) {
        Local later = newest(ifNull);
        Local distance = integer(1);
        Local direction = integer(0);
        Local unbroken = integer(1);
        Local run = integer(2);
        Label loop = new Label();
        Label done = new Label();
        code.load(stepBack(later, distance, done));
        code.storeInto(direction);
        code.load(direction);
        code.out.visitJumpInsn(IFEQ, done);
        code.mark(loop);
        code.out.visitIincInsn(distance.index(), 1);
        Local step = stepBack(later, distance, done);
        code.load(unbroken);
        code.load(step);
        code.load(direction);
        code.call(Values.class, "keepsDirection", 3);
        code.storeInto(unbroken);
        combine(run, IADD, unbroken);
        code.load(distance);
        code.out.visitLdcInsn(Exprs.isSimple(plan.value()) ? BLIND_STEPS : 0);
        code.out.visitJumpInsn(IF_ICMPLT, loop);
        code.load(unbroken);
        code.out.visitJumpInsn(IFNE, loop);
        code.mark(done);
        combine(run, IMUL, direction);
        return run;
    }

    private void combine(Local target, int opcode, Local operand) {
        code.load(target);
        code.load(operand);
        code.out.visitInsn(opcode);
        code.storeInto(target);
    }

    /** 1, 0 or -1 for the step from the value at this distance to {@code later}, which that value then replaces. */
    private Local stepBack(Local later, Local distance, Label ifNone) {
        Local earlier = valueAt("previous", distance, ifNone, ifNone);
        code.load(later);
        code.load(earlier);
        code.out.visitInsn(DSUB);
        code.call(Values.class, "sign", 1);
        code.load(earlier);
        code.storeInto(later);
        return code.store(Storage.INT);
    }

    private Local integer(int value) {
        code.out.visitInsn(ICONST_0 + value);
        return code.store(Storage.INT);
    }
}
