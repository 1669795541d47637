package dev.weir.engine.codegen;

import static org.objectweb.asm.Opcodes.DCMPL;
import static org.objectweb.asm.Opcodes.FCMPG;
import static org.objectweb.asm.Opcodes.FCMPL;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFGT;
import static org.objectweb.asm.Opcodes.IFLE;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IF_ICMPEQ;
import static org.objectweb.asm.Opcodes.LCMP;

import dev.weir.api.ArrayType;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.eval.InSubquery;
import dev.weir.engine.eval.Quantifier;
import dev.weir.engine.eval.Values;
import dev.weir.engine.rows.Storage;
import dev.weir.plan.Expr;
import dev.weir.plan.Expr.Comparison.Operator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/** Writes three-valued logic as jumps. The code never falls through. */
record ConditionEmitter(Code code) {
    private static final int MAX_INLINE_CANDIDATES = 6;

    void emit(Expr condition, Label ifTrue, Label ifFalse, Label ifNull) {
        switch (condition) {
            case Expr.Not not -> emit(not.operand(), ifFalse, ifTrue, ifNull);
            case Expr.And and -> junction(and.operands(), true, ifTrue, ifFalse, ifNull);
            case Expr.Or or -> junction(or.operands(), false, ifFalse, ifTrue, ifNull);
            case Expr.Comparison comparison -> comparison(comparison, ifTrue, ifFalse, ifNull);
            case Expr.Range range -> range(range, ifTrue, ifFalse);
            case Expr.Quantified quantified -> quantified(quantified, ifTrue, ifFalse, ifNull);
            default -> test(code.value(condition, ifNull), ifTrue, ifFalse);
        }
    }

    private void test(Local flag, Label ifTrue, Label ifFalse) {
        code.load(flag);
        if (!flag.storage().isPrimitive()) {
            Storage.BOOLEAN.unbox(code.out);
        }
        code.out.visitJumpInsn(IFEQ, ifFalse);
        code.jump(ifTrue);
    }

    /** One operand that is not {@code neutral} decides. Otherwise the result is neutral, or null if an operand was. */
    private void junction(List<Expr> operands, boolean neutral, Label ifNeutral, Label ifDecided, Label ifNull) {
        Local sawNull = code.newLocal(Storage.BOOLEAN);
        code.out.visitInsn(ICONST_0);
        code.storeInto(sawNull);
        int partSize = Math.ceilDiv(operands.size(), ValueEmitter.MAX_INLINE_OPERANDS);
        for (int from = 0; from < operands.size(); from += partSize) {
            Label next = new Label();
            Label isNull = new Label();
            Label ifTrue = neutral ? next : ifDecided;
            Label ifFalse = neutral ? ifDecided : next;
            if (partSize == 1) {
                emit(operands.get(from), ifTrue, ifFalse, isNull);
            } else {
                List<Expr> part = operands.subList(from, Math.min(from + partSize, operands.size()));
                Evaluator outlined = code.compiler.value(neutral ? new Expr.And(part) : new Expr.Or(part));
                test(code.evaluate(outlined, Scalar.BOOLEAN, isNull), ifTrue, ifFalse);
            }
            code.mark(isNull);
            code.out.visitInsn(ICONST_1);
            code.storeInto(sawNull);
            code.mark(next);
        }
        test(sawNull, ifNull, ifNeutral);
    }

    private void comparison(Expr.Comparison comparison, Label ifTrue, Label ifFalse, Label ifNull) {
        switch (comparison.operator()) {
            case IS -> same(comparison, ifTrue, ifFalse);
            case IS_NOT -> same(comparison, ifFalse, ifTrue);
            default -> {
                Local left = code.value(comparison.left(), ifNull);
                jumpIf(left, comparison.operator(), code.value(comparison.right(), ifNull), ifTrue);
                code.jump(ifFalse);
            }
        }
    }

    private void same(Expr.Comparison comparison, Label ifSame, Label ifDifferent) {
        Label leftIsNull = new Label();
        Local left = code.value(comparison.left(), leftIsNull);
        if (!(comparison.right() instanceof Expr.Constant constant && constant.value() == null)) {
            jumpIf(left, Operator.EQUAL, code.value(comparison.right(), ifDifferent), ifSame);
        }
        code.jump(ifDifferent);
        code.mark(leftIsNull);
        code.value(comparison.right(), ifSame);
        code.jump(ifDifferent);
    }

    private void range(Expr.Range range, Label ifTrue, Label ifFalse) {
        Local value = code.value(range.value(), ifFalse);
        Label inside = range.negated() ? ifFalse : ifTrue;
        Label outside = range.negated() ? ifTrue : ifFalse;
        Local low = code.value(range.low(), outside);
        Local high = code.value(range.high(), outside);
        Label reversed = new Label();
        jumpIf(low, Operator.GREATER, high, reversed);
        within(range, value, low, high, inside, outside);
        code.mark(reversed);
        within(range, value, high, low, inside, outside);
    }

