package dev.weir.engine.codegen;

import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.IDIV;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IMUL;
import static org.objectweb.asm.Opcodes.IREM;
import static org.objectweb.asm.Opcodes.ISUB;

import dev.weir.api.EventType;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.engine.eval.Cast;
import dev.weir.engine.eval.Environment;
import dev.weir.engine.eval.SubqueryResults;
import dev.weir.engine.eval.Values;
import dev.weir.engine.eval.Variable;
import dev.weir.engine.rows.Layout;
import dev.weir.engine.rows.Storage;
import dev.weir.plan.Expr;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import org.objectweb.asm.Label;

/** Writes the code for an expression's value, or hands it to the emitter for its kind. */
record ValueEmitter(Code code) {
    /** More branches than this go into a class of their own, to stay within the JVM's limit on a method's size. */
    static final int MAX_INLINE_OPERANDS = 48;

    Local emit(Expr expr, Label ifNull) {
        return switch (expr) {
            case Expr.Constant constant -> constant(constant, ifNull);
            case Expr.Slot slot -> slot(slot, ifNull);
            case Expr.Field field -> field(field, ifNull);
            case Expr.Variable variable -> variable(variable, ifNull);
            case Expr.Arithmetic arithmetic -> arithmetic(arithmetic, ifNull);
            case Expr.Condition condition -> truthValue(condition, ifNull);
            case Expr.Case choice -> choice(choice, ifNull);
            case Expr.Convert convert -> convert(emit(convert.value(), ifNull), convert.type(), ifNull);
            case Expr.Call call -> new BuiltinEmitter(code).emit(call, ifNull);
            case Expr.JavaCall call -> new JavaCallEmitter(code).emit(call, ifNull);
            case Expr.NewRow row -> new RowEmitter(code).emit(row);
            case Expr.Aggregate aggregate -> new AggregateEmitter(code).read(aggregate, ifNull);
            case Expr.Fold fold -> code.evaluate(Loops.fold(fold, code.compiler), fold.type(), ifNull);
            case Expr.Each each -> code.evaluate(Loops.each(each, code.compiler), each.type(), ifNull);
            case Expr.Reduce reduce -> code.evaluate(Loops.reduce(reduce, code.compiler), reduce.type(), ifNull);
            case Expr.Previous previous -> new HistoryEmitter(code, previous).emit(ifNull);
            case Expr.SubqueryResult subquery -> subquery(subquery, ifNull);
            case Expr.TableRow row -> tableRow(row, ifNull);
        };
    }

    private Local constant(Expr.Constant constant, Label ifNull) {
        Object value = code.compiler.valueOf(constant);
        if (value == null) {
            return code.jumpToNull(constant.type(), ifNull);
        }
        code.loadConstant(value, Storage.of(constant.type()));
        return code.store(Storage.of(constant.type()));
    }

    private Local slot(Expr.Slot slot, Label ifNull) {
        Local override = code.override(slot.slot());
        if (override != null) {
            return override;
        }
        if (code.arguments != null && code.arguments.slot() == slot.slot()) {
            return code.arguments.row(code);
        }
        code.loadFrameItem("slots", Object[].class, slot.slot());
        return code.storeNullable(Storage.of(slot.type()), ifNull);
    }

    private Local field(Expr.Field field, Label ifNull) {
        Local held = code.arguments == null ? null : code.arguments.heldField(field, code, ifNull);
        if (held != null) {
            return held;
        }
        Layout layout = code.compiler.rows((EventType) field.event().type()).layout();
        Storage storage = layout.storage(field.column());
        Local row = emit(field.event(), ifNull);
        code.loadAs(row, layout.className());
        if (!storage.isPrimitive()) {
            layout.getField(code.out, field.column());
            return code.storeNullable(storage, ifNull);
        }
        layout.testPresent(code.out, field.column());
        code.out.visitJumpInsn(IFEQ, ifNull);
        code.loadAs(row, layout.className());
        layout.getField(code.out, field.column());
        return code.store(storage);
    }

    private Local variable(Expr.Variable variable, Label ifNull) {
        code.loadFrameField("environment", Environment.class);
        code.loadConstant(variable.name(), Storage.STRING);
        code.call(Environment.class, "variable", 1);
        code.call(Variable.class, "get", 0);
        return code.storeNullable(Storage.of(variable.type()), ifNull);
    }

    private Local arithmetic(Expr.Arithmetic arithmetic, Label ifNull) {
        // A long sum leans to the left, so walk that side in a loop rather than by recursion.
        Deque<Expr.Arithmetic> steps = new ArrayDeque<>();
        Expr first = arithmetic;
        while (first instanceof Expr.Arithmetic step) {
            steps.push(step);
            first = step.left();
        }
        Local result = emit(first, ifNull);
        for (Expr.Arithmetic step : steps) {
            result = calculate(result, step.operator(), emit(step.right(), ifNull), ifNull);
        }
        return result;
    }

