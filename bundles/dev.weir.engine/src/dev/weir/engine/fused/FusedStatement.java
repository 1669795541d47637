package dev.weir.engine.fused;

import dev.weir.engine.aggregate.Groups;
import dev.weir.engine.codegen.Compiler;
import dev.weir.engine.eval.Accumulator;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.eval.Projection;
import dev.weir.engine.filter.Subscription;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.RowFactory;
import dev.weir.engine.rows.Storage;
import dev.weir.engine.runtime.RunningStatement;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.select.CurrentRows;
import dev.weir.engine.select.SelectRunner;
import dev.weir.engine.source.Arrivals;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.time.Span;
import dev.weir.engine.time.Timer;
import dev.weir.plan.Access;
import dev.weir.plan.Body;
import dev.weir.plan.Expr;
import dev.weir.plan.Exprs;
import dev.weir.plan.Fusion;
import dev.weir.plan.Nodes;
import dev.weir.plan.Selection;
import dev.weir.plan.Shape;
import dev.weir.plan.Source;
import dev.weir.plan.Stream;
import dev.weir.plan.Window;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A whole statement as one operator; {@link Fusion} says which. This class sets it up and saves it. What runs for each
 * event is in {@link FusedKernel}.
 */
abstract class FusedStatement extends Subscription {
    /** The statement's compiled expressions. Statements with the same classes here share a copy of the kernel. */
    record Compiled(
            Condition where,
            Evaluator key,
            Accumulator accumulator,
            Condition having,
            @Nullable Projection projection) {
        static Compiled of(Body.Select plan, Compiler compiler) {
            Selection selection = plan.selection();
            return new Compiled(
                    compiler.condition(plan.where()),
                    compiler.key(selection.groupBy()),
                    compiler.accumulator(selection.aggregates()),
                    compiler.condition(selection.having()),
                    selection.row() instanceof Expr.NewRow row ? compiler.projection(row) : null);
        }

        List<Class<?>> classes() {
            return List.of(
                    where.getClass(),
                    key.getClass(),
                    accumulator.getClass(),
                    having.getClass(),
                    projection == null ? Void.class : projection.getClass());
        }
    }

    /** Rows to read a ring into and to put out. Statements with the same types share them, which keeps them cached. */
    record Scratch(BaseRow earlier, BaseRow leaving, BaseRow output) {}

    // What every event reads comes first, so that it shares a cache line.
    final Frame frame;
    final @Nullable RingHistory window;
    final @Nullable RingHistory arrivals;
    final @Nullable Span period;
    final Condition where;
    final Condition having;

    final int slot;
    final Shape shape;

    final Evaluator key;
    final Accumulator accumulator;

    final @Nullable Projection projection;
    final @Nullable String target;
    final RunningStatement statement;

    final Timer timer;
    final Groups groups;
    /** Whether a row that leaves can change anything. */
    final boolean followsRemovals;

    final boolean looksBack;

    final BaseRow leaving;
    final BaseRow output;

    /** The only group of a statement without keys, once it has been looked up. */
    Groups.@Nullable Group total;

    FusedStatement(Body.Select plan, Compiled code, Scratch scratch, Scope scope) {
        super(scope, (Source.Events) plan.streams().getFirst().source(), Phase.MAIN, false);
        Stream stream = plan.streams().getFirst();
        Selection selection = plan.selection();
        Compiler compiler = scope.compiler();
        frame = scope.frame();
        slot = stream.slot();
        shape = compiler.once("shape", plan, plan::shape);
        where = code.where();
        key = code.key();
        accumulator = code.accumulator();
        having = code.having();
        projection = code.projection();
        target = plan.into() == null ? null : plan.into().target();
        statement = scope.statement();

        RowFactory rows = compiler.rows(stream.type());
        Window kind = stream.windows().stack().isEmpty()
                ? null
                : stream.windows().stack().getFirst();
        period = kind instanceof Window.Time time ? new Span(time.period(), scope).fixed() : null;
        window = kind == null
                ? null
                : new RingHistory(
                        rows,
                        kind instanceof Window.Length length ? scope.count(length.size(), 1) : Integer.MAX_VALUE,
                        period != null,
                        scratch.earlier());
        int depth = compiler.once("prior", stream, () -> Arrivals.depth(plan, stream.slot()));
        arrivals = depth == 0 ? null : new RingHistory(rows, depth, false, scratch.earlier());
        timer = scope.timer(this::expire);
        groups = new Groups(selection.aggregates(), shape.isGrouped(), scope);
        followsRemovals = !selection.aggregates().isEmpty() || shape == Shape.GROUPS;
        looksBack = compiler.once("looks back", plan, () -> Nodes.contains(plan, Expr.Previous.class::isInstance));
        leaving = scratch.leaving();
        output = scratch.output();
    }

    final void register(Body.Select plan) {
        Stream stream = plan.streams().getFirst();
        Scope scope = scope();
        scope.addPart(this, stream.source(), stream.windows(), stream.stage());
        scope.setResult(() -> CurrentRows.of(plan, groups, scope));
        RingHistory held = window;
        if (held != null) {
            if (scope.compiler().once("pinned", plan, () -> pinsAllReferences((Source.Events) stream.source()))) {
                held.assumeConstantReferences();
            }

            scope.addHolding(() -> held.toQueue().toList());
        }
        if (arrivals != null) {
            scope.addPart(arrivals, stream.source(), "fused prior");
        }
        if (followsRemovals) {
            groups.onStart(() -> scope.retained().forEach(row -> count((BaseRow) row, Accumulator.ENTER)));
            SelectRunner.addAggregates(groups, plan, scope);
        }
    }

    /** Whether the filter allows each column that is not a primitive only one value, as {@code symbol = 'WSC'} does. */
    private static boolean pinsAllReferences(Source.Events events) {
        BitSet pinned = new BitSet();
        for (Access.Equality equality : Access.of(Exprs.conjuncts(events.filter()), events.slot(), Exprs::isStable)
                .equalities()) {
            if (equality.values().size() == 1 && equality.path().columns().size() == 1) {
                pinned.set(equality.path().columns().getFirst());
            }
        }
        return IntStream.range(0, events.type().size())
                .allMatch(column -> pinned.get(column)
                        || Storage.of(events.type().property(column).type()).isPrimitive());
    }

    /** Counts a row into its group or out of it, and returns the group; null if {@code where} refuses the row. */
    abstract Groups.@Nullable Group count(BaseRow row, int sign);

    abstract void expire();

    @Override
    public final void save(StateWriter out) {
        if (window != null) {
            window.save(out);
        }
        if (period != null) {
            timer.save(out);
        }
    }

    @Override
    public final void restore(StateReader in) {
        if (window != null) {
            window.restore(in);
        }
        if (period != null) {
            timer.restore(in);
        }
        start();
    }

    @Override
    public final void stop() {
        super.stop();
        timer.stop();
    }
}
