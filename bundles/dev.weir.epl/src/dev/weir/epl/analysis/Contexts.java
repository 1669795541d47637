package dev.weir.epl.analysis;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.epl.EplCode;
import dev.weir.epl.Symbol;
import dev.weir.epl.ast.CategoryContext;
import dev.weir.epl.ast.ContextCondition;
import dev.weir.epl.ast.ContextEvent;
import dev.weir.epl.ast.ContextKeys;
import dev.weir.epl.ast.ContextSpec;
import dev.weir.epl.ast.CreateContext;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.HashedContext;
import dev.weir.epl.ast.KeyedContext;
import dev.weir.epl.ast.Name;
import dev.weir.epl.ast.NestedContext;
import dev.weir.epl.ast.TemporalContext;
import dev.weir.epl.catalog.Catalog;
import dev.weir.epl.syntax.Nodes;
import dev.weir.epl.types.Conversions;
import dev.weir.plan.Body;
import dev.weir.plan.Builtin;
import dev.weir.plan.Context;
import dev.weir.plan.Expr;
import dev.weir.plan.Source;
import dev.weir.plan.library.Hashes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** {@code create context}. Each level is analyzed by an instance of its own. */
final class Contexts {
    private final StatementState state;
    private final Scope outer;
    private final int level;
    private final ContextProperties properties;

    private Contexts(Scope outer, int level, String typeName) {
        this.state = outer.state();
        this.outer = outer;
        this.level = level;
        this.properties = new ContextProperties(typeName, state);
    }

    static Body create(CreateContext node, Scope root) {
        StatementState state = root.state();
        List<ContextSpec> specs = node.getSpec() != null
                ? List.of(node.getSpec())
                : node.getNested().stream().map(NestedContext::getSpec).toList();
        List<String> names =
                node.getNested().stream().map(NestedContext::getName).toList();
        specs.forEach(spec -> state.newSlot());
        Symbol symbol = state.declare(node, Symbol.Kind.CONTEXT, node.getName(), null);
        List<Context> levels = new ArrayList<>();
        for (ContextSpec spec : specs) {
            if (!names.isEmpty() && names.indexOf(names.get(levels.size())) < levels.size()) {
                throw Rejection.ofName(
                        spec.eContainer(),
                        EplCode.DUPLICATE_NAME,
                        "Two levels are named '" + names.get(levels.size()) + "'. Rename one.");
            }
            Scope scope = root.with(
                            levels.isEmpty()
                                    ? List.of()
                                    : ContextUse.bindings(new Declared.Partitions(symbol, levels, names)))
                    .in("a context's declaration");
            levels.add(new Contexts(scope, levels.size(), names.isEmpty() ? "context" : names.get(levels.size()))
                    .of(spec));
        }
        state.declarations()
                .add(new Declared.Partitions(symbol, List.copyOf(levels), names), Nodes.range(node, "name"));
        return new Body.CreateContext(node.getName(), List.copyOf(levels));
    }

    private Context of(ContextSpec spec) {
        return switch (spec) {
            case KeyedContext keyed -> keyed(keyed);
            case HashedContext hashed ->
                new Context.Hashed(
                        properties.type(),
                        partitionings(hashed.getItems(), this::hash),
                        Expressions.constant(1, hashed.getGranularity(), outer),
                        hashed.isPreallocate());
            case CategoryContext categories -> categories(categories);
            default -> spans((TemporalContext) spec);
        };
    }

    private Context keyed(KeyedContext node) {
        List<Context.Partitioning> streams = partitionings(
                node.getItems(),
                (item, scope) ->
                        item.getKeys().stream().map(key -> key(key, scope)).toList());
        List<Type> keys = streams.getFirst().keys().stream().map(Expr::type).toList();
        for (int i = 0; i < keys.size(); i++) {
            properties.add("key" + (i + 1), keys.get(i));
        }
        for (int i = 0; i < streams.size(); i++) {
            if (!streams.get(i).keys().stream().map(Expr::type).toList().equals(keys)) {
                throw Rejection.of(
                        node.getItems().get(i),
                        EplCode.TYPE_MISMATCH,
                        "Every stream's keys must have the types of the first: "
                                + keys.stream().map(Type::toString).collect(Collectors.joining(", "))
                                + ". Choose matching properties.");
            }
            properties.addTags(node.getItems().get(i).getSource());
        }
        List<Context.Upon> starts = new ArrayList<>();
        for (ContextEvent start : node.getStarts()) {
            Context.Upon upon = ContextConditions.event(start, outer);
            if (streams.stream()
                    .noneMatch(stream ->
                            stream.events().type().equals(upon.source().type()))) {
                throw Rejection.of(
                        start,
                        EplCode.WRONG_CONTEXT,
                        "This event has no key to start a partition with. Add its type to 'partition by'.");
            }
            starts.add(upon);
            properties.addTags(start);
        }
        Context.Condition end = end(node.getEnd());
        return new Context.Keyed(properties.type(), streams, List.copyOf(starts), end);
    }

    private static Expr key(Expression node, Scope scope) {
        Expr key = Expressions.of(node, scope);
        if (!Terms.readsSlot(key)) {
            throw Rejection.of(
                    node, EplCode.INVALID_DECLARATION, "A partition's key comes from the event. Name a property.");
        }
        return key;
    }

