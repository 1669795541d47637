package dev.weir.engine.codegen;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.ICONST_M1;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.LCONST_0;

import dev.weir.engine.aggregate.FusedAggregates;
import dev.weir.engine.eval.Accumulator;
import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Totals;
import dev.weir.engine.rows.Storage;
import dev.weir.plan.AggregateCall;
import dev.weir.plan.Expr;
import dev.weir.plan.SortKey;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/** Writes the code that feeds aggregates and reads them. Numbers pass unboxed. */
record AggregateEmitter(Code code) {
    /** The parameter of {@link Accumulator#apply}. */
    private static final Local AGGREGATORS = new Local(2, Storage.REFERENCE);

    /** The body of {@link Accumulator#apply}. */
    void feed(List<AggregateCall> calls, Local sign) {
        for (int index = 0; index < calls.size(); index++) {
            feed(index, calls.get(index), sign);
        }
    }

    /** The body of {@link Direct.Enter#apply} or {@link Direct.Leave#apply}. */
    void feed(FusedAggregates aggregates, boolean entering) {
        code.out.visitInsn(entering ? ICONST_1 : ICONST_M1);
        Local sign = code.store(Storage.INT);
        for (int index = 0; index < aggregates.calls().size(); index++) {
            AggregateCall call = aggregates.calls().get(index);
            if (entering || call.kind() != AggregateCall.Kind.COUNT_EVER || call.distinct()) {
                feed(index, call, sign);
            }
        }
    }

    private void feed(int index, AggregateCall call, Local sign) {
        Label done = new Label();
        if (call.filter() != null) {
            code.require(call.filter(), done);
        }
        if (fused() instanceof FusedAggregates aggregates && aggregates.takesNumberOrNull(index)) {
            Label isNull = new Label();
            change(index, code.value(call.arguments().getFirst(), isNull), sign);
            code.jump(done);
            code.mark(isNull);
            code.out.visitInsn(ACONST_NULL);
            change(index, code.store(Storage.REFERENCE), sign);
        } else {
            change(index, input(call, done), sign);
        }
        code.mark(done);
    }

    private void change(int index, Local value, Local sign) {
        TallyEmitter tally = TallyEmitter.of(code, fused(), index);
        if (tally != null) {
            tally.change(value, sign);
            return;
        }
        loadAggregator(index, AGGREGATORS);
        code.load(value);
        Storage storage = value.storage();
        if (storage.isPrimitive()) {
            storage.convertTo(storage.widest(), code.out);
        }
        code.load(sign);
        code.loadFrame();
        code.call(
                Aggregator.class,
                !storage.isPrimitive() ? "change" : storage.widest() == Storage.DOUBLE ? "changeDouble" : "changeLong",
                3);
    }

    /** @param array where code that is not {@link Direct} has the aggregators; null for the frame */
    private void loadAggregator(int index, @Nullable Local array) {
        if (code.arguments != null) {
            code.load(Arguments.GROUP);
            code.out.visitLdcInsn(index);
            code.call(Totals.class, "aggregator", 1);
        } else if (array == null) {
            code.loadFrameItem("group", Aggregator[].class, index);
        } else {
            code.load(array);
            code.out.visitLdcInsn(index);
            code.out.visitInsn(AALOAD);
        }
    }

    private @Nullable FusedAggregates fused() {
        return code.arguments == null ? null : code.arguments.aggregates();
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
        TallyEmitter tally = TallyEmitter.of(code, fused(), aggregate.index());
        if (tally != null) {
            return tally.read(storage, ifNull);
        }
        loadAggregator(aggregate.index(), null);
        Local aggregator = code.store(Storage.REFERENCE);
        if (!storage.isNumber()) {
            ask(aggregator, "value");
            return code.storeNullable(storage, ifNull);
        }
        ask(aggregator, "hasValue");
        code.out.visitJumpInsn(IFEQ, ifNull);
        ask(aggregator, storage.widest() == Storage.DOUBLE ? "doubleValue" : "longValue");
        storage.widest().convertTo(storage, code.out);
        return code.store(storage);
    }

    private void ask(Local aggregator, String method) {
        code.load(aggregator);
        code.loadFrame();
        code.call(Aggregator.class, method, 1);
    }
}