    private Local calculate(Local left, Expr.Arithmetic.Operator operator, Local right, Label ifNull) {
        Storage storage = left.storage();
        if (!storage.isPrimitive()) {
            code.load(left);
            code.load(right);
            code.loadConstant(operator, Expr.Arithmetic.Operator.class);
            code.call(Values.class, "calculate", 3);
            return code.storeNullable(storage, ifNull);
        }
        int opcode = switch (operator) {
            case ADD -> IADD;
            case SUBTRACT -> ISUB;
            case MULTIPLY -> IMUL;
            case DIVIDE -> IDIV;
            case REMAINDER -> IREM;
        };
        if ((opcode == IDIV || opcode == IREM) && storage != Storage.DOUBLE && storage != Storage.FLOAT) {
            new ConditionEmitter(code).jumpIfZero(right, ifNull);
        }
        code.load(left);
        code.load(right);
        code.out.visitInsn(storage.opcode(opcode));
        return code.store(storage);
    }

    private Local truthValue(Expr condition, Label ifNull) {
        Local result = code.newLocal(Storage.BOOLEAN);
        Label ifTrue = new Label();
        Label done = new Label();
        code.out.visitInsn(ICONST_0);
        code.storeInto(result);
        code.branch(condition, ifTrue, done, ifNull);
        code.mark(ifTrue);
        code.out.visitInsn(ICONST_1);
        code.storeInto(result);
        code.mark(done);
        return result;
    }

    private Local choice(Expr.Case choice, Label ifNull) {
        List<Expr.Case.When> branches = choice.branches();
        int inline = Math.min(branches.size(), MAX_INLINE_OPERANDS);
        Local result = code.newLocal(Storage.of(choice.type()));
        Label done = new Label();
        for (Expr.Case.When branch : branches.subList(0, inline)) {
            Label next = new Label();
            code.require(branch.condition(), next);
            code.load(emit(branch.value(), ifNull));
            code.storeInto(result);
            code.jump(done);
            code.mark(next);
        }
        Expr rest = new Expr.Case(branches.subList(inline, branches.size()), choice.otherwise());
        code.load(
                inline == branches.size()
                        ? emit(choice.otherwise(), ifNull)
                        : code.evaluate(code.compiler.value(rest), choice.type(), ifNull));
        code.storeInto(result);
        code.mark(done);
        return result;
    }

    Local convert(Local value, Type type, Label ifNull) {
        Storage target = Storage.of(type);
        if (value.storage() == target && target != Storage.REFERENCE) {
            return value;
        }
        if (value.storage().isNumber() && target.isNumber()) {
            code.load(value);
            value.storage().convertTo(target, code.out);
            return code.store(target);
        }
        if (type == Scalar.OBJECT) {
            code.loadBoxed(value);
            return code.store(target);
        }
        code.loadConstant(new Cast(type, value.storage() == Storage.STRING, code.compiler.factories()), Cast.class);
        code.loadBoxed(value);
        code.call(Cast.class, "apply", 1);
        return code.storeNullable(target, ifNull);
    }

    private Local subquery(Expr.SubqueryResult subquery, Label ifNull) {
        code.withAllInFrame(() -> {
            code.loadFrameItem("subqueries", SubqueryResults[].class, subquery.index());
            code.call(SubqueryResults.class, subquery.kind().name().toLowerCase(Locale.ROOT), 0);
        });
        Storage storage = Storage.of(subquery.type());
        return subquery.kind() == Expr.SubqueryResult.Kind.EXISTS
                ? code.store(storage)
                : code.storeNullable(storage, ifNull);
    }

    private Local tableRow(Expr.TableRow row, Label ifNull) {
        Local key = new KeyEmitter(code).key(row.keys());
        code.loadFrameField("environment", Environment.class);
        code.loadConstant(row.type().name(), Storage.STRING);
        code.load(key);
        code.call(Environment.class, "tableRow", 2);
        return code.storeNullable(Storage.REFERENCE, ifNull);
    }

    Local array(List<Expr> items) {
        code.out.visitLdcInsn(items.size());
        code.out.visitTypeInsn(ANEWARRAY, "java/lang/Object");
        Local array = code.store(Storage.REFERENCE);
        for (int i = 0; i < items.size(); i++) {
            Local item = code.boxedOrNull(items.get(i));
            code.load(array);
            code.out.visitLdcInsn(i);
            code.load(item);
            code.out.visitInsn(AASTORE);
        }
        return array;
    }
}
