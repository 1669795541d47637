package dev.weir.engine.assembly;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.engine.EngineOptions;
import dev.weir.engine.RuleException;
import dev.weir.engine.StatementFailure;
import dev.weir.engine.codegen.Compiler;
import dev.weir.engine.codegen.ShapeLoader;
import dev.weir.engine.context.Controller;
import dev.weir.engine.context.Host;
import dev.weir.engine.fused.Kernels;
import dev.weir.engine.rows.RowFactories;
import dev.weir.engine.runtime.Dispatcher;
import dev.weir.engine.runtime.Fingerprints;
import dev.weir.engine.runtime.Partition;
import dev.weir.engine.runtime.Placement;
import dev.weir.engine.runtime.RunningStatement;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.runtime.Switchboard;
import dev.weir.engine.select.SelectRunner;
import dev.weir.engine.select.SubqueryRunner;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.store.Entrance;
import dev.weir.engine.store.NamedWindow;
import dev.weir.engine.store.RowStore;
import dev.weir.engine.store.Table;
import dev.weir.engine.store.VariableCell;
import dev.weir.plan.Body;
import dev.weir.plan.Fusion;
import dev.weir.plan.ModulePlan;
import dev.weir.plan.Nodes;
import dev.weir.plan.Source;
import dev.weir.plan.Statement;
import dev.weir.plan.Subquery;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Turns a module's statements into operators: once outside all contexts, and again for each context partition. */
public final class Assembly implements Host {
    private final ModulePlan plan;
    private final EngineOptions options;
    private final RowFactories factories;
    private final Dispatcher dispatcher;
    private final ShapeLoader shapes;
    private final Kernels kernels;
    private final List<RunningStatement> statements = new ArrayList<>();
    private final Map<String, List<RunningStatement>> byContext = new HashMap<>();
    private final Persistence persistence;

    public Assembly(ModulePlan plan, EngineOptions options, Generated generated, Dispatcher dispatcher) {
        this.plan = plan;
        this.options = options;
        this.dispatcher = dispatcher;
        factories = generated.factories();
        shapes = generated.shapes();
        kernels = generated.kernels();
        // A context must start and end partitions before their statements see the event, whatever their priority.
        List<Integer> order = IntStream.range(0, plan.statements().size())
                .boxed()
                .sorted(Comparator.comparingLong(index -> {
                    Statement statement = plan.statements().get(index);
                    return statement.body() instanceof Body.CreateContext
                            ? Long.MIN_VALUE
                            : -(long) statement.priority();
                }))
                .toList();
        Switchboard board = new Switchboard(order.size());
        int[] ranks = new int[order.size()];
        IntStream.range(0, ranks.length).forEach(rank -> ranks[order.get(rank)] = rank);
        for (int index = 0; index < ranks.length; index++) {
            Statement statement = plan.statements().get(index);
            statements.add(
                    new RunningStatement(statement, ranks[index], board, newCompiler(shapes), dispatcher::report));
            byContext
                    .computeIfAbsent(Objects.requireNonNullElse(statement.context(), ""), name -> new ArrayList<>())
                    .add(statements.getLast());
        }
        Predicate<Statement> hasOutput = plan.hasOutput();
        statements.stream().filter(each -> !hasOutput.test(each.plan())).forEach(RunningStatement::refuseListeners);
        persistence = new Persistence(statements);
    }

    /** In module order. */
    public List<RunningStatement> statements() {
        return statements;
    }

    public Persistence persistence() {
        return persistence;
    }

    /** The statements outside all contexts, not yet started. */
    public Partition newRoot() {
        Partition root = new Partition(dispatcher, new Fingerprints(plan));
        populate("", root);
        // A context's statements may use anything that the module declares, so contexts start last.
        root.scopes()
                .sort(Comparator.comparing(scope -> scope.statement().plan().body() instanceof Body.CreateContext));
        return root;
    }

