package dev.weir.engine.fused;

import dev.weir.engine.eval.Condition;
import dev.weir.engine.eval.Hasher;
import dev.weir.engine.eval.Projection;
import dev.weir.engine.rows.BaseRow;
import dev.weir.engine.rows.KeyedRing;
import dev.weir.engine.time.Timer;
import dev.weir.plan.Chain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step of a {@link FusedPattern}: the attempts that have reached it, by the key that they wait for and stamped with
 * their deadlines. An attempt at the first step is just its event's values; a later one has its tags attached.
 * {@link StepKernel} runs it.
 */
abstract class PatternStep extends FusedOperator {
    /**
     * @param firstSlot where the pattern's first event belongs
     * @param flat whether an attempt needs nothing but that event
     * @param matchSlot where the last step puts a match for the output; negative for the other steps
     * @param copiesRows whether the statement may keep a whole event, which then cannot be a reused row
     */
    record Traits(
            Chain.Kind kind,
            Class<? extends BaseRow> firstClass,
            int firstSlot,
            int slot,
            boolean flat,
            int matchSlot,
            boolean copiesRows) {}

    /**
     * @param awaitedKey of an attempt, and {@code eventKey} that of an event
     * @param match fills {@code matchRow} from the tags
     * @param scratch to read a first event into
     */
    record Code(
            Hasher awaitedKey,
            Hasher eventKey,
            Condition condition,
            Projection match,
            BaseRow matchRow,
            Output output,
            BaseRow scratch) {}

    /** @param tags as the general operator holds them */
    record Attempt(@Nullable Object[] tags, long deadlineMs) {}

    final Chain.Step plan;
    final FusedPattern pattern;
    final KeyedRing ring;
    final Code code;
    final Timer timer;

    /** The last step has none, and keeps itself here. */
    PatternStep next = this;

    PatternStep(Chain.Step plan, Code code, FusedPattern pattern) {
        super(pattern.scope(), plan.candidates(), Phase.MAIN);
        this.plan = plan;
        this.code = code;
        this.pattern = pattern;
        ring = new KeyedRing(scope().compiler().rows(code.scratch().type()), plan.kind() != Chain.Kind.EVENT);
        timer = scope().timer(this::expire);
    }

    /** Adds an attempt whose tags are in the frame. */
    abstract void await(BaseRow first, long deadlineMs);

    abstract void expire();

    /** That of an attempt which reaches this step now. */
    final long deadlineMs() {
        long deadlineMs = nowMs() + plan.periodMs();
        return deadlineMs < nowMs() ? Long.MAX_VALUE : deadlineMs;
    }

    /** Oldest first. */
    final List<Attempt> attempts() {
        List<Attempt> attempts = new ArrayList<>(ring.size());
        for (int number = ring.oldest(); number < ring.end(); number++) {
            if (!ring.isHole(number)) {
                attempts.add(new Attempt(tagsOf(number), plan.kind() == Chain.Kind.EVENT ? 0 : ring.stamp(number)));
            }
        }
        return attempts;
    }

    private @Nullable Object[] tagsOf(int number) {
        if (ring.attachment(number) instanceof Object[] tags) {
            return tags;
        }
        BaseRow first = code.scratch().copy();
        ring.read(ring.cell(number), first);
        return pattern.tagsOf(first);
    }

    /** The pattern opens its steps last first, so that no event meets an attempt which it has itself moved on. */
    @Override
    protected final boolean yieldsToFiltered() {
        return false;
    }

    @Override
    public final void stop() {
        super.stop();
        timer.stop();
    }
}
