package dev.weir.engine.fused;

import dev.weir.engine.RuleException;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.rows.RowFactory;
import dev.weir.engine.runtime.Scope;
import dev.weir.plan.Body;
import dev.weir.plan.Expr;
import dev.weir.plan.Fusion;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One deployment's copies of {@link FusedKernel}, one for each statement shape. They unload with it. */
public final class Kernels {
    private static final byte[] TEMPLATE = readTemplate();

    private final Map<List<Class<?>>, Constructor<?>> copies = new HashMap<>();
    private final Map<List<Object>, FusedStatement.Scratch> scratches = new HashMap<>();
    private @Nullable Frame frame;

    /** Builds a statement that {@link Fusion} applies to. */
    public void assemble(Body.Select plan, Scope scope) {
        shareFrame(scope);
        scope.compiler().assumeRings();
        FusedStatement.Compiled code = FusedStatement.Compiled.of(plan, scope.compiler());
        RowFactory in = scope.compiler().rows(plan.streams().getFirst().type());
        RowFactory out = scope.compiler().rows(plan.selection().type());
        // A select clause that sets no source must not find the one that another left in the row.
        boolean setsSource = plan.selection().row() instanceof Expr.NewRow row && row.origin() != null;
        FusedStatement.Scratch scratch = scratches.computeIfAbsent(
                List.of(in, out, setsSource),
                types -> new FusedStatement.Scratch(in.newReusedRow(), in.newReusedRow(), out.newReusedRow()));
        try {
            Constructor<?> copy = copies.get(code.classes());
            if (copy == null) {
                copy = MethodHandles.lookup()
                        .defineHiddenClass(TEMPLATE, true)
                        .lookupClass()
                        .getDeclaredConstructors()[0];
                copies.put(code.classes(), copy);
            }
            ((FusedStatement) copy.newInstance(plan, code, scratch, scope)).register(plan);
        } catch (InvocationTargetException e) {
            throw e.getCause() instanceof RuleException cause ? cause : new IllegalStateException(e);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot copy the fused kernel", e);
        }
    }

    /** A fused statement leaves nothing in its frame between events, so one serves all that see the same partition. */
    private void shareFrame(Scope scope) {
        Frame own = scope.frame();
        if (frame != null && frame.environment == own.environment && frame.slots.length >= own.slots.length) {
            scope.share(frame);
        } else if (scope.partition().properties().isEmpty()) {
            frame = own;
        }
    }

    private static byte[] readTemplate() {
        try (InputStream in = Objects.requireNonNull(Kernels.class.getResourceAsStream("FusedKernel.class"))) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