    private List<Context.Partitioning> partitionings(
            List<ContextKeys> items, BiFunction<ContextKeys, Scope, List<Expr>> keys) {
        List<Context.Partitioning> streams = new ArrayList<>();
        for (ContextKeys item : items) {
            Source.Events events = Sources.events(item.getSource().getFilter(), null, state.newSlot(), outer);
            if (state.find(events.type().name()) instanceof Declared.NamedWindow) {
                throw Rejection.of(
                        item.getSource(),
                        EplCode.INVALID_DECLARATION,
                        "A context partitions streams, not named windows. Name the stream that fills it.");
            }
            if (streams.stream().anyMatch(earlier -> earlier.events().type().equals(events.type()))) {
                throw Rejection.of(
                        item.getSource(),
                        EplCode.DUPLICATE_NAME,
                        "'" + events.type().name() + "' is listed twice. Put all its keys before one 'from'.");
            }
            streams.add(new Context.Partitioning(
                    events,
                    keys.apply(item, with(events, null)),
                    item.getSource().getName()));
        }
        return List.copyOf(streams);
    }

    private List<Expr> hash(ContextKeys item, Scope scope) {
        Expression node = item.getKeys().getLast();
        if (item.getKeys().size() > 1
                || !(node instanceof Name function)
                || !function.getName().matches("(?i)consistent_hash_crc32|hash_code")) {
            throw Rejection.of(
                    node,
                    EplCode.INVALID_DECLARATION,
                    "'coalesce by' takes one hash. Write consistent_hash_crc32(key) or hash_code(key).");
        }
        List<Expr> values = Expressions.all(
                Call.of(function, scope).takes(1, Integer.MAX_VALUE).values(), scope);
        boolean plain = function.getName().equalsIgnoreCase("hash_code");
        return List.of(Terms.callStatic(
                Hashes.class,
                plain ? "ofValues" : "checksum",
                plain ? Scalar.INT : Scalar.LONG,
                new Expr.Call(
                        Builtin.ARRAY, Conversions.convertAll(values, Scalar.OBJECT), new ArrayType(Scalar.OBJECT))));
    }

    private Context categories(CategoryContext node) {
        properties.add("label", Scalar.STRING);
        Source.Events events = Sources.events(node.getSource(), null, state.newSlot(), outer);
        if (events.filter() != null) {
            state.warn(Rejection.of(
                    node.getSource().getArguments(),
                    EplCode.NO_EFFECT,
                    "As in Esper, a context of categories ignores this filter. Add it to each group's condition."));
        }
        return new Context.Categories(
                properties.type(),
                events,
                node.getCategories().stream()
                        .map(category -> new Context.Category(
                                category.getName(), Expressions.condition(category.getCondition(), with(events, null))))
                        .toList());
    }

    private Context spans(TemporalContext node) {
        if (node.getNow() != null && !node.getNow().equalsIgnoreCase("now")) {
            throw Rejection.of(
                            Nodes.range(node, "now"),
                            EplCode.SYNTAX,
                            "Unexpected '" + node.getNow() + "'. Did you mean 'now'?")
                    .replacedBy("now");
        }
        if (node.isOverlapping() && node.getStart() == null) {
            throw Rejection.of(
                    Nodes.range(node, "now"),
                    EplCode.INVALID_DECLARATION,
                    "'initiated by @now' alone starts only one partition. Add 'and' and a condition, or write 'start @now'.");
        }
        properties.add("startTime", Scalar.LONG);
        properties.add("endTime", Scalar.LONG);
        Context.Condition start = ContextConditions.of(node.getStart(), outer);
        properties.addTags(node.getStart());
        List<Expr> distinct = List.of();
        if (node.getDistinct() != null) {
            if (!(start instanceof Context.Upon upon) || !(upon.source() instanceof Source.Events events)) {
                throw Rejection.of(
                        node.getDistinct(),
                        EplCode.INVALID_DECLARATION,
                        "'distinct' needs an event to start the partition. Name one after it.");
            }
            Scope scope = with(events, Sources.alias(node.getStart(), upon.tag(), events.type(), state));
            distinct = Expressions.all(
                    Call.of(node, "distinct", node.getDistinct(), scope, Catalog.Kind.FUNCTION)
                            .takes(1, Integer.MAX_VALUE)
                            .values(),
                    scope);
        }
        Context.Condition end = end(node.getEnd());
        return new Context.Spans(properties.type(), node.isOverlapping(), node.getNow() != null, start, end, distinct);
    }

    /** It reads the starting tags from the level's properties, whose type its own tags complete. */
    private Context.Condition end(@Nullable ContextCondition node) {
        List<String> earlier = properties.tags();
        properties.addTags(node);
        EventType type = properties.type();
        Expr.Slot own = new Expr.Slot(level, type);
        List<Binding> tags = new ArrayList<>(earlier.stream()
                .map(name ->
                        Binding.local(state.property(type, type.column(name)), Terms.field(own, type.column(name))))
                .toList());
        if (level == 0) {
            tags.add(Binding.local("context", own));
        }
        return ContextConditions.of(node, outer.with(tags));
    }

    private Scope with(Source.Events events, @Nullable Symbol alias) {
        return outer.with(Binding.event(alias, new Expr.Slot(events.slot(), events.type())));
    }
}
