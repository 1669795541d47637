package dev.weir.engine.aggregate;

import dev.weir.engine.eval.Aggregator;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.state.Stateful;
import dev.weir.plan.Grouping;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;

/** Forgets the groups that have been idle for too long. Only an arriving event looks for them; no timer does. */
public final class AgingGroups implements Aggregation, Stateful {
    private final Groups groups;
    private final Grouping.Aging plan;
    private final Scope scope;
    /** Longest idle first. */
    private final SequencedMap<Object, Long> usedAtMs = new LinkedHashMap<>();

    private long nextSweepMs = Long.MIN_VALUE;

    public AgingGroups(Groups groups, Grouping.Aging plan, Scope scope) {
        this.groups = groups;
        this.plan = plan;
        this.scope = scope;
    }

    @Override
    public void apply(Object key, int sign) {
        long nowMs = scope.nowMs();
        if (sign > 0 && nowMs >= nextSweepMs) {
            nextSweepMs = nowMs + plan.sweepMs();
            sweep(nowMs);
        }
        if (sign > 0 || groups.has(key)) {
            usedAtMs.putLast(key, nowMs);
            groups.apply(key, sign);
        }
    }

    private void sweep(long nowMs) {
        for (Map.Entry<Object, Long> oldest = usedAtMs.firstEntry();
                oldest != null && nowMs - oldest.getValue() > plan.idleMs();
                oldest = usedAtMs.firstEntry()) {
            groups.remove(usedAtMs.pollFirstEntry().getKey());
        }
    }

    @Override
    public Aggregator[] of(Object key) {
        return groups.of(key);
    }

    @Override
    public void endStep() {
        groups.endStep();
    }

    @Override
    public void save(StateWriter out) {
        out.writeLong(nextSweepMs);
        out.writeKeyed(usedAtMs, out::writeLong);
    }

    @Override
    public void restore(StateReader in) {
        nextSweepMs = in.readLong();
        in.readKeyed(key -> usedAtMs.put(key, in.readLong()));
    }
}
