package dev.weir.epl.analysis;

import dev.weir.epl.EplCode;
import dev.weir.plan.AggregateCall;
import dev.weir.plan.Expr;
import dev.weir.plan.Grouping;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/** Takes the aggregate calls of an expression. */
interface Aggregator {
    /** The expression for the call's value. */
    Expr add(AggregateCall call, EObject written);

    /** For a call with {@code group_by:}. */
    default Expr addLocal(AggregateCall call, List<Expr> keys, EObject written) {
        throw Rejection.of(
                written,
                EplCode.MISPLACED_AGGREGATE,
                "'group_by:' works only in a plain query's 'select' and 'having'. Remove it here.");
    }

    /** Null unless keys may be rolled up here. */
    default @Nullable Rollups rollups() {
        return null;
    }

    /** What a value stands for outside the aggregates. */
    default Expr masked(Expr value) {
        return value;
    }

    /** Supplies arguments that are written elsewhere. */
    default Call complete(Call call) {
        return call;
    }

    default Scope argumentScope(Scope scope) {
        return scope.in("the argument of another aggregate");
    }

    /** Collects the running aggregates of a query. */
    final class Running implements Aggregator {
        private final List<AggregateCall> calls = new ArrayList<>();
        private final Map<Integer, List<Expr>> localKeys = new TreeMap<>();
        private final boolean shared;

        /** @param shared whether equal calls share a position */
        Running(boolean shared) {
            this.shared = shared;
        }

        @Override
        public Expr add(AggregateCall call, EObject written) {
            int index = shared ? indexOf(call, null) : -1;
            if (index < 0) {
                index = calls.size();
                calls.add(call);
            }
            return new Expr.Aggregate(index, call.type());
        }

        @Override
        public Expr addLocal(AggregateCall call, List<Expr> keys, EObject written) {
            if (indexOf(call, keys) < 0) {
                localKeys.put(calls.size(), keys);
                calls.add(call);
            }
            return new Expr.Aggregate(indexOf(call, keys), call.type());
        }

        /** The position of a call with these {@code group_by:} keys, or -1. */
        int indexOf(AggregateCall call, @Nullable List<Expr> keys) {
            return IntStream.range(0, calls.size())
                    .filter(index -> calls.get(index).equals(call) && Objects.equals(localKeys.get(index), keys))
                    .findFirst()
                    .orElse(-1);
        }

        List<Grouping.Local> locals() {
            return localKeys.entrySet().stream()
                    .map(local -> new Grouping.Local(local.getKey(), local.getValue()))
                    .toList();
        }

        List<AggregateCall> calls() {
            return List.copyOf(calls);
        }
    }
}
