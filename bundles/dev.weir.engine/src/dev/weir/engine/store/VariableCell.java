package dev.weir.engine.store;

import dev.weir.api.Row;
import dev.weir.engine.eval.Variable;
import dev.weir.engine.rows.RowFactory;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import dev.weir.plan.Body;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A variable. The listeners of its {@code create variable} statement get each new value, and the old one. */
public final class VariableCell implements Variable, Stateful {
    private final Scope scope;
    private final RowFactory rows;
    private final Set<Runnable> watchers = new LinkedHashSet<>();
    private @Nullable Object value;

    private VariableCell(Body.CreateVariable plan, Scope scope) {
        this.scope = scope;
        rows = scope.compiler().rows(plan.type());
        value = scope.compiler().value(plan.initial()).get(scope.frame());
    }

    public static void declare(Body.CreateVariable plan, Scope scope) {
        scope.partition().declare(plan.name(), scope.addPart(new VariableCell(plan, scope), plan));
    }

    @Override
    public @Nullable Object get() {
        return value;
    }

    @Override
    public void set(@Nullable Object newValue) {
        Row before = rows.rowOf(new @Nullable Object[] {value});
        value = newValue;
        scope.statement().emit(List.of(rows.rowOf(new @Nullable Object[] {value})), List.of(before));
        watchers.forEach(Runnable::run);
    }

    @Override
    public void watch(Runnable onChange) {
        watchers.add(onChange);
    }

    @Override
    public void unwatch(Runnable onChange) {
        watchers.remove(onChange);
    }

    @Override
    public void save(StateWriter out) {
        out.write(value);
    }

    @Override
    public void restore(StateReader in) {
        value = in.read();
    }
}
