package dev.weir.engine.store;

import dev.weir.api.Row;
import dev.weir.engine.index.Lookup;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.window.DataWindow;
import dev.weir.engine.window.DataWindows;
import dev.weir.engine.window.WindowSite;
import dev.weir.plan.Access;
import dev.weir.plan.Body;
import dev.weir.plan.Window;
import java.util.List;

/** A data window that statements share. Its readers hear of a change after the statement that made it has finished. */
public final class NamedWindow extends RowStore {
    private final Scope scope;
    private final DataWindow window;
    private final boolean replacesDuplicates;
    /** Triggers find an ungrouped batch window's rows as soon as they arrive, though readers hear of them only on release. */
    private final boolean batches;

    private final Readers readers = new Readers();

    private boolean silent;

    private NamedWindow(Body.CreateWindow plan, Scope scope) {
        super(plan.type());
        this.scope = scope;
        window = DataWindows.of(plan.windows(), new WindowSite(scope, plan.slot(), plan.type(), this::onChange));
        batches = plan.windows().groupBy().isEmpty()
                && plan.windows().stack().size() == 1
                && plan.windows().stack().getFirst().isBatch();
        replacesDuplicates = plan.windows().stack().stream()
                .anyMatch(part -> part instanceof Window.Unique
                        || part instanceof Window.FirstUnique
                        || part instanceof Window.Rank);
    }

    public static void declare(Body.CreateWindow plan, Scope scope) {
        NamedWindow window = scope.addPart(new NamedWindow(plan, scope), plan);
        scope.partition().declare(plan.type().name(), window);
        scope.addHolding(window::contents);
    }

    void addReader(StoreReader reader) {
        readers.add(reader);
    }

    void removeReader(StoreReader reader) {
        readers.remove(reader);
    }

    @Override
    public void insert(Row row, Scope from) {
        scope.dispatcher().insertIntoWindow(() -> from.guarded(() -> enter(row)), from);
    }

    private void enter(Row row) {
        Row updated = scope.dispatcher().intercept(type.name(), row);
        if (updated != null) {
            scope.dispatcher().announceArrival(type.name(), updated);
            apply(List.of(updated), List.of());
        }
    }

    @Override
    List<Row> contents() {
        return window.contents();
    }

    /** As in Esper, a trigger that has no use for an index passes over a batch that has been released. */
    @Override
    Lookup lookup(Access access, Scope reader) {
        return batches && access.equalities().isEmpty() && access.range() == null
                ? this::contents
                : super.lookup(access, reader);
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
        readers.announce(inserted, removed);
    }

    @Override
    public void start() {
        window.start();
    }

    @Override
    public void save(StateWriter out) {
        window.save(out);
        out.write(rows.all().toList());
    }

    @Override
    public void restore(StateReader in) {
        window.restore(in);
        in.readRows().forEach(rows::add);
    }

    @Override
    public void stop() {
        window.stop();
    }
}
