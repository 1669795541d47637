package dev.weir.engine.codegen;

import static org.objectweb.asm.Opcodes.LALOAD;

import dev.weir.api.Scalar;
import dev.weir.engine.aggregate.Count;
import dev.weir.engine.aggregate.FusedAggregates;
import dev.weir.engine.eval.Totals;
import dev.weir.engine.rows.Storage;
import dev.weir.plan.AggregateCall;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/**
 * Writes the code for a count, sum or average that lies in its group's {@link Totals#words}.
 *
 * @param tally the class whose static methods do the arithmetic
 * @param at the position of the first word, which counts the values
 */
record TallyEmitter(Code code, AggregateCall call, Class<?> tally, int index, int at) {
    /** Null if this aggregate is an object. */
    static @Nullable TallyEmitter of(Code code, @Nullable FusedAggregates aggregates, int index) {
        Class<?> tally = aggregates == null ? null : aggregates.tallyOf(index);
        return aggregates == null || tally == null
                ? null
                : new TallyEmitter(code, aggregates.calls().get(index), tally, index, aggregates.startOf(index));
    }

    void change(Local value, Local sign) {
        if (tally == Count.class) {
            loadFirstWord();
            code.load(sign);
            code.call(tally, "tally", 3);
            return;
        }
        loadPlace();
        code.load(value);
        value.storage().convertTo(value.storage().widest(), code.out);
        code.load(sign);
        code.call(tally, "tally", 5);
    }

    Local read(Storage result, Label ifNull) {
        loadFirstWord();
        code.out.visitInsn(LALOAD);
        if (tally == Count.class) {
            Storage.LONG.convertTo(result, code.out);
            return code.store(result);
        }
        new ConditionEmitter(code).jumpIfZero(code.store(Storage.LONG), ifNull);
        loadPlace();
        boolean ofFloats = call.arguments().getFirst().type() == Scalar.FLOAT;
        code.call(tally, call.kind() == AggregateCall.Kind.SUM ? "sum" : ofFloats ? "averageOfFloats" : "average", 3);
        result.widest().convertTo(result, code.out);
        return code.store(result);
    }

    /** Pushes the words, and the position of the first. */
    private void loadFirstWord() {
        code.load(Arguments.GROUP);
        code.call(Totals.class, "words", 0);
        code.out.visitLdcInsn(at);
    }

    private void loadPlace() {
        code.load(Arguments.GROUP);
        code.out.visitLdcInsn(index);
        code.out.visitLdcInsn(at);
    }
}
