package dev.weir.flink.task;

import dev.weir.api.Row;
import dev.weir.flink.shuffle.Backlog;
import dev.weir.flink.shuffle.Event;
import dev.weir.flink.shuffle.Stamp;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The event or clock step that a task is working on. It stamps all that follows from it. */
public final class Step {
    private static final int GROUP_BITS = 15;
    private static final int COUNT_BITS = 28;

    private final Consumer<Event> output;
    private final Event cause = new Event();
    private final Event effect = new Event();
    private @Nullable Backlog backlog;
    private @Nullable RuntimeException failure;
    private int keyGroup;
    private int rank;
    private int count;

    Step(Consumer<Event> output) {
        this.output = output;
    }

    void enter(int newKeyGroup, Backlog newBacklog) {
        keyGroup = newKeyGroup;
        backlog = newBacklog;
    }

    /** Begins a step, whose cause the caller then fills in. */
    Event begin() {
        rank = 0;
        count = 0;
        return cause;
    }

    /** The engine takes a listener's exception for the statement's own, so one from downstream is kept until here. */
    void end() {
        if (failure != null) {
            throw failure;
        }
    }

    Stamp cause() {
        return cause.stamp();
    }

    /** @param ofRank when a single engine would have run the statement, among those that the same cause reaches */
    void emit(int port, Row row, boolean removal, int ofRank) {
        stamp(ofRank);
        try {
            output.accept(effect.set(port, row, removal));
        } catch (RuntimeException e) {
            fail(e);
        }
    }

    /** Has the key group itself take a row, when its turn comes. */
    void queue(int inlet, Row row, int ofRank) {
        stamp(ofRank);
        try {
            Objects.requireNonNull(backlog).add(effect.stamp(), inlet, false, row);
        } catch (RuntimeException e) {
            fail(e);
        }
    }

    /** Hands the cause itself on. */
    void forward() {
        output.accept(cause);
    }

    /** Within one engine the order of the calls holds, whatever the ranks say. */
    private void stamp(int ofRank) {
        rank = Math.max(rank, ofRank);
        effect.stamp().setToEffectOf(cause(), ((long) rank << GROUP_BITS | keyGroup) << COUNT_BITS | count++);
    }

    private void fail(RuntimeException e) {
        failure = Objects.requireNonNullElse(failure, e);
    }
}
