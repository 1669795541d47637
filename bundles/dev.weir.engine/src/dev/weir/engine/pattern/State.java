package dev.weir.engine.pattern;

import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One running attempt at a sub-pattern. The attempts of a pattern form a tree that mirrors its operators. */
abstract class State {
    final PatternRunner runner;
    final Match begin;
    final Parent parent;

    private final int hash;

    /** @param begin what had been matched when this attempt started */
    State(PatternRunner runner, Parent parent, Match begin) {
        this.runner = runner;
        this.parent = parent;
        this.begin = begin;
        this.hash = runner.nextHash();
    }

    /** It may match or fail before this returns. */
    abstract void start();

    /** Gives up, and tells nobody. */
    abstract void quit();

    abstract void save(StateWriter out);

    abstract void restore(StateReader in);

    /** Whether, directly under {@code every}, this one attempt goes on matching, so that no new one is needed. */
    boolean repeats() {
        return false;
    }

    /** What this attempt itself is waiting for, in words. */
    @Nullable
    String awaited() {
        return null;
    }

    /** The partial matches that this attempt itself holds. */
    Stream<Match> held() {
        return Stream.of(begin);
    }

    List<State> children() {
        return List.of();
    }

    static void save(@Nullable State state, StateWriter out) {
        out.writeBoolean(state != null);
        if (state != null) {
            state.begin.save(out);
            state.save(out);
        }
    }

    static List<State> live(@Nullable State... states) {
        List<State> live = new ArrayList<>(states.length);
        for (State state : states) {
            if (state != null) {
                live.add(state);
            }
        }
        return live;
    }

    /** Attempts are hash keys, and a new object's identity hash costs a call into the JVM. */
    @Override
    public final int hashCode() {
        return hash;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other;
    }
}
