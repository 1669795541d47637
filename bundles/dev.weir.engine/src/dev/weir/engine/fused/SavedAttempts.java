package dev.weir.engine.fused;

import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Chain;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads a {@link FusedPattern}'s attempts as the general operator's tree of states, so that either can take
 * over from the other. There, each state is a flag that it exists, the tags that it began with, and its own content.
 */
final class SavedAttempts {
    private final FusedPattern pattern;

    /** Orders filters and timers. It stays negative, so that they come before any that the engine makes later. */
    private long sequence = Integer.MIN_VALUE * 4L;

    SavedAttempts(FusedPattern pattern) {
        this.pattern = pattern;
    }

    void write(StateWriter out) {
        @Nullable Object[] none = pattern.tagsOf(null);
        begin(none, out);
        out.writeInt(
                1 + pattern.steps.stream().mapToInt(step -> step.ring.size()).sum());
        // Step 0 is "every": one attempt at its filter, which has seen no distinct keys.
        out.writeInt(0);
        begin(none, out);
        out.writeInt(1);
        writeFilter(none, out);
        out.writeInt(0);
        for (int position = 0; position < pattern.steps.size(); position++) {
            PatternStep step = pattern.steps.get(position);
            for (PatternStep.Attempt attempt : step.attempts()) {
                out.writeInt(position + 1);
                writeAttempt(step.plan, attempt, out);
            }
        }
    }

    private void writeAttempt(Chain.Step step, PatternStep.Attempt attempt, StateWriter out) {
        @Nullable Object[] tags = attempt.tags();
        switch (step.kind()) {
            case EVENT -> writeFilter(tags, out);
            case WITHIN -> {
                begin(tags, out);
                writeFilter(tags, out);
                writeTimer(attempt, out);
                out.writeLong(Long.MAX_VALUE);
            }
            case ABSENCE -> {
                begin(tags, out);
                List<Boolean> isTimer = List.of(step.timerFirst(), !step.timerFirst());
                for (boolean timer : isTimer) {
                    begin(tags, out);
                    if (timer) {
                        writeTimer(attempt, out);
                        out.writeLong(attempt.deadlineMs() - step.periodMs());
                    } else {
                        writeFilter(tags, out);
                    }
                }
                // Each operand's matches so far: "not" holds from the start.
                for (boolean timer : isTimer) {
                    out.writeInt(timer ? 0 : 1);
                    if (!timer) {
                        out.write(tags);
                    }
                }
            }
        }
    }

    private void writeFilter(@Nullable Object[] tags, StateWriter out) {
        begin(tags, out);
        out.writeLong(sequence++);
    }

    private void writeTimer(PatternStep.Attempt attempt, StateWriter out) {
        out.writeLong(sequence++);
        out.write(attempt.deadlineMs());
    }

    private static void begin(@Nullable Object[] tags, StateWriter out) {
        out.writeBoolean(true);
        out.write(tags);
    }

    void read(StateReader in) {
        begin(in);
        in.readEach(() -> {
            int position = in.readInt();
            @Nullable Object[] tags = begin(in);
            if (position == 0) {
                in.readEach(() -> {
                    skipFilter(in);
                    in.readInt();
                });
            } else {
                PatternStep step = pattern.steps.get(position - 1);
                pattern.resume(step, new PatternStep.Attempt(tags, readDeadline(step.plan, in)));
            }
        });
    }

    /** Reads the content of an attempt's state. */
    private static long readDeadline(Chain.Step step, StateReader in) {
        return switch (step.kind()) {
            case EVENT -> in.readLong();
            case WITHIN -> {
                skipFilter(in);
                yield readTimer(in);
            }
            case ABSENCE -> {
                long deadlineMs = 0;
                for (boolean timer : List.of(step.timerFirst(), !step.timerFirst())) {
                    begin(in);
                    if (timer) {
                        deadlineMs = readTimer(in);
                    } else {
                        skipFilter(in);
                    }
                }
                in.readEach(in::read);
                in.readEach(in::read);
                yield deadlineMs;
            }
        };
    }

    /** Also steps over the number that follows a timer in either of its states. */
    private static long readTimer(StateReader in) {
        in.readLong();
        long dueMs = (Long) in.readNonNull();
        in.readLong();
        return dueMs;
    }

    private static void skipFilter(StateReader in) {
        begin(in);
        in.readLong();
    }

    private static @Nullable Object[] begin(StateReader in) {
        in.readBoolean();
        return (Object[]) in.readNonNull();
    }
}
