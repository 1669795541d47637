package dev.weir.engine.codegen;

import static org.objectweb.asm.Opcodes.LRETURN;
import static org.objectweb.asm.Opcodes.RETURN;

import dev.weir.api.Scalar;
import dev.weir.engine.aggregate.FusedAggregates;
import dev.weir.engine.eval.Direct;
import dev.weir.engine.rows.RowFactory;
import dev.weir.engine.rows.Storage;
import dev.weir.plan.Expr;
import dev.weir.plan.Exprs;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/**
 * Compiles {@link Direct} code.
 *
 * @param slot the one whose row is an argument; negative if the code is to find all in the frame
 */
public record DirectCompiler(Compiler compiler, int slot, FusedAggregates aggregates) {
    private static final Direct.Test ALWAYS = (frame, row, group) -> true;

    /** For a statement without aggregates, whose rows are all in the frame. */
    public static DirectCompiler forFrame(Compiler compiler) {
        return new DirectCompiler(compiler, -1, new FusedAggregates(List.of(), false, compiler));
    }

    /** @param condition null stands for true */
    public Direct.Test test(@Nullable Expr condition) {
        return condition == null
                ? ALWAYS
                : generate(Direct.Test.class, "test", 3, withGroup(null), code -> code.returnWhether(condition));
    }

    public Direct.Select select(Expr.NewRow row) {
        return generate(Direct.Select.class, "write", 4, withGroup(null), code -> {
            new RowEmitter(code).fill(row, new Local(4, Storage.REFERENCE));
            code.out.visitInsn(RETURN);
        });
    }

    public Direct.Time time(Expr millis) {
        return generate(Direct.Time.class, "millis", 2, rowOnly(), code -> {
            Label ifNull = new Label();
            code.load(code.value(millis, ifNull));
            code.out.visitInsn(LRETURN);
            code.mark(ifNull);
            code.out.visitLdcInsn(Direct.Time.NULL);
            code.out.visitInsn(LRETURN);
        });
    }

    /** It finds nothing unless the key is made of text and whole numbers, and can safely be worked out twice. */
    public Direct.Find find(List<Expr> key) {
        boolean findable = !key.isEmpty()
                && key.stream()
                        .allMatch(part -> Exprs.isSimple(part)
                                && part.type() instanceof Scalar type
                                && (type.isWhole() || type == Scalar.STRING));
        Local table = new Local(3, Storage.REFERENCE);
        return findable
                ? generate(Direct.Find.class, "in", 3, rowOnly(), code -> new KeyEmitter(code).find(key, table))
                : Direct.Find.NOTHING;
    }

    public Direct.Enter enter() {
        return aggregates.calls().isEmpty()
                ? (frame, row, group) -> {}
                : generate(Direct.Enter.class, "apply", 3, withGroup(null), code -> feed(true, code));
    }

    public Direct.Leave leave(RowFactory held) {
        return aggregates.calls().isEmpty()
                ? (frame, cells, group, cell) -> {}
                : generate(Direct.Leave.class, "apply", 4, withGroup(held), code -> feed(false, code));
    }

    private void feed(boolean entering, Code code) {
        new AggregateEmitter(code).feed(aggregates, entering);
        code.out.visitInsn(RETURN);
    }

    private Arguments rowOnly() {
        return new Arguments(slot, null, null);
    }

    private Arguments withGroup(@Nullable RowFactory held) {
        return new Arguments(slot, held, aggregates);
    }

    private <T> T generate(Class<T> type, String method, int parameters, Arguments arguments, Consumer<Code> body) {
        return compiler.generate(type, method, parameters, code -> {
            code.arguments = slot < 0 ? null : arguments;
            body.accept(code);
        });
    }
}
