package dev.weir.engine.fused;

import dev.weir.api.EventType;
import dev.weir.engine.codegen.DirectCompiler;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.RowFactory;
import dev.weir.plan.Body;
import dev.weir.plan.Expr;
import dev.weir.plan.Selection;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a deployment's fused statements have in common. Rules that were stamped out for many keys have equal clauses,
 * which are compiled once, and statements with the same types work in the same rows. That also keeps all of it in the
 * cache.
 */
final class SharedParts {
    private final Copies copies;
    private final Map<List<Object>, BaseRow> scratches = new HashMap<>();
    private final Map<List<@Nullable Object>, Output> outputs = new HashMap<>();
    private final Map<List<@Nullable Object>, Counter> counters = new HashMap<>();

    SharedParts(Copies copies) {
        this.copies = copies;
    }

    Output output(Body.Select plan, DirectCompiler direct) {
        List<@Nullable Object> clauses = Arrays.asList(plan.where(), plan.selection(), plan.into(), direct.slot());
        return outputs.computeIfAbsent(clauses, absent -> newOutput(plan, direct));
    }

    private Output newOutput(Body.Select plan, DirectCompiler direct) {
        Selection selection = plan.selection();
        RowFactory rows = direct.compiler().rows(selection.type());
        // A select clause that sets no source must not find the one that another left in the row.
        boolean setsSource = selection.row() instanceof Expr.NewRow built && built.origin() != null;
        var code = new Output.Code(
                direct.test(plan.where()),
                direct.test(selection.having()),
                selection.row() instanceof Expr.NewRow row ? direct.select(row) : null,
                scratch(rows, setsSource ? "output with a source" : "output"),
                plan.into() == null ? null : plan.into().target());
        var traits = new Output.Traits(
                rows.layout().rowClass(),
                direct.slot(),
                selection.row() instanceof Expr.Slot passed ? passed.slot() : -1,
                plan.where() != null,
                selection.having() != null,
                plan.into() != null);
        return copies.of(OutputKernel.class, traits, code).create(Output.class, code);
    }

    /** A reused row, of which there is one for each type and purpose. */
    BaseRow scratch(RowFactory rows, String purpose) {
        return scratches.computeIfAbsent(List.of(rows, purpose), absent -> rows.newReusedRow());
    }

    Counter counter(Body.Select plan, StreamTraits traits, DirectCompiler direct) {
        EventType type = plan.streams().getFirst().type();
        return counters.computeIfAbsent(
                Arrays.asList(plan.where(), plan.selection(), plan.into(), type, traits),
                absent -> newCounter(plan, traits, direct));
    }

    private Counter newCounter(Body.Select plan, StreamTraits traits, DirectCompiler direct) {
        RowFactory rows = direct.compiler().rows(plan.streams().getFirst().type());
        List<Expr> key = plan.selection().groupBy();
        var code = new Counter.Code(
                output(plan, direct),
                direct.find(key),
                direct.compiler().key(key),
                direct.enter(),
                direct.leave(rows),
                scratch(rows, "held"));
        return copies.of(CounterKernel.class, traits, code).create(Counter.class, code);
    }
}
