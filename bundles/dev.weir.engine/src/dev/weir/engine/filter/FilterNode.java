package dev.weir.engine.filter;

import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.Key;
import dev.weir.engine.rows.KeyTable;
import dev.weir.engine.rows.RowRing;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A node of a stream's filter index. It holds the subscriptions whose indexed conditions are all settled by the path
 * to it, and branches for those with more. A node that loses its last subscription is cut off.
 */
public final class FilterNode extends KeyTable.Entry {
    /** So few conditions are quicker to test than to look up. */
    private static final int MAX_UNINDEXED_RANGES = 4;

    private static final Subscription[] NO_SUBSCRIPTIONS = {};
    private static final Place[] NO_PLACES = {};
    private static final Branch[] NO_BRANCHES = {};

    private final @Nullable KeyBranch parent;
    private Subscription[] subscriptions = NO_SUBSCRIPTIONS;
    private Place[] places = NO_PLACES;
    private int size;
    private Branch[] branches = NO_BRANCHES;
    /** The one branch of a node that has nothing else. */
    private @Nullable KeyBranch onlyWay;
    /** Whether this has only self-contained subscriptions, in order, none of whose filters an earlier one can affect. */
    private boolean direct = true;
    /** The first two subscriptions of a direct node, which spares most events the array. */
    private @Nullable Subscription first;

    private @Nullable Subscription second;

    /** The {@link Subscription#cells} of those two. */
    private @Nullable RowRing firstCells;

    private @Nullable RowRing secondCells;

    /** A root. */
    public FilterNode() {
        this(Key.NONE, null);
    }

    FilterNode(Object key, @Nullable KeyBranch parent) {
        super(key);
        this.parent = parent;
    }

    /** Goes down as far as the event's keys alone decide; null if they show that it matches nothing. */
    public @Nullable FilterNode narrow(BaseRow event) {
        // Most indexes have one level, and a loop that is entered costs a safepoint poll.
        FilterNode node = onlyWay == null ? this : onlyWay.childFor(event);
        while (node != null && node.onlyWay != null) {
            node = node.onlyWay.childFor(event);
        }
        return node;
    }

    /** Hands an event to all that it matches at or below this node; on the spot, where that makes no difference. */
    public void deliver(BaseRow event, Matches matches) {
        if (parent == null && first != null && second == null && direct && !matches.isProbed()) {
            // A stream's only subscription is always in the cache.
            first.offer(event);
        } else if (!direct && size == 1 && branches.length == 0 && !matches.isProbed()) {
            subscriptions[0].offerAlone(event);
        } else if (!direct || matches.isProbed()) {
            collect(event, matches);
            matches.deliver(event);
        } else if (first != null) {
            matches.fetched = prefetch();
            first.offer(event);
            if (second != null) {
                second.offer(event);
            }
            for (int i = 2; i < size; i++) {
                subscriptions[i].offer(event);
            }
        }
    }

    public void collect(BaseRow event, Matches matches) {
        if (direct && size == 1 && first != null) {
            matches.fetched = prefetch();
            matches.offer(first, event);
            return;
        }
        for (int i = 0; i < size; i++) {
            matches.offer(subscriptions[i], event);
        }
        for (Branch branch : branches) {
            branch.collect(event, matches);
        }
    }

    /**
     * With thousands of rules, neither a subscription nor its rows are in the processor's cache. Asking for them all at
     * once costs one wait in place of one for each. The result means nothing.
     */
    private int prefetch() {
        int fetched = firstCells == null ? 0 : firstCells.touch();
        return second == null || secondCells == null ? fetched : fetched + secondCells.touch() + second.rank;
    }

    KeyBranch branchBy(Dimension dimension) {
        return (KeyBranch) branch(dimension, () -> new KeyBranch(dimension, this));
    }

    /** Returns what removes it again. */
    Runnable add(Subscription subscription) {
        if (size == subscriptions.length) {
            resize(Math.max(1, size * 2));
        }
        direct &= subscription.isSelfContained()
                && !subscription.changesIndex()
                && (size == 0 || subscription.hasStableFilter() && subscriptions[size - 1].precedes(subscription));
        if (size == 0) {
            first = subscription;
            firstCells = subscription.cells();
        } else if (size == 1) {
            second = subscription;
            secondCells = subscription.cells();
        }
        onlyWay = null;
        subscriptions[size] = subscription;
        places[size] = new Place(size);
        return places[size++];
    }

    Runnable add(Subscription subscription, Interval interval) {
        if (size < MAX_UNINDEXED_RANGES) {
            return add(subscription);
        }
        RangeBranch.Side side = RangeBranch.Side.of(interval);
        return ((RangeBranch) branch(side, () -> new RangeBranch(side, this))).add(subscription, interval);
    }

    void remove(Branch emptied) {
        branches = Arrays.stream(branches).filter(branch -> branch != emptied).toArray(Branch[]::new);
        cutOffIfEmpty();
    }

    private Branch branch(Object identity, Supplier<Branch> create) {
        for (Branch branch : branches) {
            if (branch.identity().equals(identity)) {
                return branch;
            }
        }
        Branch branch = create.get();
        branches = Arrays.copyOf(branches, branches.length + 1);
        branches[branches.length - 1] = branch;
        noteShape();
        return branch;
    }

    private void resize(int capacity) {
        subscriptions = Arrays.copyOf(subscriptions, capacity);
        places = Arrays.copyOf(places, capacity);
    }

    /** Errs towards the general way: a node that has stopped being direct is so again only once it has been empty. */
    private void noteShape() {
        direct = size == 0 && branches.length == 0;
        first = null;
        second = null;
        firstCells = null;
        secondCells = null;
        onlyWay = size == 0 && branches.length == 1 && branches[0] instanceof KeyBranch keyed ? keyed : null;
    }

    private void cutOffIfEmpty() {
        noteShape();
        if (size == 0 && branches.length == 0 && parent != null) {
            parent.cutOff(this);
        }
    }

    /** Removes a subscription in constant time, by moving the last one into its place. */
    private final class Place implements Runnable {
        private int index;

        Place(int index) {
            this.index = index;
        }

        @Override
        public void run() {
            size--;
            subscriptions[index] = subscriptions[size];
            places[index] = places[size];
            places[index].index = index;
            Arrays.fill(subscriptions, size, size + 1, null);
            Arrays.fill(places, size, size + 1, null);
            if (size < subscriptions.length / 8) {
                resize(subscriptions.length / 2);
            }
            cutOffIfEmpty();
        }
    }
}
