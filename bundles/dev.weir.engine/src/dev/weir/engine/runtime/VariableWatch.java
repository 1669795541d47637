package dev.weir.engine.runtime;

import dev.weir.engine.eval.Variable;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import dev.weir.engine.time.Timer;
import dev.weir.plan.Expr;
import dev.weir.plan.Node;
import dev.weir.plan.Nodes;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Calls back at the next clock step after a variable that an expression reads has changed. */
public final class VariableWatch implements Stateful {
    private final List<Variable> variables;
    private final Timer timer;
    private final Runnable onChange;

    /** @param matters asked at the moment of the change */
    public VariableWatch(Node reader, Scope scope, BooleanSupplier matters, Runnable callback) {
        variables = scope.compiler().once("variables", reader, () -> Nodes.find(reader, Expr.Variable.class)).stream()
                .map(variable -> scope.partition().variable(variable.name()))
                .distinct()
                .toList();
        timer = scope.timer(callback);
        onChange = () -> {
            if (!timer.isSet() && matters.getAsBoolean()) {
                timer.set(scope.nowMs());
            }
        };
    }

    @Override
    public void start() {
        variables.forEach(variable -> variable.watch(onChange));
    }

    @Override
    public void save(StateWriter out) {
        timer.save(out);
    }

    @Override
    public void restore(StateReader in) {
        timer.restore(in);
        start();
    }

    @Override
    public void stop() {
        timer.stop();
        variables.forEach(variable -> variable.unwatch(onChange));
    }
}
