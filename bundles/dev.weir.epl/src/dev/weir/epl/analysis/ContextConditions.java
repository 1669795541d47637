package dev.weir.epl.analysis;

import dev.weir.epl.EplCode;
import dev.weir.epl.Symbol;
import dev.weir.epl.ast.ContextCondition;
import dev.weir.epl.ast.ContextDelay;
import dev.weir.epl.ast.ContextEvent;
import dev.weir.epl.ast.ContextPattern;
import dev.weir.epl.ast.ContextSchedule;
import dev.weir.epl.ast.PatternSource;
import dev.weir.epl.syntax.Nodes;
import dev.weir.plan.Context;
import dev.weir.plan.Source;
import org.jspecify.annotations.Nullable;

/** What starts or ends a context's partition: a delay, a schedule, an event or a pattern. */
final class ContextConditions {
    private ContextConditions() {}

    static Context.Condition of(@Nullable ContextCondition node, Scope scope) {
        return switch (node) {
            case null -> new Context.Never();
            case ContextDelay delay -> new Context.After(Periods.of(delay.getPeriod(), scope));
            case ContextSchedule at ->
                new Context.At(at.getSchedules().stream()
                        .map(schedule -> Schedules.of(schedule, scope))
                        .toList());
            case ContextEvent event -> event(event, scope);
            default -> pattern((ContextPattern) node, scope);
        };
    }

    static Context.Upon event(ContextEvent node, Scope scope) {
        StatementState state = scope.state();
        Symbol alias = Sources.alias(
                node, node.getName(), Sources.rows(node.getFilter(), state).type(), state);
        return new Context.Upon(Sources.events(node.getFilter(), alias, state.newSlot(), scope), node.getName(), false);
    }

    private static Context.Upon pattern(ContextPattern node, Scope scope) {
        if (node.getOption() != null && !node.getOption().equalsIgnoreCase("inclusive")) {
            throw Rejection.of(
                    Nodes.range(node, "option"),
                    EplCode.INVALID_ANNOTATION,
                    "A context's pattern takes only @inclusive. Remove this.");
        }
        PatternSource source = node.getPattern();
        Source matches = new Patterns(scope)
                .matches(
                        source.getPattern(),
                        source.getAnnotations(),
                        scope.state().newSlot());
        return new Context.Upon(matches, node.getName(), node.getOption() != null);
    }
}
