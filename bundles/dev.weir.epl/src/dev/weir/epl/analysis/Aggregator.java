package dev.weir.epl.analysis;

import dev.weir.plan.AggregateCall;
import dev.weir.plan.Expr;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.emf.ecore.EObject;

/** Takes the aggregate calls of an expression. */
interface Aggregator {
    /** The expression for the call's value. */
    Expr add(AggregateCall call, EObject written);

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
        private final boolean shared;

        /** @param shared whether equal calls share a position */
        Running(boolean shared) {
            this.shared = shared;
        }

        @Override
        public Expr add(AggregateCall call, EObject written) {
            int index = shared ? calls.indexOf(call) : -1;
            if (index < 0) {
                index = calls.size();
                calls.add(call);
            }
            return new Expr.Aggregate(index, call.type());
        }

        List<AggregateCall> calls() {
            return List.copyOf(calls);
        }
    }
}
