package dev.weir.engine.codegen;

import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.ICONST_M1;
import static org.objectweb.asm.Opcodes.LRETURN;
import static org.objectweb.asm.Opcodes.RETURN;

import dev.weir.engine.eval.Direct;
import dev.weir.engine.rows.RowFactory;
import dev.weir.engine.rows.Storage;
import dev.weir.plan.AggregateCall;
import dev.weir.plan.Expr;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/**
 * Compiles {@link Direct} code.
 *
 * @param slot the one whose row is an argument; negative if the code is to find all in the frame
 */
public record DirectCompiler(Compiler compiler, int slot) {
    private static final Direct.Test ALWAYS = (frame, group, row) -> true;

    /** @param condition null stands for true */
    public Direct.Test test(@Nullable Expr condition) {
        return condition == null
                ? ALWAYS
                : generate(Direct.Test.class, "test", 3, null, code -> code.returnWhether(condition));
    }

    public Direct.Select select(Expr.NewRow row) {
        return generate(Direct.Select.class, "write", 4, null, code -> {
            new RowEmitter(code).fill(row, new Local(4, Storage.REFERENCE));
            code.out.visitInsn(RETURN);
        });
    }

    public Direct.Time time(Expr millis) {
        return generate(Direct.Time.class, "millis", 3, null, code -> {
            Label ifNull = new Label();
            code.load(code.value(millis, ifNull));
            code.out.visitInsn(LRETURN);
            code.mark(ifNull);
            code.out.visitLdcInsn(Direct.Time.NULL);
            code.out.visitInsn(LRETURN);
        });
    }

    public Direct.Enter enter(List<AggregateCall> calls) {
        return calls.isEmpty()
                ? (frame, group, row) -> {}
                : generate(Direct.Enter.class, "apply", 3, null, code -> feed(calls, ICONST_1, code));
    }

    public Direct.Leave leave(List<AggregateCall> calls, RowFactory held) {
        return calls.isEmpty()
                ? (frame, group, cells, cell) -> {}
                : generate(Direct.Leave.class, "apply", 4, held, code -> feed(calls, ICONST_M1, code));
    }

    private static void feed(List<AggregateCall> calls, int pushSign, Code code) {
        code.out.visitInsn(pushSign);
        new AggregateEmitter(code).feed(calls, code.store(Storage.INT));
        code.out.visitInsn(RETURN);
    }

    private <T> T generate(
            Class<T> type, String method, int parameters, @Nullable RowFactory held, Consumer<Code> body) {
        return compiler.generate(type, method, parameters, code -> {
            code.arguments = slot < 0 ? null : new Arguments(slot, held);
            body.accept(code);
        });
    }
}
