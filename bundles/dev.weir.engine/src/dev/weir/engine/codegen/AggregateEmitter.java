package dev.weir.engine.codegen;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.LCONST_0;

import dev.weir.engine.eval.Accumulator;
import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.rows.Storage;
import dev.weir.plan.AggregateCall;
import dev.weir.plan.Expr;
import dev.weir.plan.SortKey;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Label;

/** Writes the code that feeds aggregates and reads them. Numbers pass unboxed. */
record AggregateEmitter(Code code) {

    /** The body of {@link Accumulator#apply}, or of another method whose second parameter is the group. */
    void feed(List<AggregateCall> calls, Local sign) {
        for (int index = 0; index < calls.size(); index++) {
            AggregateCall call = calls.get(index);
            Label skip = new Label();
            if (call.filter() != null) {
                code.require(call.filter(), skip);
            }
            Local value = input(call, skip);
            code.load(Arguments.GROUP);
            code.out.visitLdcInsn(index);
            code.out.visitInsn(AALOAD);
            code.load(value);
            boolean floating = value.storage() == Storage.DOUBLE || value.storage() == Storage.FLOAT;
            if (value.storage().isPrimitive()) {
                value.storage().convertTo(floating ? Storage.DOUBLE : Storage.LONG, code.out);
            }
            code.load(sign);
            code.loadFrame();
            code.call(
                    Aggregator.class,
                    floating ? "changeDouble" : value.storage().isPrimitive() ? "changeLong" : "change",
                    3);
            code.mark(skip);
        }
    }

    private Local input(AggregateCall call, Label skip) {
        List<Expr> arguments = call.arguments();
        return switch (call.kind()) {
            case COUNT, COUNT_EVER, LEAVING, RATE_PER_PERIOD -> {
                if (call.distinct() && !arguments.isEmpty()) {
                    yield code.boxedOrNull(arguments.getFirst());
                }
                arguments.forEach(argument -> code.value(argument, skip));
                code.out.visitInsn(LCONST_0);
                yield code.store(Storage.LONG);
            }
            case SUM, AVG, STDDEV -> code.value(arguments.getFirst(), skip);
            case MIN, MAX ->
                Storage.of(arguments.getFirst().type()).isNumber() && !call.distinct()
                        ? code.value(arguments.getFirst(), skip)
                        : code.boxedOrNull(arguments.getFirst());
            case RATE -> new ValueEmitter(code).array(arguments);
            case SORTED, FIRST_BY, FIRST_BY_EVER -> {
                List<Expr> keysThenValue = new ArrayList<>(
                        call.order().stream().map(SortKey::value).toList());
                keysThenValue.add(arguments.getFirst());
                yield new ValueEmitter(code).array(keysThenValue);
            }
            default -> code.boxedOrNull(arguments.getFirst());
        };
    }

    Local read(Expr.Aggregate aggregate, Label ifNull) {
        Storage storage = Storage.of(aggregate.type());
        if (code.arguments == null) {
            code.loadFrameField("group", Aggregator[].class);
        } else {
            code.load(Arguments.GROUP);
        }
        code.out.visitLdcInsn(aggregate.index());
        code.out.visitInsn(AALOAD);
        Local aggregator = code.store(Storage.REFERENCE);
        if (!storage.isNumber()) {
            ask(aggregator, "value");
            return code.storeNullable(storage, ifNull);
        }
        ask(aggregator, "hasValue");
        code.out.visitJumpInsn(IFEQ, ifNull);
        boolean floating = storage == Storage.DOUBLE || storage == Storage.FLOAT;
        ask(aggregator, floating ? "doubleValue" : "longValue");
        (floating ? Storage.DOUBLE : Storage.LONG).convertTo(storage, code.out);
        return code.store(storage);
    }

    private void ask(Local aggregator, String method) {
        code.load(aggregator);
        code.loadFrame();
        code.call(Aggregator.class, method, 1);
    }
}
