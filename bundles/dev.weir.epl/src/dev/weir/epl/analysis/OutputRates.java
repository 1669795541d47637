package dev.weir.epl.analysis;

import dev.weir.epl.EplCode;
import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.OutputClause;
import dev.weir.epl.ast.SetItem;
import dev.weir.epl.ast.Termination;
import dev.weir.epl.ast.TimePeriod;
import dev.weir.plan.Assignment;
import dev.weir.plan.Expr;
import dev.weir.plan.OutputRate;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The {@code output} clause. */
final class OutputRates {
    private OutputRates() {}

    static OutputRate of(OutputClause node, Scope root) {
        Scope scope = root.in("'output'");
        OutputRate.Kind kind = node.getMode() == null
                ? OutputRate.Kind.DEFAULT
                : OutputRate.Kind.valueOf(node.getMode().toUpperCase(Locale.ROOT));
        Expression after = node.getAfter();
        OutputRate.Trigger trigger = trigger(node, scope);
        Termination end = node.getTermination();
        if (trigger == null && after == null && end == null) {
            throw Rejection.of(
                    node,
                    EplCode.SYNTAX,
                    "'output' needs to say when. Add 'every 10 sec', 'every 100 events', 'at (…)' or 'when …'.");
        }
        return new OutputRate(
                kind,
                after == null || node.isAfterEvents() ? null : Periods.of(requireUnit(after), scope),
                after == null || !node.isAfterEvents() ? null : Expressions.atLeast(0, after, scope),
                trigger,
                end == null ? null : when(end.getWhen(), end.getAssignments(), scope));
    }

    private static OutputRate.@Nullable Trigger trigger(OutputClause node, Scope scope) {
        if (node.getEvery() != null) {
            return node.isEveryEvents()
                    ? new OutputRate.EveryCount(Expressions.atLeast(1, node.getEvery(), scope))
                    : new OutputRate.EveryPeriod(Periods.positive(requireUnit(node.getEvery()), scope));
        }
        if (node.getSchedule() != null) {
            return new OutputRate.At(Schedules.of(node.getSchedule(), scope));
        }
        return node.getWhen() == null ? null : when(node.getWhen(), node.getAssignments(), scope);
    }

    private static Expression requireUnit(Expression amount) {
        if (!(amount instanceof TimePeriod)) {
            throw Rejection.of(
                    amount, EplCode.SYNTAX, "This needs a unit. Put 'events', or a time unit such as 'sec', after it.");
        }
        return amount;
    }

    private static OutputRate.When when(@Nullable Expression condition, List<SetItem> assignments, Scope outer) {
        int slot = outer.state().newSlot();
        Scope scope = outer.with(Binding.event(null, new Expr.Slot(slot, OutputRate.COUNTERS)));
        return new OutputRate.When(
                condition == null ? Expr.Constant.TRUE : Expressions.condition(condition, scope),
                assignments.stream()
                        .<Assignment>map(item -> Assignments.toVariable(item, scope))
                        .toList(),
                slot);
    }
}
