package dev.weir.engine;

import dev.weir.api.EventType;
import dev.weir.api.Explanation;
import dev.weir.api.Input;
import dev.weir.api.Row;
import dev.weir.api.RowListener;
import dev.weir.engine.assembly.Assembly;
import dev.weir.engine.assembly.Generated;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.RowFactories;
import dev.weir.engine.runtime.Dispatcher;
import dev.weir.engine.runtime.EventStream;
import dev.weir.engine.runtime.Observer;
import dev.weir.engine.runtime.Partition;
import dev.weir.engine.runtime.RunningStatement;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.select.CurrentRows;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.why.Tracer;
import dev.weir.plan.Body;
import dev.weir.plan.ModulePlan;
import dev.weir.plan.Statement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link Engine}. */
final class ModuleEngine implements Engine {
    private final ModulePlan plan;
    private final EngineOptions options;
    private final Generated generated;
    private final RowFactories factories;
    private final Dispatcher dispatcher;
    private final Assembly assembly;
    private final AuditListener audit;
    private final Map<String, RunningStatement> statements = new LinkedHashMap<>();
    private Partition root;

    ModuleEngine(ModulePlan plan, EngineOptions options, long nowMs) {
        this(plan, options, new Generated(options.classes()), Diversion.NONE, nowMs);
    }

    private ModuleEngine(ModulePlan plan, EngineOptions options, Generated generated, Diversion diversion, long nowMs) {
        this.plan = plan;
        this.options = options;
        this.generated = generated;
        factories = generated.factories();
        dispatcher = new Dispatcher(plan, factories, options, nowMs);
        dispatcher.setDiversion(diversion);
        assembly = new Assembly(plan, options, generated, dispatcher);
        assembly.statements()
                .forEach(statement -> statements.put(statement.plan().name(), statement));
        audit = options.audit();
        root = assembly.newRoot();
        dispatcher.run(root::start);
        plan.statements().stream()
                .filter(Statement::isAudited)
                .forEach(statement -> trace(statement.name(), AuditListener.RECENT_EVENTS));
    }

    @Override
    public Engine sibling(ModulePlan part, long nowMs, Diversion diversion) {
        return new ModuleEngine(part, options, generated, diversion, nowMs);
    }

    @Override
    public ModulePlan plan() {
        return plan;
    }

    @Override
    public Input input(String eventType) {
        EventStream stream = dispatcher.findStream(eventType);
        if (stream == null) {
            throw unknown(
                    "event type",
                    eventType,
                    plan.eventTypes().stream().map(EventType::name).toList());
        }
        return new StreamInput(dispatcher, stream, stream.rows().newReusedRow());
    }

    private record StreamInput(Dispatcher dispatcher, EventStream stream, BaseRow row) implements Input {
        @Override
        public void send() {
            dispatcher.send(stream, row);
        }

        @Override
        public void send(Object event) {
            // A listener may be sending while the row still holds the event that it hears of.
            BaseRow target = dispatcher.isBusy() ? stream.rows().newRow() : row;
            target.fill(event);
            dispatcher.send(stream, target);
            if (target.source() != null) {
                target.setSource(null);
            }
        }
    }

    @Override
    public void addListener(String statement, RowListener listener) {
        statement(statement).addListener(listener);
    }

    @Override
    public void removeListener(String statement, RowListener listener) {
        statement(statement).removeListener(listener);
    }

    @Override
    public long nowMs() {
        return dispatcher.nowMs();
    }

    @Override
    public long nextTimerMs() {
        return dispatcher.timers().nextDueMs();
    }

    @Override
    public void advanceTo(long timeMs) {
        dispatcher.advanceTo(timeMs);
    }

    @Override
    public List<Row> query(Statement query) {
        return assembly.query(query, root);
    }

    @Override
    public void setEnabled(String statement, boolean enabled) {
        statement(statement).setEnabled(enabled);
    }

    @Override
    public void trace(String name, int recentEvents) {
        RunningStatement statement = statement(name);
        Supplier<List<Scope>> scopes = () -> root.withAllPartitions().stream()
                .flatMap(partition -> partition.scopes().stream())
                .filter(scope -> scope.statement() == statement)
                .toList();
        AuditListener listener = statement.plan().isAudited() ? audit : AuditListener.NONE;
        statement.setObserver(
                recentEvents > 0
                        ? new Tracer(statement, plan, recentEvents, scopes, dispatcher::nowMs, listener)
                        : null);
        dispatcher.setObservers(statements.values().stream()
                .map(RunningStatement::observer)
                .filter(Objects::nonNull)
                .toList());
    }

