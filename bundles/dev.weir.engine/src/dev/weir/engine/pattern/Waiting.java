package dev.weir.engine.pattern;

import dev.weir.api.Row;
import dev.weir.engine.runtime.Reason;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Says what a pattern's attempts are waiting for: those that hold the event if there are any, or else all of them. */
final class Waiting {
    private static final int MAX_SHOWN = 3;

    private final Row event;
    private final Set<String> holdingEvent = new LinkedHashSet<>();
    private final Set<String> others = new LinkedHashSet<>();

    private Waiting(Row event) {
        this.event = event;
    }

    static Reason describe(@Nullable State root, Row event) {
        if (root == null) {
            return new Reason("pattern", "it has ended; start it with 'every' to go on matching");
        }
        Waiting waiting = new Waiting(event);
        waiting.visit(root, "");
        List<String> all = List.copyOf(waiting.holdingEvent.isEmpty() ? waiting.others : waiting.holdingEvent)
                .reversed();
        String shown = String.join("; for ", all.subList(0, Math.min(all.size(), MAX_SHOWN)));
        return new Reason(
                "pattern",
                all.isEmpty()
                        ? "nothing can complete it"
                        : "waiting for " + shown + (all.size() > MAX_SHOWN ? "; and more" : ""));
    }

    private void visit(State state, String timeLeft) {
        String awaited = state.awaited();
        boolean holds = awaited != null && state.begin.events().contains(event);
        if (awaited != null) {
            (holds ? holdingEvent : others).add(awaited + timeLeft);
        }
        if (!(state instanceof NotState)) {
            state.children()
                    .forEach(child -> visit(child, state instanceof WithinState within ? within.timeLeft() : timeLeft));
        }
    }
}
