package dev.weir.engine.filter;

import dev.weir.api.Row;
import dev.weir.engine.StatementProbe;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.runtime.Scope;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The subscriptions that one event matches. All filters are tested before any statement runs. */
public final class Matches {
    private static final int USUAL_SIZE = 8;
    private static final Comparator<Subscription> SUBQUERIES_LAST = Comparator.comparingLong(Subscription::order)
            .thenComparing(Subscription::isForSubquery)
            .thenComparing(Subscription.ORDER);

    private Subscription[] found = new Subscription[USUAL_SIZE];
    private int size;
    private @Nullable StatementProbe probe;

    /** Only keeps the JIT from dropping a node's early loads. */
    int fetched;

    public void setProbe(@Nullable StatementProbe newProbe) {
        probe = newProbe;
    }

    void offer(Subscription subscription, Row event) {
        if (subscription.acceptsAll() || accepts(subscription, event)) {
            if (size == found.length) {
                found = Arrays.copyOf(found, size * 2);
            }
            found[size++] = subscription;
        }
    }

    private boolean accepts(Subscription subscription, Row event) {
        StatementProbe timing = probe;
        if (timing == null) {
            return subscription.accepts(event);
        }
        timing.enter(subscription.statementName());
        boolean accepts = subscription.accepts(event);
        timing.exit(subscription.statementName());
        return accepts;
    }

    boolean isProbed() {
        return probe != null;
    }

    /** Hands the event to each subscription in order, and empties this for the next. */
    public void deliver(BaseRow event) {
        int count = size;
        size = 0;
        boolean selfContained = count == 0 || probe == null && found[0].isSelfContained();
        for (int i = 1; i < count && selfContained; i++) {
            selfContained = found[i].isSelfContained() && found[i - 1].precedes(found[i]);
        }
        if (selfContained) {
            for (int i = 0; i < count; i++) {
                found[i].take(event);
            }
        } else {
            if (count > 2 || count == 2 && !found[0].precedes(found[1])) {
                Arrays.sort(found, 0, count, Subscription.ORDER);
            }
            deliverByStatement(event, Map.of(), count);
        }
    }

    /** For an event of a subtype: a subscription to a supertype gets the view of that name, after those to its own type. */
    public void deliver(BaseRow event, Map<String, BaseRow> views) {
        int count = size;
        size = 0;
        if (count > 1) {
            Arrays.sort(
                    found,
                    0,
                    count,
                    Comparator.comparingLong(Subscription::order)
                            .thenComparing(match -> views.containsKey(match.eventType()))
                            .thenComparing(Subscription.ORDER));
        }
        deliverByStatement(event, views, count);
    }

    /** Delivers only to the chosen subscriptions, in their usual order; false if there are none. */
    public boolean deliverOnlyTo(BaseRow event, Map<String, BaseRow> views, Predicate<Subscription> chosen) {
        keepOnly(chosen);
        boolean any = size > 0;
        deliver(event, views);
        return any;
    }

    /**
     * Delivers only to the statement copies that the event itself has started. As in Esper, it then reaches each
     * statement before its subqueries.
     */
    public void deliverToNewScopes(BaseRow event, Map<String, BaseRow> views, long firstScope) {
        keepOnly(match -> match.scope().sequence() >= firstScope);
        int count = size;
        size = 0;
        Arrays.sort(found, 0, count, SUBQUERIES_LAST);
        deliverByStatement(event, views, count);
    }

    private void keepOnly(Predicate<Subscription> chosen) {
        int count = size;
        size = 0;
        for (int i = 0; i < count; i++) {
            if (chosen.test(found[i])) {
                found[size++] = found[i];
            }
        }
    }

    private void deliverByStatement(BaseRow event, Map<String, BaseRow> views, int count) {
        BaseRow row = event;
        boolean taken = false;
        StatementProbe timing = probe;
        for (int i = 0; i < count; i++) {
            Subscription subscription = found[i];
            Scope scope = subscription.scope();
            if (timing != null && (i == 0 || found[i - 1].scope() != scope)) {
                timing.enter(subscription.statementName());
            }
            if (subscription.keepsRows()) {
                row = row.retain();
            }
            taken |= subscription.take(views.isEmpty() ? row : views.getOrDefault(subscription.eventType(), row));
            if (i + 1 == count || found[i + 1].scope() != scope) {
                scope.finishStep();
                if (timing != null) {
                    timing.exit(subscription.statementName());
                }
                if (taken && scope.dropsEvents()) {
                    break;
                }
                taken = false;
            }
        }
        Arrays.fill(found, 0, count, null);
    }
}
