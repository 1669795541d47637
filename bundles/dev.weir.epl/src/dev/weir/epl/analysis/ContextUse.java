package dev.weir.epl.analysis;

import dev.weir.api.EventType;
import dev.weir.epl.EplCode;
import dev.weir.epl.Range;
import dev.weir.epl.Spelling;
import dev.weir.epl.ast.CreateContext;
import dev.weir.epl.ast.SelectQuery;
import dev.weir.epl.ast.StatementSyntax;
import dev.weir.epl.syntax.Nodes;
import dev.weir.plan.Context;
import dev.weir.plan.Expr;
import dev.weir.plan.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/** What a statement in a context can name, and what it may touch. */
final class ContextUse {
    private ContextUse() {}

    static void enter(StatementSyntax node, StatementState state) {
        String name = node.getContext();
        if (!(state.find(name) instanceof Declared.Partitions context)) {
            state.declarations().passOverIfFailed(name);
            throw Rejection.unknown(
                    Nodes.range(node, "context"),
                    EplCode.UNKNOWN_CONTEXT,
                    "There is no context '" + name + "'.",
                    name,
                    state.declarations().names(Declared.Partitions.class),
                    "Declare it with 'create context' before this statement.");
        }
        if (node.getBody() instanceof CreateContext) {
            throw Rejection.of(
                    Nodes.range(node, "context"),
                    EplCode.WRONG_CONTEXT,
                    "A context cannot be created inside another. Nest them: create context A context B …, context C ….");
        }
        state.use(node, "context", context.symbol());
        state.enter(context);
    }

    /** {@code context}; for a nested one, it has a property for each level. */
    static List<Binding> bindings(Declared.@Nullable Partitions context) {
        if (context == null) {
            return List.of();
        }
        List<Context> levels = context.levels();
        List<Binding> bindings = new ArrayList<>();
        Map<String, Expr> nested = new LinkedHashMap<>();
        nested.put("name", Terms.text(context.symbol().name()));
        nested.put("id", partitionId(context));
        for (int i = 0; i < levels.size(); i++) {
            EventType type = levels.get(i).properties();
            Expr own = new Expr.Slot(i, type);

            if (context.levelNames().isEmpty()) {
                bindings.add(Binding.local("context", own));
            } else {
                nested.put(context.levelNames().get(i), own);
            }
            if (levels.get(i) instanceof Context.Keyed) {
                type.properties().stream()
                        .filter(property -> property.type() instanceof EventType
                                && !property.name().matches("key\\d+"))
                        .forEach(tag ->
                                bindings.add(Binding.local(tag.name(), Terms.field(own, type.column(tag.name())))));
            }
        }
        if (!context.levelNames().isEmpty()) {
            bindings.add(Binding.local("context", Terms.row("context", nested)));
        }
        return bindings;
    }

    /** That of the innermost level. */
    static Expr partitionId(Declared.Partitions context) {
        EventType type = context.levels().getLast().properties();
        return Terms.field(new Expr.Slot(context.levels().size() - 1, type), type.column("id"));
    }

    /** A variable or table of a context exists once for each partition, so only that context's statements know which. */
    static void checkVisible(Declared declared, Range range, StatementState state) {
        boolean consumer = declared instanceof Declared.NamedWindow && state.contextName() == null;
        if (declared.context() != null && !consumer && !(state.onDemand() && declared instanceof Declared.Rows)) {
            checkSame(declared, range, state);
        }
    }

    static void checkInsert(Declared.Rows target, Range range, StatementState state) {
        if (target instanceof Declared.Table && target.context() != null) {
            checkSame(target, range, state);
        }
    }

    static void checkSame(Declared declared, Range range, StatementState state) {
        String own = declared.context();
        if (!Objects.equals(own, state.contextName())
                && !(state.onDemand() && state.contextName() == null)
                && (own != null || declared instanceof Declared.NamedWindow)) {
            throw Rejection.of(
                    range,
                    EplCode.WRONG_CONTEXT,
                    "'" + declared.symbol().name() + "' "
                            + (own == null
                                    ? "has no context, and this statement has one. Create it in the context, or take the statement out."
                                    : "belongs to the context '" + own + "'. Put 'context " + own
                                            + "' before this statement."));
        }
    }

    /** A statement that reads no partitioned stream could never be given an event. */
    static void checkPartitioned(List<Source> sources, EObject node, StatementState state) {
        Declared.Partitions context = state.context();
        List<EventType> read = typesRead(sources);
        if (context == null || read.isEmpty() || sources.stream().anyMatch(Source.Store.class::isInstance)) {
            return;
        }
        for (Context level : context.levels()) {
            List<String> partitioned = partitioned(level);

            if (!partitioned.isEmpty()
                    && read.stream()
                            .noneMatch(type -> state.find(type.name()) instanceof Declared.NamedWindow
                                    || partitioned.stream()
                                            .anyMatch(
                                                    name -> state.declarations().isA(type, name)))) {
                throw Rejection.of(
                        node instanceof SelectQuery ? Nodes.range(node, "from") : Nodes.range(node),
                        EplCode.WRONG_CONTEXT,
                        "The context '" + context.symbol().name() + "' partitions " + Spelling.list(partitioned, "and")
                                + ", which this statement does not read. " + wayOut(read.getFirst(), state));
            }
        }
    }

    private static String wayOut(EventType read, StatementState state) {
        return state.declarations().isDerived(read.name())
                ? "Give the inner 'select' a stream of its own with 'insert into', and add that to the context."
                : "Add " + read.name() + " to the context.";
    }

    private static List<String> partitioned(Context level) {
        return switch (level) {
            case Context.Keyed keyed ->
                keyed.streams().stream()
                        .map(stream -> stream.events().type().name())
                        .toList();
            case Context.Hashed hashed ->
                hashed.streams().stream()
                        .map(stream -> stream.events().type().name())
                        .toList();
            case Context.Categories categories ->
                List.of(categories.events().type().name());
            case Context.Spans spans -> List.of();
        };
    }

    private static List<EventType> typesRead(List<Source> sources) {
        return dev.weir.plan.Nodes.find(sources, Source.Events.class).stream()
                .map(Source.Events::type)
                .toList();
    }
}