    @Override
    public List<Explanation> why(String statement) {
        return statement(statement).observer() instanceof Tracer tracer ? tracer.recent() : List.of();
    }

    @Override
    public void probe(@Nullable StatementProbe probe) {
        dispatcher.setProbe(probe);
    }

    @Override
    public List<Row> retained(String statement) {
        return scopesByStatement().getOrDefault(statement(statement), List.of()).stream()
                .flatMap(scope -> scope.retained().stream())
                .toList();
    }

    @Override
    public List<Row> currentRows(String name) {
        RunningStatement statement = statement(name);
        CurrentRows.obstacle(statement.plan()).ifPresent(why -> {
            throw new IllegalArgumentException("Statement '" + name + "' has no current rows: " + why + ".");
        });
        dispatcher.requireIdle();
        List<Scope> scopes = scopesByStatement().getOrDefault(statement, List.of());
        List<Row> rows = new ArrayList<>();
        // Reading is no step, so a trace does not hear of it.
        Observer observer = statement.observer();
        statement.setObserver(null);
        try {
            dispatcher.run(() -> scopes.forEach(scope -> rows.addAll(scope.currentRows())));
        } finally {
            statement.setObserver(observer);
        }
        return rows;
    }

    @Override
    public List<StatementStatus> status() {
        Map<RunningStatement, List<Scope>> scopes = scopesByStatement();
        return statements.values().stream()
                .map(statement -> {
                    StateWriter size = StateWriter.forMeasuring();
                    if (!(statement.plan().body() instanceof Body.CreateContext)) {
                        scopes.getOrDefault(statement, List.of())
                                .forEach(scope -> scope.parts()
                                        .forEach(part -> part.state().save(size)));
                    }
                    return statement.status(size.rowsHeld(), size.bytesHeld());
                })
                .toList();
    }

    @Override
    public byte[] save() {
        return save(StateWriter.forSnapshot()).toSnapshot();
    }

    @Override
    public Supplier<byte[]> saveLater() {
        return save(StateWriter.forLaterSnapshot())::toSnapshot;
    }

    private StateWriter save(StateWriter out) {
        dispatcher.requireIdle();
        out.writeLong(dispatcher.nowMs());
        out.writeLong(dispatcher.nextSequence());
        assembly.persistence().saveModule(root, out);
        return out;
    }

    @Override
    public RestoreReport restore(byte[] snapshot) {
        dispatcher.requireIdle();
        StateReader in = StateReader.open(snapshot, factories);
        root.stop();
        dispatcher.resume(in.readLong(), in.readLong());
        root = assembly.newRoot();
        List<RestoreReport> report = new ArrayList<>(1);
        dispatcher.run(() -> report.add(assembly.persistence().restoreModule(root, in)));
        return report.getFirst();
    }

    @Override
    public List<String> fill(byte[] snapshot) {
        Set<String> chosen = assembly.persistence().fillable();
        if (!chosen.isEmpty()) {
            StateReader own = StateReader.open(save(), factories);
            StateReader twin = StateReader.open(snapshot, factories);
            root.stop();
            dispatcher.resume(Math.max(own.readLong(), twin.readLong()), Math.max(own.readLong(), twin.readLong()));
            root = assembly.newRoot();
            dispatcher.run(() -> assembly.persistence().restoreMixed(root, own, twin, chosen));
        }
        return List.copyOf(chosen);
    }

    private Map<RunningStatement, List<Scope>> scopesByStatement() {
        return root.withAllPartitions().stream()
                .flatMap(partition -> partition.scopes().stream())
                .collect(Collectors.groupingBy(Scope::statement));
    }

    private RunningStatement statement(String name) {
        RunningStatement statement = statements.get(name);
        if (statement == null) {
            throw unknown("statement", name, statements.keySet());
        }
        return statement;
    }

    private static IllegalArgumentException unknown(String kind, String name, Collection<String> known) {
        String some = known.stream().limit(10).collect(Collectors.joining(", "));
        return new IllegalArgumentException("There is no " + kind + " named '" + name + "'. The module has "
                + (known.isEmpty() ? "none" : some) + (known.size() > 10 ? " and more." : "."));
    }
}
