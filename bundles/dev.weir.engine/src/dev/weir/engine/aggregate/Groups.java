package dev.weir.engine.aggregate;

import static java.util.Objects.requireNonNull;

import dev.weir.engine.eval.Accumulator;
import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.eval.Totals;
import dev.weir.engine.rows.KeyTable;
import dev.weir.engine.runtime.Ageing;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import dev.weir.plan.AggregateCall;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Aggregates held by the statement itself. A group lasts until the step in which its last element leaves. */
public final class Groups implements Aggregation, Stateful {
    /** One group's aggregates, and how many elements they cover. */
    public static final class Group extends KeyTable.Entry implements Totals {
        /** Free for the caller's use within a step; negative between steps. */
        public int mark = -1;

        /** The number by which a window's rows name this group; zero if it has none. */
        public int code;

        private final Aggregator[] aggregates;

        /** Null unless the statement is fused. */
        private final long @Nullable [] words;

        private long size;
        private long usedMs;

        Group(Object key, Aggregator[] aggregates, long @Nullable [] words) {
            super(key);
            this.aggregates = aggregates;
            this.words = words;
        }

        @Override
        public long[] words() {
            return requireNonNull(words);
        }

        @Override
        public Aggregator aggregator(int index) {
            return aggregates[index];
        }

        @Override
        public Aggregator[] aggregators() {
            copyTallies(false);
            return aggregates;
        }

        private void copyTallies(boolean toWords) {
            for (int index = 0, at = 0; words != null && index < aggregates.length; index++) {
                if (aggregates[index] instanceof Tally tally) {
                    if (toWords) {
                        tally.store(words, at);
                    } else {
                        tally.load(words, at);
                    }
                    at += tally.wordCount();
                }
            }
        }

        /** As {@link Groups#resize}, for an element that enters. */
        public void grow() {
            size++;
        }
    }

    private final Scope scope;
    private final Accumulator accumulator;
    private final @Nullable FusedAggregates fused;
    private final Supplier<Aggregator[]> fresh;
    private final boolean reclaims;
    private final @Nullable Ageing ageing;
    private final KeyTable<Group> groups = new KeyTable<>();
    private final List<Group> emptied = new ArrayList<>(0);
    /** Then, as in Esper, an emptied group can still be read until the next change of any group. */
    private final boolean remembersLeavers;

    private final boolean keyed;
    private @Nullable Group total;
    private boolean stepEnded;
    private Runnable preload = () -> {};
    private Runnable loaded = () -> {};
    private Consumer<Group> dropped = group -> {};

    /** @param keyed false if there is only one group, which then lasts for ever */
    public Groups(List<AggregateCall> calls, boolean keyed, Scope scope) {
        this(calls, null, keyed, scope);
    }

    /** For {@link Direct} code, which counts rows in and out itself. */
    public Groups(FusedAggregates fused, boolean keyed, Scope scope) {
        this(fused.calls(), fused, keyed, scope);
    }

    private Groups(List<AggregateCall> calls, @Nullable FusedAggregates fused, boolean keyed, Scope scope) {
        this.fused = fused;
        this.scope = scope;
        this.keyed = keyed;
        ageing = keyed ? Ageing.of(scope) : null;
        this.reclaims = keyed && scope.statement().plan().hint("disable_reclaim_group") == null;
        remembersLeavers = calls.stream().anyMatch(call -> call.kind().remembersLeavers());
        accumulator = scope.compiler().accumulator(fused == null ? calls : List.of());
        fresh = fused == null ? scope.compiler().aggregators(calls) : fused::newAggregators;
    }

    /** What counts in the rows that the statement's streams already hold when this starts afresh. */
    public void onStart(Runnable countHeldRows) {
        preload = countHeldRows;
    }

    /** What to do once this has been started or restored, either of which replaces all groups. */
    public void afterLoading(Runnable action) {
        loaded = action;
    }

    /** What to do with a group that is dropped because it is empty. */
    public void onDrop(Consumer<Group> action) {
        dropped = action;
    }

    /**
     * Whether a group that is in the {@link #table} can be used without asking {@link #group} for it.
     *
     * @param losesRows false if no row ever leaves
     */
    public static boolean allowShortcut(List<AggregateCall> calls, boolean losesRows, Scope scope) {
        return Ageing.of(scope) == null
                && !(losesRows && calls.stream().anyMatch(call -> call.kind().remembersLeavers()));
    }

    public KeyTable<Group> table() {
        return groups;
    }

    public Group group(Object key) {
        if (stepEnded) {
            dropEmptied();
        }
        if (ageing != null && ageing.isDue()) {
            ageing.sweep(groups.toList(), group -> group.usedMs, groups::remove);
        }
        Group group = find(key);
        if (group == null) {
            group = add(key);
        }
        if (ageing != null) {
            group.usedMs = scope.nowMs();
        }
        return group;
    }

    private Group add(Object key) {
        Group group = new Group(key, fresh.get(), fused == null ? null : fused.newWords());
        groups.add(group);
        return group;
    }

    /** The keys of the groups that cover an element. */
    public List<Object> keys() {
        return groups.toList().stream()
                .filter(group -> group.size > 0)
                .map(Group::key)
                .toList();
    }

    /** Spares a statement without keys the search. */
    private @Nullable Group find(Object key) {
        if (keyed) {
            return groups.get(key);
        }
        if (total == null) {
            total = groups.get(key);
        }
        return total;
    }

    public boolean has(Object key) {
        return groups.get(key) != null;
    }

    public void resize(Group group, int sign) {
        group.size += sign;
        if (group.size <= 0 && reclaims) {
            group.size = 0;
            emptied.add(group);
        }
    }

    @Override
    public void apply(Object key, int sign) {
        Group group = group(key);
        resize(group, sign);
        accumulator.apply(scope.frame(), group.aggregates, sign);
    }

    @Override
    public Aggregator[] of(Object key) {
        Group group = find(key);
        return group == null ? fresh.get() : group.aggregators();
    }

    @Override
    public void endStep() {
        stepEnded = true;
        if (!remembersLeavers) {
            dropEmptied();
        }
    }

    private void dropEmptied() {
        stepEnded = false;
        while (!emptied.isEmpty()) {
            Group group = emptied.removeLast();
            if (group.size == 0) {
                groups.remove(group);
                dropped.accept(group);
            }
        }
    }

    public void clear() {
        groups.clear();
        total = null;
        emptied.clear();
    }

    @Override
    public void start() {
        clear();
        preload.run();
        loaded.run();
    }

    @Override
    public void save(StateWriter out) {
        Ageing.save(ageing, out);
        out.writeEach(groups.toList(), group -> {
            out.write(group.key());
            out.writeLong(group.usedMs);
            out.writeLong(group.size);
            Aggregator.saveAll(group.aggregators(), out);
        });
    }

    @Override
    public void restore(StateReader in) {
        clear();
        Ageing.restore(ageing, in);
        in.readKeyed(key -> {
            Group group = add(key);
            group.usedMs = in.readLong();
            group.size = in.readLong();
            resize(group, 0);
            stepEnded = true;
            Aggregator.restoreAll(group.aggregates, in);
            group.copyTallies(true);
        });
        loaded.run();
    }
}
