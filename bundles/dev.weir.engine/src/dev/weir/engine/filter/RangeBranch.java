package dev.weir.engine.filter;

import dev.weir.engine.rows.BaseRow;
import dev.weir.plan.Access;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Subscriptions that bound one numeric property, sorted by where their interval starts. An event looks at those that
 * start at or below its value, and no further below than the widest interval reaches. Upper bounds alone are mirrored.
 */
final class RangeBranch implements Branch {
    record Side(Access.Path path, boolean hasLow, boolean hasHigh) {
        static Side of(Interval interval) {
            return new Side(
                    interval.path(),
                    interval.low() != Double.NEGATIVE_INFINITY,
                    interval.high() != Double.POSITIVE_INFINITY);
        }
    }

    private final Side side;
    private final FilterNode parent;
    private final Dimension.OfProperty property;
    private final int column;
    private final List<Subscription> subscriptions = new ArrayList<>(1);
    private double[] starts = new double[1];
    private double widest;

    RangeBranch(Side side, FilterNode parent) {
        this.side = side;
        this.parent = parent;
        property = new Dimension.OfProperty(side.path());
        column = property.plainColumn();
    }

    @Override
    public Side identity() {
        return side;
    }

    @Override
    public void collect(BaseRow event, Matches matches) {
        double value = column >= 0 ? event.getDouble(column) : Interval.number(property.keyOf(event));
        double point = side.hasLow() ? value : -value;
        double reach = Math.nextDown(point - widest);
        for (int i = countUpTo(point) - 1; i >= 0 && !(starts[i] < reach); i--) {
            matches.offer(subscriptions.get(i), event);
        }
    }

    Runnable add(Subscription subscription, Interval interval) {
        double start = side.hasLow() ? interval.low() : -interval.high();
        widest = side.hasLow() && side.hasHigh()
                ? Math.max(widest, Math.nextUp(interval.high() - start))
                : Double.POSITIVE_INFINITY;
        int size = subscriptions.size();
        if (size == starts.length) {
            starts = Arrays.copyOf(starts, size * 2);
        }
        int at = countUpTo(start);
        System.arraycopy(starts, at, starts, at + 1, size - at);
        starts[at] = start;
        subscriptions.add(at, subscription);
        return () -> remove(subscription, start);
    }

    private void remove(Subscription subscription, double start) {
        int at = start == Double.NEGATIVE_INFINITY ? 0 : countUpTo(Math.nextDown(start));
        while (subscriptions.get(at) != subscription) {
            at++;
        }
        subscriptions.remove(at);
        System.arraycopy(starts, at + 1, starts, at, subscriptions.size() - at);
        if (subscriptions.isEmpty()) {
            parent.remove(this);
        }
    }

    private int countUpTo(double point) {
        int low = 0;
        int high = subscriptions.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (starts[middle] <= point) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
