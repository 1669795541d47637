package dev.weir.engine.pattern;

import dev.weir.api.Row;
import dev.weir.engine.runtime.Reason;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.why.Conditions;
import dev.weir.plan.Source;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Says what a pattern's attempts are waiting for: those that hold the event if there are any, or else all of them. */
public final class Waiting {
    private static final int MAX_SHOWN = 3;

    private final Set<String> holdingEvent = new LinkedHashSet<>();
    private final Set<String> others = new LinkedHashSet<>();

    static Reason describe(@Nullable State root, Row event) {
        if (root == null) {
            return new Reason("pattern", "it has ended; start it with 'every' to go on matching");
        }
        Waiting waiting = new Waiting();
        waiting.visit(root, event, "");
        return waiting.reason();
    }

    /** A filter, with the values of the tags that are in the frame. */
    public static String describe(Source.Events events, Scope scope) {
        return events.type()
                + (events.filter() == null
                        ? ""
                        : "(" + Conditions.withValues(events.filter(), events.slot(), scope) + ")");
    }

    /** Notes an attempt. The oldest comes first. */
    public void add(String awaited, boolean holdsEvent) {
        (holdsEvent ? holdingEvent : others).add(awaited);
    }

    public Reason reason() {
        List<String> all =
                List.copyOf(holdingEvent.isEmpty() ? others : holdingEvent).reversed();
        String shown = String.join("; for ", all.subList(0, Math.min(all.size(), MAX_SHOWN)));
        return new Reason(
                "pattern",
                all.isEmpty()
                        ? "nothing can complete it"
                        : "waiting for " + shown + (all.size() > MAX_SHOWN ? "; and more" : ""));
    }

    private void visit(State state, Row event, String timeLeft) {
        String awaited = state.awaited();
        if (awaited != null) {
            add(awaited + timeLeft, state.begin.events().contains(event));
        }
        if (!(state instanceof NotState)) {
            state.children()
                    .forEach(child ->
                            visit(child, event, state instanceof WithinState within ? within.timeLeft() : timeLeft));
        }
    }
}
