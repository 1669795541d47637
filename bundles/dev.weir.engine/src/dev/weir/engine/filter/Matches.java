package dev.weir.engine.filter;

import dev.weir.api.Row;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.runtime.Scope;
import java.util.Arrays;
import java.util.Comparator;

/** The subscriptions that one event matches. All filters are tested before any statement runs. */
public final class Matches {
    private Subscription[] found = new Subscription[8];
    private int size;
    private boolean inOrder = true;
    private boolean keepsRows;

    void offer(Subscription subscription, Row event) {
        if (!subscription.accepts(event)) {
            return;
        }
        if (size == found.length) {
            found = Arrays.copyOf(found, size * 2);
        }
        if (size > 0 && found[size - 1].compareTo(subscription) > 0) {
            inOrder = false;
        }
        keepsRows |= subscription.keepsRows();
        found[size++] = subscription;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    /**
     * Hands the event to each subscription in order, and empties this for the next.
     *
     * @param firstScope only statement copies with at least this sequence number get it
     */
    public void deliver(BaseRow event, long firstScope) {
        int count = size;
        if (!inOrder) {
            Arrays.sort(found, 0, count, Subscription::compareTo);
        }
        BaseRow row = keepsRows ? event.retain() : event;
        size = 0;
        inOrder = true;
        keepsRows = false;
        for (int i = 0; i < count; i++) {
            Subscription subscription = found[i];
            Scope scope = subscription.scope();
            if (scope.sequence() < firstScope) {
                continue;
            }
            boolean taken = subscription.isOpen() && scope.take(subscription, row);
            if (i + 1 == count || found[i + 1].scope() != scope) {
                scope.finishStep();
                if (taken && scope.dropsEvents()) {
                    break;
                }
            }
        }
        if (count > 8) {
            Arrays.fill(found, 0, count, null);
        }
    }

    /** As in Esper, the event that starts a partition reaches each statement before its subqueries. */
    public void putSubqueriesLast() {
        Arrays.sort(
                found,
                0,
                size,
                Comparator.<Subscription>comparingLong(match -> match.scope().order())
                        .thenComparing(Subscription::isForSubquery)
                        .thenComparing(Subscription::compareTo));
        inOrder = true;
    }
}
