package dev.weir.engine.store;

import dev.weir.api.Row;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.index.Lookup;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.window.DataWindow;
import dev.weir.engine.window.DataWindows;
import dev.weir.engine.window.UniqueWindow;
import dev.weir.engine.window.WindowSite;
import dev.weir.plan.Access;
import dev.weir.plan.Body;
import dev.weir.plan.Expr;
import dev.weir.plan.Source;
import dev.weir.plan.Stream;
import dev.weir.plan.Window;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A data window that statements share. Its readers hear of a change after the statement that made it has finished. */
public final class NamedWindow extends RowStore {
    private final Scope scope;
    private final DataWindow window;
    private final boolean replacesDuplicates;
    /** Triggers find an ungrouped batch window's rows as soon as they arrive, though readers hear of them only on release. */
    private final boolean batches;

    /** The key of a plain {@code #unique} or {@code #firstunique}, whose own table then serves as an index. */
    private final List<Integer> uniqueColumns;

    private final Readers readers = new Readers();
    /** Null outside all contexts. */
    private final @Nullable Readers outside;

    private boolean silent;

    private NamedWindow(Body.CreateWindow plan, Scope scope) {
        super(plan.type());
        this.scope = scope;
        outside = scope.runsInContext() ? Readers.fromOutside(plan.type().name(), scope) : null;
        window = DataWindows.of(plan.windows(), new WindowSite(scope, plan.slot(), plan.type(), this::onChange));
        replacesDuplicates = plan.windows().stack().stream()
                .anyMatch(part -> part instanceof Window.Unique
                        || part instanceof Window.FirstUnique
                        || part instanceof Window.Rank);
        Window only =
                plan.windows().groupBy().isEmpty() && plan.windows().stack().size() == 1
                        ? plan.windows().stack().getFirst()
                        : null;
        batches = only != null && only.isBatch();
        uniqueColumns = switch (only) {
            case Window.Unique unique -> columnsOf(unique.keys());
            case Window.FirstUnique unique -> columnsOf(unique.keys());
            case null, default -> List.of();
        };
        if (window instanceof UniqueWindow unique) {
            unique.noteArrivals();
            rows.relyOn(unique::byArrival);
        } else if (only instanceof Window.KeepAll || only instanceof Window.Length || only instanceof Window.Time) {
            rows.relyOn(window::contents);
        }
    }

    /** Empty unless all are plain columns. */
    private static List<Integer> columnsOf(List<Expr> keys) {
        return keys.stream().allMatch(key -> key instanceof Expr.Field field && field.event() instanceof Expr.Slot)
                ? keys.stream().map(key -> ((Expr.Field) key).column()).toList()
                : List.of();
    }

    public static void declare(Body.CreateWindow plan, Scope scope) {
        NamedWindow window = scope.addPart(new NamedWindow(plan, scope), plan);
        scope.partition().declare(plan.type().name(), window);
        scope.addHolding(window::contents);
        if (!scope.runsInContext()) {
            Entrance.declare(plan.type(), scope.partition(), null);
        }
    }

    /**
     * The window that a subquery reads in place, and so sees change at once; null if it keeps a copy. As in Esper, a hint
     * on the window asks for that, and a filter or the opposite hint refuses it.
     */
    public static @Nullable NamedWindow sharedWith(Stream stream, Scope reader) {
        if (!(stream.source() instanceof Source.Store store)
                || store.filter() != null
                || stream.stage() != null
                || reader.statement().plan().hint("disable_window_subquery_indexshare") != null) {
            return null;
        }
        List<RowStore> stores = named(store.type().name(), reader);
        return stores.size() == 1
                        && stores.getFirst() instanceof NamedWindow window
                        && !window.batches
                        && window.scope.statement().plan().hint("enable_window_subquery_indexshare") != null
                ? window
                : null;
    }

    Readers readers() {
        return readers;
    }

    @Override
    public void insert(Row row, Scope from) {
        scope.dispatcher().insertIntoWindow(() -> enter(row, from), from);
    }

    void enter(Row row, Scope from) {
        try {
            apply(List.of(row), List.of());
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            from.fail(e);
        }
    }

    @Override
    List<Row> contents() {
        return window.contents();
    }

    @Override
    List<Row> passedOn() {
        return window.passedOn();
    }

    /** As in Esper, a trigger that has no use for an index passes over a batch that has been released. */
    @Override
    Lookup lookup(Access access, Scope reader) {
        if (batches && access.isScan()) {
            return this::contents;
        }
        Evaluator key = wantedKey(access, uniqueColumns, reader);
        if (key != null && window instanceof UniqueWindow unique) {
            return () -> unique.rowsWith(key.require(reader.frame()));
        }
        return super.lookup(access, reader);
    }

    @Override
    void apply(Changes changes) {
        apply(changes.entering, changes.leaving);
    }

    private void apply(List<Row> entering, List<Row> leaving) {
        if (!replacesDuplicates) {
            requireUnique(entering, leaving);
        }
        scope.statement().countEvents(entering.size());
        if (batches) {
            rows.update(entering, leaving);
        }
        window.update(entering, leaving);
    }

    @Override
    void applySilently(Changes changes) {
        silent = true;
        try {
            apply(changes);
        } finally {
            silent = false;
        }
    }

    private void onChange(List<Row> inserted, List<Row> removed) {
        rows.update(batches ? List.of() : inserted, removed);
        if (!silent) {
            scope.statement().emit(inserted, removed);
        }
        readers.announce(this, inserted, removed);
        if (outside != null) {
            outside.announce(this, inserted, removed);
        }
    }

    @Override
    public void start() {
        window.start();
    }

    @Override
    public void save(StateWriter out) {
        window.save(out);
        out.write(rows.toList());
    }

    @Override
    public void restore(StateReader in) {
        window.restore(in);
        List<Row> byArrival = in.readRows();
        if (window instanceof UniqueWindow unique) {
            unique.restoreArrivals(byArrival);
        }
        byArrival.forEach(rows::add);
    }

    @Override
    public void stop() {
        window.stop();
    }
}