    private void within(Expr.Range range, Local value, Local low, Local high, Label inside, Label outside) {
        Label aboveLow = new Label();
        jumpIf(value, Operator.GREATER, low, aboveLow);
        if (range.lowIncluded()) {
            jumpIf(value, Operator.GREATER_OR_EQUAL, low, inside);
        }
        code.jump(outside);
        code.mark(aboveLow);
        jumpIf(value, range.highIncluded() ? Operator.LESS_OR_EQUAL : Operator.LESS, high, inside);
        code.jump(outside);
    }

    private void quantified(Expr.Quantified quantified, Label ifTrue, Label ifFalse, Label ifNull) {
        Expr value = quantified.value();
        List<Expr> candidates = quantified.candidates();
        Predicate<Expr> single = candidate -> candidate.type().equals(value.type());
        boolean equality = quantified.operator() == Operator.EQUAL || quantified.operator() == Operator.NOT_EQUAL;
        if (equality
                && value instanceof Expr.Field
                && candidates.size() <= MAX_INLINE_CANDIDATES
                && candidates.stream().allMatch(single)) {
            List<Expr> each = candidates.stream()
                    .<Expr>map(candidate -> new Expr.Comparison(quantified.operator(), value, candidate))
                    .toList();
            emit(quantified.all() ? new Expr.And(each) : new Expr.Or(each), ifTrue, ifFalse, ifNull);
            return;
        }
        boolean membership = quantified.operator() == (quantified.all() ? Operator.NOT_EQUAL : Operator.EQUAL)
                && value.type() instanceof Scalar type
                && (type.isWhole() || type == Scalar.STRING);
        if (membership && candidates.size() == 1 && isRowsOf(value.type(), candidates.getFirst())) {
            int index = ((Expr.SubqueryResult) candidates.getFirst()).index();
            Evaluator search = new InSubquery(code.compiler.value(value), index, quantified.all());
            test(code.evaluate(search, Scalar.BOOLEAN, ifNull), ifTrue, ifFalse);
            return;
        }
        Set<@Nullable Object> constants = new HashSet<>();
        List<Evaluator> lists = new ArrayList<>();
        for (Expr candidate : candidates) {
            if (!single.test(candidate)) {
                lists.add(code.compiler.value(candidate));
            } else if (membership && candidate instanceof Expr.Constant constant) {
                constants.add(constant.value());
            } else {
                Evaluator one = code.compiler.value(candidate);
                lists.add(frame -> Collections.singletonList(one.get(frame)));
            }
        }
        Quantifier quantifier = new Quantifier(quantified, code.compiler.value(value), lists, constants);
        test(code.evaluate(quantifier, Scalar.BOOLEAN, ifNull), ifTrue, ifFalse);
    }

    /** Whether the candidate is a subquery's column of the same text or whole numbers. */
    private static boolean isRowsOf(Type type, Expr candidate) {
        return candidate instanceof Expr.SubqueryResult rows
                && rows.kind() == Expr.SubqueryResult.Kind.ALL
                && rows.type() instanceof ArrayType(Scalar item)
                && (type == Scalar.STRING ? item == Scalar.STRING : item.isWhole());
    }

    void jumpIfZero(Local number, Label target) {
        code.load(number);
        if (number.storage() != Storage.INT) {
            number.storage().pushZero(code.out);
            code.out.visitInsn(number.storage() == Storage.LONG ? LCMP : DCMPL);
        }
        code.out.visitJumpInsn(IFEQ, target);
    }

    /** Jumps if the comparison holds, and otherwise falls through. NaN has no order but, as in Esper, equals itself. */
    void jumpIf(Local left, Operator operator, Local right, Label target) {
        int opcode = switch (operator) {
            case EQUAL, IS -> IFEQ;
            case NOT_EQUAL, IS_NOT -> IFNE;
            case LESS -> IFLT;
            case LESS_OR_EQUAL -> IFLE;
            case GREATER -> IFGT;
            case GREATER_OR_EQUAL -> IFGE;
        };
        boolean less = opcode == IFLT || opcode == IFLE;
        code.load(left);
        code.load(right);
        switch (left.storage()) {
            case LONG -> code.out.visitInsn(LCMP);
            case FLOAT, DOUBLE -> {
                boolean single = left.storage() == Storage.FLOAT;
                if (opcode == IFEQ || opcode == IFNE) {
                    code.call(single ? Float.class : Double.class, "compare", 2);
                } else {
                    code.out.visitInsn((less ? FCMPG : FCMPL) + (single ? 0 : DCMPL - FCMPL));
                }
            }
            case STRING, REFERENCE -> {
                if (opcode == IFEQ || opcode == IFNE) {
                    code.call(Values.class, "equal", 2);
                    opcode = opcode == IFEQ ? IFNE : IFEQ;
                } else {
                    code.call(Values.class, "compare", 2);
                }
            }
            default -> opcode += IF_ICMPEQ - IFEQ;
        }
        code.out.visitJumpInsn(opcode, target);
    }
}
