package dev.weir.engine.store;

import dev.weir.api.Row;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.filter.Subscription;
import dev.weir.engine.runtime.Receiver;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.source.HoldingSource;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Source;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A statement's filtered view of a named window, which it follows, or of a table, which it only looks at. */
public final class StoreReader implements HoldingSource {
    static final Comparator<StoreReader> ORDER = Comparator.<StoreReader>comparingLong(reader -> reader.scope.order())
            .thenComparing(reader -> reader.phase)
            .thenComparingLong(reader -> reader.sequence);

    private final Source.Store plan;
    private final Scope scope;
    private final Subscription.Phase phase;
    private final long sequence;
    private final Receiver out;
    private final Condition filter;
    private @Nullable Readers followed;

    public StoreReader(Source.Store plan, Scope scope, Subscription.Phase phase, Receiver out) {
        this.plan = plan;
        this.scope = scope;
        this.phase = phase;
        this.out = out;
        sequence = scope.dispatcher().nextSequence();
        filter = scope.compiler().condition(plan.filter());
    }

    Scope scope() {
        return scope;
    }

    @Override
    public List<Row> contents() {
        return read(RowStore::contents);
    }

    /** As in Esper, a query and a new partition start from a batch window's gathered rows. */
    @Override
    public List<Row> passedOn() {
        return scope.partition().root().scopes().contains(scope) ? read(RowStore::passedOn) : contents();
    }

    private List<Row> read(Function<RowStore, List<Row>> rows) {
        return RowStore.named(plan.type().name(), scope).stream()
                .flatMap(store -> filter(rows.apply(store)).stream())
                .toList();
    }

    void deliver(List<Row> inserted, List<Row> removed) {
        if (followed == null) {
            return;
        }
        List<Row> entered = filter(inserted);
        List<Row> left = filter(removed);
        if (filter == Condition.ALWAYS || !entered.isEmpty() || !left.isEmpty()) {
            scope.statement().countEvents(entered.size());
            try {
                out.update(entered, left);
            } catch (RuntimeException | LinkageError | StackOverflowError e) {
                scope.fail(e);
            }
        }
    }

    private List<Row> filter(List<Row> rows) {
        if (filter == Condition.ALWAYS) {
            return rows;
        }
        return rows.stream()
                .filter(row -> {
                    scope.frame().slots[plan.slot()] = row;
                    return scope.holds(filter);
                })
                .toList();
    }

    @Override
    public void start() {
        String name = plan.type().name();
        if (scope.partition().isOutside(name)) {
            followed = Readers.fromOutside(name, scope);
        } else if (RowStore.named(name, scope).getFirst() instanceof NamedWindow window) {
            followed = window.readers();
        }
        if (followed != null) {
            followed.add(this);
        }
    }

    @Override
    public void save(StateWriter writer) {
        // The rows belong to the store.
    }

    @Override
    public void restore(StateReader in) {
        start();
    }

    @Override
    public void stop() {
        if (followed != null) {
            followed.remove(this);
        }
        followed = null;
    }
}
