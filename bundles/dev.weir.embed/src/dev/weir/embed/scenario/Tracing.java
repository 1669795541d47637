package dev.weir.embed.scenario;

import dev.weir.api.Explanation;
import dev.weir.embed.Session;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Sorts one statement's explanations by the step that caused them. */
final class Tracing {
    private static final int MOST_EXPLAINED = 10_000;

    private final SortedMap<Integer, List<Explanation>> byStep = new TreeMap<>();
    private @Nullable String statement;
    private int seen;

    /** @param statement null to trace nothing */
    Tracing(@Nullable String statement) {
        this.statement = statement;
    }

    /** Call it for each new engine. Rules without the statement are not traced. */
    void start(Session session) {
        seen = 0;
        if (statement != null && session.rules().plan().statement(statement).isPresent()) {
            session.trace(statement, MOST_EXPLAINED);
        } else {
            statement = null;
        }
    }

    void afterStep(int step, Session session) {
        if (statement != null) {
            List<Explanation> all = session.why(statement);
            byStep.put(step, List.copyOf(all.subList(seen, all.size())));
            seen = all.size();
            if (seen > MOST_EXPLAINED / 2) {
                start(session);
            }
        }
    }

    SortedMap<Integer, List<Explanation>> byStep() {
        return byStep;
    }
}
