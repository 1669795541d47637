package dev.weir.engine.assembly;

import dev.weir.api.Row;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.runtime.EventStream;
import dev.weir.engine.runtime.RowUpdate;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import dev.weir.plan.Body;
import dev.weir.plan.Exprs;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code update istream}: replaces or drops matching events before any statement sees them. */
final class StreamUpdate implements EventStream.Interceptor, Stateful {
    private final Body.UpdateStream plan;
    private final Scope scope;
    private final RowUpdate update;
    private final Condition applies;
    private final EventStream stream;

    StreamUpdate(Body.UpdateStream plan, Scope scope) {
        this.plan = plan;
        this.scope = scope;
        update = new RowUpdate(plan.update(), plan.events(), scope);
        applies = scope.compiler().condition(Exprs.both(plan.events().filter(), plan.where()));
        stream = scope.dispatcher().stream(plan.events().type());
    }

    @Override
    public int priority() {
        return scope.statement().plan().priority();
    }

    @Override
    public long order() {
        return scope.order();
    }

    @Override
    public @Nullable BaseRow intercept(BaseRow event) {
        int slot = plan.events().slot();
        scope.frame().slots[slot] = event;
        if (!scope.statement().isEnabled() || !scope.holds(applies)) {
            return event;
        }
        scope.statement().countEvents(1);
        if (scope.dropsEvents()) {
            return null;
        }
        try {
            BaseRow changed = update.apply(event);
            if (event.source() instanceof Row viewed) {
                changed.standFor(viewed);
            }
            scope.statement().emit(List.of(changed), List.of(event));
            return changed;
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            scope.statement().fail(event, e);
            return event;
        }
    }

    @Override
    public void start() {
        stream.addInterceptor(this);
    }

    @Override
    public void save(StateWriter out) {
        // It holds nothing.
    }

    @Override
    public void restore(StateReader in) {
        start();
    }

    @Override
    public void stop() {
        stream.removeInterceptor(this);
    }
}
