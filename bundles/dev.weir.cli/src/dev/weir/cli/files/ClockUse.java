package dev.weir.cli.files;

import dev.weir.plan.Builtin;
import dev.weir.plan.Cron;
import dev.weir.plan.Expr;
import dev.weir.plan.ModulePlan;
import dev.weir.plan.Node;
import dev.weir.plan.Nodes;
import dev.weir.plan.Pattern;
import dev.weir.plan.Period;
import dev.weir.plan.Statement;
import dev.weir.plan.Window;
import java.util.List;

/** Tells the statements whose rows depend on the engine's clock. */
final class ClockUse {
    private ClockUse() {}

    /** The period of an externally timed window is measured on the events' own timestamps, and so does not count. */
    static boolean isIn(Statement statement) {
        int external = Nodes.find(statement, Window.ExternallyTimed.class).size()
                + Nodes.find(statement, Window.ExternallyTimedBatch.class).size();
        return Nodes.find(statement, Period.class).size() > external || Nodes.contains(statement, ClockUse::readsClock);
    }

    static List<String> batchedByEvents(ModulePlan module) {
        return module.statements().stream()
                .filter(ClockUse::batchesByEvents)
                .map(Statement::name)
                .toList();
    }

    /** Whether all its windows are batches that an event ends, so that running the clock on would not release them. */
    static boolean batchesByEvents(Statement statement) {
        List<Window> windows = Nodes.find(statement, Window.class);
        return !windows.isEmpty()
                && windows.stream()
                        .allMatch(window -> window instanceof Window.LengthBatch
                                || window instanceof Window.ExternallyTimedBatch
                                || window instanceof Window.BatchUntil);
    }

    private static boolean readsClock(Node node) {
        return node instanceof Cron
                || node instanceof Pattern.Schedule
                || (node instanceof Expr.Call call && call.function() == Builtin.CURRENT_TIMESTAMP);
    }
}
