package dev.weir.engine.aggregate;

import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.engine.codegen.Compiler;
import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.eval.Extensions;
import dev.weir.engine.eval.Ordering;
import dev.weir.engine.eval.Values;
import dev.weir.engine.rows.Storage;
import dev.weir.plan.AggregateCall;
import dev.weir.plan.Expr;
import dev.weir.plan.Fusion;
import dev.weir.plan.library.CountMinSketch;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** Chooses the implementation of an aggregate. */
public final class Aggregators {
    private Aggregators() {}

    public static Supplier<Aggregator> supplier(AggregateCall call, Compiler compiler) {
        Supplier<Aggregator> plain = plain(call, compiler);
        if (call.heldSlot() instanceof Integer slot) {
            return () -> new OncePerEvent(plain.get(), slot);
        }
        return call.distinct() ? () -> new Distinct(plain.get(), false) : plain;
    }

    /** As in Esper, a table's {@code count(distinct x)} takes null for a value. */
    public static Supplier<Aggregator> ofTableColumn(AggregateCall call, Compiler compiler) {
        return call.distinct() && call.kind() == AggregateCall.Kind.COUNT
                ? () -> new Distinct(new Count(false), true)
                : supplier(call, compiler);
    }

    /** @param inOrder whether values leave in the order of their arrival */
    static Supplier<Aggregator> fused(AggregateCall call, boolean inOrder, Compiler compiler) {
        if (NumberEver.serves(call)) {
            return () -> new NumberEver(
                    call.kind(), (Scalar) call.arguments().getFirst().type());
        }
        if (!inOrder || !Fusion.gainsFromOrder(call)) {
            return supplier(call, compiler);
        }
        AggregateCall.Kind kind = call.kind();
        Type values = call.arguments().getFirst().type();
        if (kind == AggregateCall.Kind.MIN || kind == AggregateCall.Kind.MAX) {
            return () -> new SlidingExtreme((Scalar) values, kind == AggregateCall.Kind.MAX);
        }
        int distance =
                call.arguments().size() > 1 ? constant(call.arguments().get(1)).intValue() : 0;
        return () -> QueuedValues.of(kind, distance, values);
    }

    private static Supplier<Aggregator> plain(AggregateCall call, Compiler compiler) {
        List<Expr> arguments = call.arguments();
        Ordering order = new Ordering(call.order());
        return switch (call.kind()) {
            case COUNT -> () -> new Count(false);
            case COUNT_EVER -> () -> new Count(true);
            case SUM -> sum((Scalar) arguments.getFirst().type(), false);
            case AVG -> sum((Scalar) arguments.getFirst().type(), true);
            case MIN -> extreme(arguments.getFirst().type(), false);
            case MAX -> extreme(arguments.getFirst().type(), true);
            case MEDIAN -> () -> new Spread(true);
            case AVEDEV -> () -> new Spread(false);
            case STDDEV -> StandardDeviation::new;
            case FIRST, LAST, WINDOW -> {
                Evaluator distance = arguments.size() > 1 ? compiler.value(arguments.get(1)) : frame -> 0;
                InArrivalOrder.Anew anew = call.readsAnew() && call.heldSlot() instanceof Integer slot
                        ? new InArrivalOrder.Anew(slot, compiler.value(arguments.getFirst()))
                        : null;
                yield () -> new InArrivalOrder(call.kind(), distance, anew);
            }
            case NTH -> () -> new Nth(constant(arguments.get(1)).intValue());
            case SORTED -> () -> new InSortOrder(order, true);
            case FIRST_BY -> () -> new InSortOrder(order, false);
            case MIN_EVER -> () -> new BestEver((value, best) -> Values.compare(value, best) < 0, false);
            case MAX_EVER -> () -> new BestEver((value, best) -> Values.compare(value, best) > 0, false);
            case FIRST_BY_EVER ->
                () -> new BestEver(
                        (value, best) -> call.order().size() == 1 && ((Object[]) best)[0] == null
                                || order.compare((Object[]) value, (Object[]) best) < 0,
                        true);
            case FIRST_EVER -> () -> new EndEver(true);
            case LAST_EVER -> () -> new EndEver(false);
            case RATE_PER_PERIOD ->
                () -> new ArrivalRate(constant(arguments.getFirst()).longValue());
            case RATE -> TimestampRate::new;
            case COUNT_MIN_SKETCH ->
                () -> new Frequencies(new CountMinSketch(
                        constant(arguments.get(1)).intValue(),
                        constant(arguments.get(2)).intValue(),
                        constant(arguments.get(3)).intValue()));
            case LEAVING -> Leaving::new;
            case CUSTOM -> {
                Extensions extension = new Extensions(Objects.requireNonNull(call.extension()), compiler.factories());
                yield () -> new CustomAggregate(extension, call.type(), compiler.factories());
            }
        };
    }

    private static Supplier<Aggregator> extreme(Type input, boolean largest) {
        return Storage.of(input).isNumber()
                ? () -> new NumberExtreme((Scalar) input, largest)
                : () -> new Extreme(largest);
    }

    private static Supplier<Aggregator> sum(Scalar input, boolean average) {
        if (input.isWhole()) {
            return () -> new WholeSum(input, average);
        }
        return input.isFloating() ? () -> new FloatingSum(input, average) : () -> new DecimalSum(input, average);
    }

    private static Number constant(Expr expr) {
        return (Number) Objects.requireNonNull(((Expr.Constant) expr).value());
    }
}
