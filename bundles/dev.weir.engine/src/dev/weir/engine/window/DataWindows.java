package dev.weir.engine.window;

import dev.weir.engine.runtime.Scope;
import dev.weir.plan.Window;
import dev.weir.plan.Windows;

/** Builds the operator for a stream's windows. */
public final class DataWindows {
    private DataWindows() {}

    /** The stack must not be empty. */
    public static DataWindow of(Windows plan, WindowSite site) {
        return plan.groupBy().isEmpty() ? stack(plan, site) : new GroupedWindow(plan, site);
    }

    static DataWindow stack(Windows plan, WindowSite site) {
        if (plan.stack().size() == 1) {
            return of(plan.stack().getFirst(), site);
        }
        return plan.union() ? new UnionWindow(plan.stack(), site) : new IntersectionWindow(plan.stack(), site);
    }

    static DataWindow of(Window plan, WindowSite site) {
        Scope scope = site.scope();
        return switch (plan) {
            case Window.KeepAll all -> new LengthWindow(Integer.MAX_VALUE, site);
            case Window.Length length -> new LengthWindow(scope.count(length.size(), 1), site);
            case Window.FirstLength first -> new FirstLengthWindow(scope.count(first.size(), 1), site);
            case Window.LengthBatch batch -> new LengthBatchWindow(scope.count(batch.size(), 1), site);
            case Window.Time time -> new TimeWindow(time, site);
            case Window.TimeAccum accum -> new TimeAccumWindow(accum, site);
            case Window.FirstTime first -> new FirstTimeWindow(first, site);
            case Window.TimeBatch batch -> new TimeBatchWindow(batch, site);
            case Window.TimeLengthBatch batch -> new TimeLengthBatchWindow(batch, site);
            case Window.ExternallyTimed timed -> new ExternallyTimedWindow(timed, site);
            case Window.ExternallyTimedBatch batch -> new ExternallyTimedBatchWindow(batch, site);
            case Window.TimeOrder order -> new TimeOrderWindow(order, site);
            case Window.Unique unique -> new UniqueWindow(unique.keys(), false, site);
            case Window.FirstUnique unique -> new UniqueWindow(unique.keys(), true, site);
            case Window.Sort sort -> new SortWindow(sort, site);
            case Window.Rank rank -> new RankWindow(rank, site);
            case Window.Top top -> new TopWindow(top, site);
            case Window.Custom custom -> new CustomWindow(custom, site);
            case Window.While condition -> new ConditionWindow(condition, site);
            case Window.BatchUntil batch -> new ConditionBatchWindow(batch, site);
        };
    }
}
