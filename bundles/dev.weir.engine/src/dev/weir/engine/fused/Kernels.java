package dev.weir.engine.fused;

import dev.weir.engine.aggregate.FusedAggregates;
import dev.weir.engine.codegen.Compiler;
import dev.weir.engine.codegen.DirectCompiler;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.eval.SubqueryResults;
import dev.weir.engine.filter.Subscription;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.ReadAhead;
import dev.weir.engine.rows.RowFactory;
import dev.weir.engine.rows.Slab;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.select.CurrentRows;
import dev.weir.plan.Body;
import dev.weir.plan.Chain;
import dev.weir.plan.Correlation;
import dev.weir.plan.Expr;
import dev.weir.plan.Fusion;
import dev.weir.plan.Source;
import dev.weir.plan.Statement;
import dev.weir.plan.Stream;
import dev.weir.plan.Subquery;
import dev.weir.plan.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Builds one deployment's fused operators; {@link Fusion} says for which statements. */
public final class Kernels {
    private final Copies copies = new Copies();
    private final SharedParts shared = new SharedParts(copies);
    private final ReadAhead readAhead = new ReadAhead();
    private final Slab slab = new Slab();
    private @Nullable Frame frame;

    public void assemble(Body.Select plan, Scope scope) {
        if (scope.statement().plan().subqueries().isEmpty()) {
            shareFrame(scope);
        }
        // All that is the same in each context partition is worked out once.
        scope.compiler()
                .<Consumer<Scope>>once("fused operator", plan, () -> builder(plan, scope))
                .accept(scope);
    }

    public SubqueryResults subquery(Subquery plan, Scope scope) {
        Compiler compiler = scope.compiler();
        Correlation key = compiler.once(
                "correlation",
                plan,
                () -> Correlation.of(plan, scope.partition().properties().size()));
        Stream stream = plan.stream();
        RowFactory rows = compiler.rows(stream.type());
        BaseRow held = compiler.once("held row", plan, rows::newReusedRow);
        var code = new KeyedWindow.Code(compiler.hasher(key.own()), Condition.ALWAYS, null, held, held);
        var recipe = new KeyedWindow.Recipe(stream, Subscription.Phase.SUBQUERY, code);
        var traits = new KeyedWindow.Traits(
                rows.layout().rowClass(), stream.slot(), true, isTimed(stream), BaseRow.class, -1, false);
        KeyedWindow window = copies.of(JoinKernel.class, traits, code).create(KeyedWindow.class, recipe, scope);
        window.register(stream, "subquery", false);
        return new FusedSubquery(plan, key, window, scope);
    }

    private Consumer<Scope> builder(Body.Select plan, Scope scope) {
        if (plan.streams().size() > 1) {
            return join(plan, scope.compiler());
        }
        return plan.streams().getFirst().source() instanceof Source.Matches matches
                ? pattern(plan, matches, scope.compiler())
                : stream(plan, scope);
    }

    private Consumer<Scope> stream(Body.Select plan, Scope first) {
        Compiler compiler = first.compiler();
        compiler.assumeRings();
        Statement statement = first.statement().plan();
        Stream stream = plan.streams().getFirst();
        RowFactory rows = compiler.rows(stream.type());
        var aggregates = new FusedAggregates(plan.selection().aggregates(), Fusion.countsInOrder(statement), compiler);
        var direct = new DirectCompiler(compiler, stream.slot(), aggregates);
        StreamTraits traits = StreamTraits.of(plan, first);
        var code = new FusedStream.Code(
                shared.counter(plan, traits, direct),
                Subscription.restOf((Source.Events) stream.source(), first),
                FusedOperator.windowOf(stream) instanceof Window.ExternallyTimed timed
                        ? direct.time(timed.timestampMs())
                        : null,
                direct.find(stream.windows().groupBy()),
                compiler.key(stream.windows().groupBy()));
        var recipe = new FusedStream.Recipe(
                plan,
                traits,
                code,
                aggregates,
                rows,
                RingForm.of(plan, traits, first),
                shared.scratch(rows, "earlier"),
                readAhead,
                statement.context() == null ? slab : null);
        Copies.Copy kernel =
                copies.of(traits.holding().isBatch() ? BatchKernel.class : StreamKernel.class, traits, code);
        return scope -> {
            FusedStream operator = kernel.create(FusedStream.class, recipe, scope);
            operator.register(recipe);
            operator.registerGroups(recipe);
        };
    }

