package dev.weir.engine.fused;

import dev.weir.engine.rows.BaseRow;
import dev.weir.plan.Chain;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The event path of a {@link PatternStep}, which {@link Copies} copies for each shape. */
final class StepKernel extends PatternStep {
    private static final PatternStep.Traits IS = Copies.traits(MethodHandles.lookup(), PatternStep.Traits.class);
    private static final PatternStep.@Nullable Code ONLY_CODE =
            Copies.code(MethodHandles.lookup(), PatternStep.Code.class);

    StepKernel(Chain.Step plan, PatternStep.Code code, FusedPattern pattern) {
        super(plan, code, pattern);
    }

    private PatternStep.Code code() {
        return ONLY_CODE != null ? ONLY_CODE : code;
    }

    @Override
    void await(BaseRow first, long deadlineMs) {
        int number = ring.add(IS.firstClass().cast(first), awaitedHash(first));
        if (!IS.flat() || isTraced()) {
            ring.attach(number, pattern.tagsInFrame(IS.slot()));
        }
        if (IS.kind() != Chain.Kind.EVENT) {
            ring.setStamp(number, deadlineMs);
            if (!timer.isSet()) {
                timer.set(deadlineMs);
            }
        }
    }

    private int awaitedHash(BaseRow first) {
        try {
            return code().awaitedKey().hash(frame);
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            return failedKey(first, e);
        }
    }

    @Override
    public void deliver(BaseRow event) {
        bind(IS.slot(), event);
        for (int i = ring.find(code().eventKey().hash(frame)) - 1; i >= 0; i--) {
            int number = ring.found(i);
            try {
                BaseRow first = bindAttempt(number);
                bind(IS.slot(), IS.copiesRows() ? event.retain() : event);
                if (code().condition().test(frame)) {
                    ring.remove(number);
                    if (IS.kind() != Chain.Kind.ABSENCE) {
                        advance(first);
                    }
                }
            } catch (RuntimeException | LinkageError | StackOverflowError e) {
                statement.fail(event, e);
            }
        }
    }

    @Override
    void expire() {
        long nowMs = nowMs();
        for (int number = ring.oldest(); number < ring.end() && ring.stamp(number) <= nowMs; number++) {
            if (IS.kind() == Chain.Kind.ABSENCE && !ring.isHole(number)) {
                outlast(number);
            }
            ring.dropOldest();
        }
        if (ring.size() > 0) {
            timer.set(ring.stamp(ring.oldest()));
        }
        ring.trim();
    }

    private void outlast(int number) {
        BaseRow first = bindAttempt(number);
        frame.slots[IS.slot()] = null;
        try {
            advance(first);
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            statement.fail(first, e);
        }
    }

    /** Puts an attempt's tags into the frame, and returns its first event. */
    private BaseRow bindAttempt(int number) {
        BaseRow first = IS.firstClass().cast(code().scratch());
        ring.read(ring.cell(number), first);
        if (IS.flat()) {
            bind(IS.firstSlot(), IS.copiesRows() ? first.retain() : first);
        } else {
            pattern.bind((Object[]) Objects.requireNonNull(ring.attachment(number)));
        }
        return first;
    }

    private void advance(BaseRow first) {
        if (IS.matchSlot() < 0) {
            next.await(first, next.deadlineMs());
            return;
        }
        BaseRow row = IS.copiesRows() ? code().matchRow().copy() : code().matchRow();
        code().match().write(frame, row);
        bind(IS.matchSlot(), row);
        if (isTraced()) {
            pattern.noteMatch();
        }
        if (code().output().passesWhere(this, null)) {
            code().output().emit(this, null, null);
        }
    }
}
