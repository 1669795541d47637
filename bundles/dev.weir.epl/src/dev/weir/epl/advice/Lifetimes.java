package dev.weir.epl.advice;

import dev.weir.plan.Action;
import dev.weir.plan.Body;
import dev.weir.plan.Context;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What, elsewhere in a module, puts an end to a statement's state.
 *
 * @param endingContexts those whose partitions end
 * @param emptiedStores the named windows that some statement deletes from
 */
record Lifetimes(Set<String> endingContexts, Set<String> emptiedStores) {
    static Lifetimes of(List<Subject> module) {
        Lifetimes lifetimes = new Lifetimes(new HashSet<>(), new HashSet<>());
        for (Subject subject : module) {
            Body body = subject.plan().body();
            if (body instanceof Body.CreateContext context
                    && context.levels().stream().anyMatch(Lifetimes::ends)) {
                lifetimes.endingContexts.add(context.name());
            } else if (body instanceof Body.On on && on.action() instanceof Action.OnStore action && deletes(action)) {
                lifetimes.emptiedStores.add(action.store().type().name());
            }
        }
        return lifetimes;
    }

    /** Whether the statement's state is thrown away from time to time. */
    boolean ends(Subject subject) {
        return endingContexts.contains(subject.plan().context());
    }

    boolean isEmptied(Subject subject) {
        return subject.plan().body() instanceof Body.CreateWindow window
                && emptiedStores.contains(window.type().name());
    }

    private static boolean ends(Context level) {
        return level instanceof Context.Spans spans && !(spans.end() instanceof Context.Never)
                || level instanceof Context.Keyed keyed && !(keyed.terminatedBy() instanceof Context.Never);
    }

    private static boolean deletes(Action.OnStore action) {
        return action instanceof Action.Delete
                || action instanceof Action.Select select && select.delete()
                || Plans.all(action).anyMatch(Action.DeleteRow.class::isInstance);
    }
}