    private Consumer<Scope> join(Body.Select plan, Compiler compiler) {
        Correlation key = Correlation.of(plan);
        Function<Scope, KeyedWindow> left = side(plan, 0, key.other(), compiler);
        Function<Scope, KeyedWindow> right = side(plan, 1, key.own(), compiler);
        return scope -> {
            KeyedWindow one = left.apply(scope);
            one.other = right.apply(scope);
            one.other.other = one;
            scope.setResult(() -> CurrentRows.ofPairs(plan, one.pairs(), scope));
        };
    }

    private Function<Scope, KeyedWindow> side(Body.Select plan, int position, List<Expr> key, Compiler compiler) {
        Stream stream = plan.streams().get(position);
        Stream other = plan.streams().get(1 - position);
        RowFactory rows = compiler.rows(stream.type());
        var code = new KeyedWindow.Code(
                compiler.hasher(key),
                compiler.condition(plan.joins().getFirst().on()),
                shared.output(plan, DirectCompiler.forFrame(compiler)),
                shared.scratch(rows, "held"),
                shared.scratch(compiler.rows(other.type()), "held"));
        var recipe = new KeyedWindow.Recipe(stream, Subscription.Phase.MAIN, code);
        var traits = new KeyedWindow.Traits(
                rows.layout().rowClass(),
                stream.slot(),
                !stream.unidirectional(),
                isTimed(stream),
                compiler.rows(other.type()).layout().rowClass(),
                other.unidirectional() ? -1 : other.slot(),
                Fusion.readsWholeEvents(plan.selection()));
        Copies.Copy kernel = copies.of(JoinKernel.class, traits, code);
        return scope -> {
            KeyedWindow window = kernel.create(KeyedWindow.class, recipe, scope);
            window.register(stream.source(), stream.windows(), stream.stage(), "join");
            return window;
        };
    }

    private Consumer<Scope> pattern(Body.Select plan, Source.Matches matches, Compiler compiler) {
        Chain chain = Objects.requireNonNull(Chain.of(matches));
        RowFactory first = compiler.rows(chain.first().type());
        List<Function<FusedPattern, PatternStep>> steps = new ArrayList<>();
        for (Chain.Step step : chain.steps()) {
            var code = new PatternStep.Code(
                    compiler.hasher(step.key().other()),
                    compiler.hasher(step.key().own()),
                    compiler.condition(step.condition()),
                    compiler.projection((Expr.NewRow) matches.row()),
                    shared.scratch(compiler.rows(matches.type()), "match"),
                    shared.output(plan, DirectCompiler.forFrame(compiler)),
                    shared.scratch(first, "held"));
            var traits = new PatternStep.Traits(
                    step.kind(),
                    first.layout().rowClass(),
                    chain.first().slot(),
                    step.events().slot(),
                    steps.isEmpty(),
                    steps.size() == chain.steps().size() - 1 ? matches.slot() : -1,
                    Fusion.readsWholeEvents(plan.selection()));
            Copies.Copy kernel = copies.of(StepKernel.class, traits, code);
            steps.add(pattern -> kernel.create(PatternStep.class, step, code, pattern));
        }
        Stream stream = plan.streams().getFirst();
        return scope -> scope.addPart(
                new FusedPattern(matches, chain, scope, steps), matches, stream.windows(), stream.stage());
    }

    private static boolean isTimed(Stream stream) {
        return FusedOperator.windowOf(stream) instanceof Window.Time;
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
}
