package dev.weir.engine.pattern;

import dev.weir.engine.runtime.Scope;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.engine.time.Span;
import dev.weir.plan.Pattern;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;

/** {@code every} and {@code every-distinct}: starts a new attempt whenever one matches or fails. */
final class EveryState extends State implements Parent {
    private final Pattern child;
    private final Pattern.@Nullable EveryDistinct distinct;
    /** For each attempt, the keys that it and those before it have seen, with when each expires. Oldest first. */
    private final Map<State, SequencedMap<Object, Long>> attempts = new LinkedHashMap<>(2);

    private @Nullable State starting;
    private boolean endedAtStart;
    private boolean over;

    EveryState(
            Pattern child, Pattern.@Nullable EveryDistinct distinct, PatternRunner runner, Parent parent, Match begin) {
        super(runner, parent, begin);
        this.child = child;
        this.distinct = distinct;
    }

    @Override
    void start() {
        spawn(new LinkedHashMap<>());
    }

    /** An attempt that matches or fails as it starts would do so for ever, so it is dropped. */
    private void spawn(SequencedMap<Object, Long> seen) {
        State attempt = runner.create(child, this, begin);
        starting = attempt;
        endedAtStart = false;
        attempt.start();
        starting = null;
        if (endedAtStart) {
            attempt.quit();
        } else {
            attempts.put(attempt, seen);
        }
    }

    @Override
    public void onMatch(State attempt, Match match, boolean ended) {
        SequencedMap<Object, Long> seen = ended ? attempts.remove(attempt) : attempts.get(attempt);
        if (seen == null) {
            endedAtStart |= attempt == starting;
            return;
        }
        boolean fresh = distinct == null || isFresh(distinct, match, seen);
        if (!attempt.repeats()) {
            spawn(ended ? seen : new LinkedHashMap<>(seen));
        }
        if (fresh && !over) {
            parent.onMatch(this, match, false);
        }
    }

    private boolean isFresh(Pattern.EveryDistinct plan, Match match, SequencedMap<Object, Long> seen) {
        Scope scope = runner.scope;
        while (!seen.isEmpty() && seen.firstEntry().getValue() <= scope.nowMs()) {
            seen.pollFirstEntry();
        }
        runner.bind(match);
        long expiresMs = plan.expiry() == null ? Long.MAX_VALUE : new Span(plan.expiry(), scope).after(scope.nowMs());
        return seen.putIfAbsent(scope.compiler().key(plan.keys()).require(scope.frame()), expiresMs) == null;
    }

    @Override
    public void onFailure(State attempt) {
        if (attempts.remove(attempt) != null) {
            start();
        } else {
            endedAtStart |= attempt == starting;
        }
    }

    @Override
    void quit() {
        over = true;
        attempts.keySet().forEach(State::quit);
        attempts.clear();
    }

    @Override
    List<State> children() {
        return List.copyOf(attempts.keySet());
    }

    @Override
    void save(StateWriter out) {
        out.writeEach(attempts.entrySet(), attempt -> {
            save(attempt.getKey(), out);
            out.writeKeyed(attempt.getValue(), out::writeLong);
        });
    }

    @Override
    void restore(StateReader in) {
        in.readEach(() -> {
            SequencedMap<Object, Long> seen = new LinkedHashMap<>();
            attempts.put(Objects.requireNonNull(runner.restore(child, this, in)), seen);
            in.readKeyed(key -> seen.put(key, in.readLong()));
        });
    }
}
