package dev.weir.engine.filter;

import dev.weir.engine.eval.Condition;
import dev.weir.engine.runtime.EventStream;
import dev.weir.engine.runtime.Scope;
import dev.weir.plan.Access;
import dev.weir.plan.Exprs;
import dev.weir.plan.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A filter split into what its stream's index can look up and the rest. Shared by all its subscriptions. */
final class Filter {
    private final Source.Events events;
    private final FilterNode index;
    private final List<EventStream> supertypes;
    private final Access access;
    private final List<Dimension> dimensions;
    private final Condition rest;
    private final boolean stable;

    Filter(Source.Events events, Scope scope) {
        this.events = events;
        index = scope.dispatcher().stream(events.type()).index();
        supertypes = scope.dispatcher().stream(events.type()).supertypes();
        access = Access.forFilter(
                events, scope.dispatcher().rewrites() ? scope.statement().plan().keysInWhere(events) : List.of());
        dimensions = access.equalities().stream()
                .<Dimension>map(equality -> new Dimension.OfProperty(equality.path()))
                .toList();
        rest = scope.compiler().condition(Exprs.allOf(access.rest()));
        stable = access.rest().stream().allMatch(Exprs::isStable);
    }

    Source.Events events() {
        return events;
    }

    int slot() {
        return events.slot();
    }

    String eventType() {
        return events.type().name();
    }

    boolean isEmpty() {
        return events.filter() == null;
    }

    boolean isStable() {
        return stable;
    }

    Condition rest() {
        return rest;
    }

    /** Puts a subscription into the index, under the values that the filter's expressions have now. */
    void file(Subscription subscription, Scope scope) {
        List<Set<Object>> keys = new ArrayList<>(dimensions.size());
        for (Access.Equality equality : access.equalities()) {
            Set<Object> values = valuesOf(equality, scope);
            if (values.isEmpty()) {
                return;
            }
            keys.add(values);
        }
        Interval interval = access.range() == null ? null : Interval.of(access.range(), scope);
        if (interval != null && interval.isEmpty()) {
            return;
        }
        FilterNode node = index;
        for (Restriction restriction : scope.partition().restrictions()) {
            Dimension dimension =
                    scope.partition().isEndedBy(scope) ? restriction.unfiltered() : restriction.dimension();
            if (restriction.eventType().equals(events.type().name())) {
                node = node.branchBy(dimension).child(restriction.key());
            }
            for (EventStream supertype : supertypes) {
                if (restriction.eventType().equals(supertype.rows().type().name())) {
                    node = node.branchBy(new Dimension.OfSupertype(dimension, supertype.rows()))
                            .child(restriction.key());
                }
            }
        }
        Dimension unclaimed = subscription.onlyUnclaimedKeysOf();
        file(subscription, unclaimed == null ? node : node.branchBy(unclaimed).otherwise(), keys, 0, interval);
    }

    private void file(
            Subscription subscription,
            FilterNode node,
            List<Set<Object>> keys,
            int depth,
            @Nullable Interval interval) {
        if (depth < keys.size()) {
            keys.get(depth)
                    .forEach(key -> file(
                            subscription, node.branchBy(dimensions.get(depth)).child(key), keys, depth + 1, interval));
        } else {
            subscription.removals.add(interval == null ? node.add(subscription) : node.add(subscription, interval));
        }
    }

    private static Set<Object> valuesOf(Access.Equality equality, Scope scope) {
        if (equality.values().size() == 1) {
            Object only = scope.evaluate(equality.values().getFirst());
            return only == null ? Set.of() : Set.of(only);
        }
        return equality.values().stream()
                .map(scope::evaluate)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
    }
}
