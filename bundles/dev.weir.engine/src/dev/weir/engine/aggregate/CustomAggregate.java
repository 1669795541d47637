package dev.weir.engine.aggregate;

import dev.weir.api.Type;
import dev.weir.api.extension.AggregateFunction;
import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Extensions;
import dev.weir.engine.eval.Frame;
import dev.weir.engine.rows.Fitting;
import dev.weir.engine.rows.RowFactories;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import org.jspecify.annotations.Nullable;

/** Runs a project's own {@link AggregateFunction}. */
final class CustomAggregate extends Aggregator {
    private final Extensions extension;
    private final AggregateFunction<Object, ?> function;
    private final Type type;
    private final RowFactories factories;

    @SuppressWarnings("unchecked") // The analyzer has converted the value to the class that it takes.
    CustomAggregate(Extensions extension, Type type, RowFactories factories) {
        this.extension = extension;
        this.function = (AggregateFunction<Object, ?>) extension.newInstance();
        this.type = type;
        this.factories = factories;
    }

    @Override
    public void change(@Nullable Object value, int sign, Frame frame) {
        Object given = extension.toJava(value);
        if (given != null && sign > 0) {
            function.enter(given);
        } else if (given != null) {
            function.leave(given);
        }
    }

    @Override
    public @Nullable Object value(Frame frame) {
        Object result = function.result();
        return result == null ? null : Fitting.fit(result, type, factories);
    }

    @Override
    public void save(StateWriter out) {
        extension.save(function::save, out);
    }

    @Override
    public void restore(StateReader in) {
        extension.restore(function::restore, in);
    }
}