    @Override
    public void populate(String context, Partition partition) {
        for (RunningStatement statement : byContext.getOrDefault(context, List.of())) {
            Scope scope = partition.newScope(statement);
            try {
                assemble(statement.plan(), scope);
            } catch (RuleException e) {
                throw new StatementFailure(statement.plan(), null, false, e);
            }
        }
    }

    @Override
    public boolean reads(String context, EventType type) {
        return byContext.getOrDefault(context, List.of()).stream()
                .anyMatch(statement -> Nodes.contains(
                        statement.plan(),
                        node -> node instanceof Source.Events events
                                && events.type().equals(type)));
    }

    private void assemble(Statement statement, Scope scope) {
        SubqueryRunner.addAll(scope, subquery -> isFused(subquery, scope) ? kernels.subquery(subquery, scope) : null);
        switch (statement.body()) {
            case Body.Declaration declaration -> {
                /* The analyzer has done all there is to do. */
            }
            case Body.Select select
            when options.rewrites()
                    && scope.compiler().once("fused", select, () -> Fusion.applies(statement, plan.supertypes())) ->
                kernels.assemble(select, scope);
            case Body.Select select -> new SelectRunner(select, scope);
            case Body.On on -> OnStatements.assemble(Objects.requireNonNull(on.trigger()), on.action(), scope);
            case Body.CreateWindow window -> NamedWindow.declare(window, scope);
            case Body.CreateTable table -> Table.declare(table, scope);
            case Body.CreateUniqueIndex index -> RowStore.addUniqueIndex(index, scope);
            case Body.CreateVariable variable -> VariableCell.declare(variable, scope);
            case Body.CreateContext context -> declare(context, scope);
            case Body.UpdateStream update -> scope.addPart(new StreamUpdate(update, scope), "update");
        }
    }

    private void declare(Body.CreateContext context, Scope scope) {
        Placement placement = Controller.declare(context, scope, this);
        for (RunningStatement inside : byContext.getOrDefault(context.name(), List.of())) {
            if (inside.plan().body() instanceof Body.CreateWindow window) {
                Entrance.declare(window.type(), scope.partition(), placement);
            }
        }
    }

    private boolean isFused(Subquery subquery, Scope scope) {
        int contextLevels = scope.partition().properties().size();
        return options.rewrites()
                && scope.compiler().once("fused", subquery, () -> Fusion.applies(subquery, contextLevels));
    }

    /** Runs an on-demand query. Its classes have a loader of their own, so that queries leave nothing behind. */
    public List<Row> query(Statement query, Partition root) {
        List<StatementFailure> failures = new ArrayList<>();
        RunningStatement statement = new RunningStatement(
                query, 0, new Switchboard(1), newCompiler(new ShapeLoader(options.classes())), failures::add);
        List<Row> rows = new ArrayList<>();
        statement.addListener(row -> rows.add(row.retain()));

        String context = query.context();
        dispatcher.run(() -> {
            for (Partition partition : context == null ? List.of(root) : List.copyOf(root.partitionsOf(context))) {
                Scope scope = new Scope(statement, partition);
                scope.guarded(() -> answer(query, scope));
                scope.stop();
            }
        });
        if (!failures.isEmpty()) {
            throw failures.getFirst();
        }
        return rows;
    }

    private static void answer(Statement query, Scope scope) {
        SubqueryRunner.addAll(scope);
        Runnable action = query.body() instanceof Body.On on
                ? OnStatements.action(on.action(), null, scope)
                : new SelectRunner((Body.Select) query.body(), scope)::emitSnapshot;
        scope.start();
        action.run();
    }

    private Compiler newCompiler(ShapeLoader loader) {
        return new Compiler(factories, loader, options.zone());
    }

    @Override
    public void save(Partition partition, StateWriter out) {
        persistence.save(partition, out);
    }

    @Override
    public void restore(Partition partition, StateReader in) {
        persistence.restore(partition, in);
    }
}
