package dev.weir.engine.eval;

import dev.weir.engine.rows.Key;
import dev.weir.engine.rows.RowRing;
import org.jspecify.annotations.Nullable;

/** What a statement's expressions read. Each running copy of a statement has one, which it refills as it goes. */
public final class Frame {
    public static final Aggregator[] NO_AGGREGATES = {};

    public final @Nullable Object[] slots;
    public final Environment environment;

    /** The aggregates of the group at hand. */
    public Aggregator[] group = NO_AGGREGATES;
    /** The row or join result at hand, by which an aggregate recognises it when it leaves. */
    public Object element = Key.NONE;
    /** False while a row of the remove stream is built. */
    public boolean inserting = true;

    /** By slot, for {@code prev} and its kin. */
    public final History[] windows;
    /** By slot, for {@code prior}. */
    public final History[] arrivals;

    /** A fused statement has one stream, and puts its two histories here in place of the arrays. */
    public @Nullable RowRing windowRing;

    public @Nullable RowRing arrivalRing;

    public final SubqueryResults[] subqueries;

    public Frame(int slotCount, int subqueryCount, Environment environment) {
        this.slots = new Object[slotCount];
        this.environment = environment;
        this.windows = new History[slotCount];
        this.arrivals = new History[slotCount];
        this.subqueries = new SubqueryResults[subqueryCount];
    }

    /** Sets what {@link Direct} code takes as arguments. */
    public void show(int slot, @Nullable Object row, @Nullable Totals totals) {
        slots[slot] = row;
        group = totals == null ? NO_AGGREGATES : totals.aggregators();
    }
}
