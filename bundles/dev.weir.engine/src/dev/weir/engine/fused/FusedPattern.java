package dev.weir.engine.fused;

import dev.weir.api.Row;
import dev.weir.engine.pattern.Waiting;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.runtime.Reason;
import dev.weir.engine.runtime.Scope;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Chain;
import dev.weir.plan.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A {@link Chain} at work. It takes the events that start an attempt, and hands each to the first of its steps. */
final class FusedPattern extends FusedOperator implements Reason.Source {
    final Chain chain;
    final List<PatternStep> steps = new ArrayList<>(1);

    private final List<Integer> tagSlots;
    private final int slot;
    private final PatternStep firstStep;

    /** Kept only while the statement is traced. */
    private @Nullable Object[] lastMatch = {};

    FusedPattern(Source.Matches plan, Chain chain, Scope scope, List<Function<FusedPattern, PatternStep>> builders) {
        super(scope, chain.first(), Phase.MAIN);
        this.chain = chain;
        tagSlots = plan.tagSlots();
        slot = chain.first().slot();
        builders.forEach(builder -> steps.add(builder.apply(this)));
        for (int position = 1; position < steps.size(); position++) {
            steps.get(position - 1).next = steps.get(position);
        }
        firstStep = steps.getFirst();
    }

    @Override
    public void deliver(BaseRow row) {
        bind(slot, row);
        firstStep.await(row, firstStep.deadlineMs());
    }

    /** The tags of an attempt that has only its first event. */
    @Nullable
    Object[] tagsOf(@Nullable Row first) {
        return tagSlots.stream().map(tag -> tag == slot ? first : null).toArray();
    }

    /** The tags that the frame holds for the steps before the one with this slot. */
    @Nullable
    Object[] tagsInFrame(int awaitedSlot) {
        @Nullable Object[] tags = new Object[tagSlots.size()];
        keep(slot, tags);
        for (int i = 0; i < steps.size() && chain.steps().get(i).events().slot() != awaitedSlot; i++) {
            keep(chain.steps().get(i).events().slot(), tags);
        }
        return tags;
    }

    private void keep(int tagSlot, @Nullable Object[] tags) {
        int tag = tagSlots.indexOf(tagSlot);
        if (tag >= 0 && frame.slots[tagSlot] instanceof Row row) {
            tags[tag] = row.retain();
        }
    }

    void bind(@Nullable Object[] tags) {
        for (int tag = 0; tag < tags.length; tag++) {
            frame.slots[tagSlots.get(tag)] = tags[tag];
        }
    }

    void noteMatch() {
        lastMatch = tagsInFrame(-1);
    }

    /** Puts a saved attempt back. */
    void resume(PatternStep step, PatternStep.Attempt attempt) {
        bind(attempt.tags());
        step.await(
                tagSlots.contains(slot) ? (BaseRow) Objects.requireNonNull(frame.slots[slot]) : step.code.scratch(),
                attempt.deadlineMs());
    }

    @Override
    public @Nullable Reason holdUp(Row event) {
        if (Arrays.asList(lastMatch).contains(event)) {
            return null;
        }
        Waiting waiting = new Waiting();
        waiting.add(Waiting.describe(chain.first(), scope()), false);
        for (PatternStep step : steps) {
            for (PatternStep.Attempt attempt : step.attempts()) {
                bind(attempt.tags());
                Chain.Kind kind = step.plan.kind();
                waiting.add(
                        (kind == Chain.Kind.ABSENCE ? "a timer" : Waiting.describe(step.plan.events(), scope()))
                                + (kind == Chain.Kind.EVENT ? "" : Reason.timeLeft(attempt.deadlineMs(), scope())),
                        Arrays.asList(attempt.tags()).contains(event));
            }
        }
        return waiting.reason();
    }

    @Override
    protected boolean yieldsToFiltered() {
        return false;
    }

    @Override
    public void start() {
        steps.reversed().forEach(PatternStep::start);
        super.start();
    }

    @Override
    public void save(StateWriter out) {
        if (out.isMeasuring()) {
            steps.forEach(step -> step.ring.measure(out));
        } else {
            new SavedAttempts(this).write(out);
        }
    }

    @Override
    public void restore(StateReader in) {
        new SavedAttempts(this).read(in);
        start();
    }

    @Override
    public void stop() {
        super.stop();
        steps.forEach(PatternStep::stop);
    }
}
