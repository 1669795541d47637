package dev.weir.epl.analysis;

import dev.weir.api.EventType;
import dev.weir.epl.ast.Name;
import dev.weir.epl.ast.SelectQuery;
import dev.weir.epl.ast.StatementSyntax;
import dev.weir.plan.AggregateCall;
import dev.weir.plan.Context;
import dev.weir.plan.Expr;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.jspecify.annotations.Nullable;

/**
 * Beside aggregates, a property that the context partitions by stands for the partition's key. So {@code select symbol,
 * count(*)} gives one row for each change, as if it were grouped, and not one for each event.
 *
 * @param keys the context's value for each such property of the query's streams
 */
record PartitionKeys(Aggregator inner, Map<Expr, Expr> keys) implements Aggregator {
    /** The aggregator itself, unless the query aggregates in a keyed context. */
    static Aggregator around(Aggregator aggregator, SelectQuery query, Scope scope) {
        Declared.Partitions context = scope.state().context();
        if (context == null
                || context.levels().size() > 1
                || !(context.levels().getFirst() instanceof Context.Keyed keyed)
                || !(query.eContainer() instanceof StatementSyntax)
                || query.getIntoTable() != null
                || !hasAggregates(query, scope)) {
            return aggregator;
        }
        Expr properties = new Expr.Slot(0, keyed.properties());
        Map<Expr, Expr> keys = new HashMap<>();
        for (Binding stream : scope.streams()) {
            for (Context.Partitioning partitioning : keyed.streams()) {
                boolean partitioned = scope.state()
                        .declarations()
                        .isA(
                                (EventType) stream.value().type(),
                                partitioning.events().type().name());
                for (int i = 0; partitioned && i < partitioning.keys().size(); i++) {
                    Expr own = sameProperty(partitioning.keys().get(i), stream.value());
                    if (own != null) {
                        keys.put(own, Terms.field(properties, keyed.properties().column("key" + (i + 1))));
                    }
                }
            }
        }
        return new PartitionKeys(aggregator, keys);
    }

    private static boolean hasAggregates(SelectQuery query, Scope scope) {
        return EcoreUtil2.getAllContentsOfType(query, Name.class).stream()
                .anyMatch(name -> name.getArguments() != null
                        && EcoreUtil2.getContainerOfType(name, SelectQuery.class) == query
                        && AggregateCalls.exists(name.getName(), name, scope));
    }

    /** The key's path of properties, starting from another event; null if the key is not a path. */
    private static @Nullable Expr sameProperty(Expr key, Expr event) {
        if (!(key instanceof Expr.Field field)) {
            return key instanceof Expr.Slot ? event : null;
        }
        Expr owner = sameProperty(field.event(), event);
        String name = field.property().name();
        return owner == null ? null : Terms.field(owner, ((EventType) owner.type()).column(name));
    }

    @Override
    public Expr add(AggregateCall call, EObject written) {
        return inner.add(call, written);
    }

    @Override
    public Expr addLocal(AggregateCall call, List<Expr> localKeys, EObject written) {
        return inner.addLocal(call, localKeys, written);
    }

    @Override
    public Expr masked(Expr value) {
        return value instanceof Expr.Field ? keys.getOrDefault(value, value) : value;
    }
}
